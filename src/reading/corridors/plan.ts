import type { Raster } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import { colourAt, findColouredSpots, lightOf, type Spot } from "../marks/coloured";
import { plainSpotOf } from "../marks/plain";
import { type Box, clipped, grown, spanOf } from "../planes/box";
import type { Plane } from "../planes/plane";
import { pooled } from "../planes/resize";
import { WALL } from "./ink";
import type { Site } from "./locate";

/** The maze alone, with a margin of bare floor, at a scale that suits its corridors. Lengths are in its own pixels. */
export interface Plan {
  ink: Plane;
  /** Where its top left corner lies on the picture, and how many of the picture's pixels each of its own spans. */
  corner: Point;
  scale: number;
  margin: number;
  wallWidth: number;
  hull: Point[];
  /** The share of the maze that is neither plainly floor nor plainly wall. */
  murk: number;
  isCropped: boolean;
  spots: Omit<Spot, "pixels">[];
}

/** In pixels: corridors are shrunk to no less than this. */
const WORKING_WIDTH = 10;
/** In corridors: room for the outside to be wider than any opening. */
const MARGIN = 1.6;
/** In corridors: how far outside the maze an arrow or a word may stand. */
export const MARK_REACH = 3;
/** In corridors: a loose piece under this size is a speck. */
const SPECK = 0.25;

/** The ink of a pixel of a mark that is black; less dark ones have their share of it. */
const SHADE_INK = 400;

export function toPicture({ corner, scale }: Plan, [x, y]: Point): Point {
  return [corner[0] + (x + 0.5) * scale - 0.5, corner[1] + (y + 0.5) * scale - 0.5];
}

export function toPlan({ corner, scale }: Plan, [x, y]: Point): Point {
  return [(x + 0.5 - corner[0]) / scale - 0.5, (y + 0.5 - corner[1]) / scale - 0.5];
}

/** The plan's pixel under a point of the picture. Off the plan it is 0, which is always bare. */
export function pixelAt({ corner, scale, ink }: Plan, x: number, y: number): number {
  const column = Math.floor((x + 0.5 - corner[0]) / scale);
  const row = Math.floor((y + 0.5 - corner[1]) / scale);
  return column < 0 || column >= ink.width || row < 0 || row >= ink.height ? 0 : row * ink.width + column;
}

/** `view` is the picture shrunk `viewScale` times, and `ink` is made from it. */
export function planOf(view: Raster, viewScale: number, ink: Plane, site: Site): Plan {
  const { box, corridorWidth, wallWidth } = site;
  const factor = Math.max(1, Math.floor(corridorWidth / WORKING_WIDTH));
  const margin = Math.ceil((MARGIN * corridorWidth) / factor) + 3;
  const frame = grown(box, margin * factor);

  const coloured = findColouredSpots(
    view,
    clipped(grown(box, Math.ceil(MARK_REACH * corridorWidth)), view),
    corridorWidth,
  );
  const masonry = { corridorWidth, wallWidth, wallColour: colourAt(view, site.wallPixel) };
  const spots = [...coloured];
  const kept = new Uint8Array(site.pieces.length + 1);
  for (const { label } of site.walls) kept[label] = 1;
  for (const piece of site.islands) {
    const isInSpot = ({ at, radius }: Spot) => distance(at, piece.centre) < radius && spanOf(piece) < 3 * radius;
    if (spanOf(piece) < SPECK * corridorWidth || coloured.some(isInSpot)) continue;
    const spot = plainSpotOf(piece, view, masonry);
    if (spot) spots.push(spot);
    else kept[piece.label] = 1;
  }

  const cut = cutOut(ink, site.labels.values, kept, frame);
  for (const { pixels, colour } of coloured) {
    for (const at of pixels) {
      const [x, y] = [(at % ink.width) - frame.left, Math.floor(at / ink.width) - frame.top];
      // What is darker than the paint may be a wall under it, so it stays as doubtful ink.
      const shade = 1 - lightOf(colourAt(view, at)) / lightOf(colour);
      if (x >= 0 && x < cut.width && y >= 0 && y < cut.height)
        cut.values[y * cut.width + x] = Math.min(WALL - 1, Math.max(0, SHADE_INK * shade));
    }
  }
  if (site.isCropped) wallIn(cut, margin * factor - 1);

  const moved = ([x, y]: Point): Point => [(x - frame.left + 0.5) / factor - 0.5, (y - frame.top + 0.5) / factor - 0.5];
  return {
    ink: pooled(cut, factor),
    corner: [frame.left * viewScale, frame.top * viewScale],
    scale: viewScale * factor,
    margin,
    wallWidth: wallWidth / factor,
    hull: site.hull.map(moved),
    murk: murkOf(ink, box),
    isCropped: site.isCropped,
    spots: spots.map(({ at, radius, colour }) => ({ at: moved(at), radius: radius / factor, colour })),
  };
}

/** For a picture with no walls at all. */
export function barePlan(scale: number): Plan {
  const ink = { width: 3, height: 3, values: new Uint8Array(9) };
  return { ink, corner: [0, 0], scale, margin: 3, wallWidth: 1, hull: [], murk: 0, isCropped: false, spots: [] };
}

function murkOf({ width, values }: Plane, { left, top, right, bottom }: Box): number {
  let [murky, all] = [0, 0];
  for (let y = top; y <= bottom; y += 3) {
    for (let at = y * width + left; at <= y * width + right; at++, all++)
      murky += +(Math.abs(values[at] - WALL) < WALL / 2);
  }
  return murky / all;
}

/** The ink in `frame`, less the pieces that are not `kept`. Ink too faint to be a piece stays: it may be a faded wall. */
function cutOut(ink: Plane, labels: Int32Array, kept: Uint8Array, frame: Box): Plane {
  const [width, height] = [frame.right - frame.left + 1, frame.bottom - frame.top + 1];
  const values = new Uint8Array(width * height);
  const { left, top, right, bottom } = clipped(frame, ink);
  for (let y = top; y <= bottom; y++) {
    let to = (y - frame.top) * width + left - frame.left;
    for (let at = y * ink.width + left, end = y * ink.width + right; at <= end; at++, to++)
      values[to] = ink.values[at] < WALL || kept[labels[at]] ? ink.values[at] : 0;
  }
  return { width, height, values };
}

function wallIn({ width, height, values }: Plane, inset: number): void {
  for (const y of [inset, height - 1 - inset]) values.fill(255, y * width + inset, (y + 1) * width - inset);
  for (let y = inset; y < height - inset; y++) values[y * width + inset] = values[(y + 1) * width - 1 - inset] = 255;
}
