import type { Raster } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import { colourAt, findColouredSpots, type Spot } from "../marks/coloured";
import { type Box, type Piece, spanOf } from "../planes/pieces";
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
  spots: Omit<Spot, "pixels">[];
}

/** In pixels: corridors are shrunk to no less than this. */
const WORKING_WIDTH = 10;
/** In corridors: room for the outside to be wider than any opening. */
const MARGIN = 1.6;
/** In corridors: how far outside the maze an arrow or a word may stand. */
export const MARK_REACH = 3;
/** In corridors: a loose piece under this size is a speck, and one up to this size may be a mark. */
const SPECK = 0.25;
const LARGEST_MARK = 1.05;
/** A mark is this many times thicker than a wall, which tells it from a pillar or a stub. */
const MARK_THICKNESS = 1.6;

export function toPicture({ corner, scale }: Plan, [x, y]: Point): Point {
  return [corner[0] + (x + 0.5) * scale - 0.5, corner[1] + (y + 0.5) * scale - 0.5];
}

export function toPlan({ corner, scale }: Plan, [x, y]: Point): Point {
  return [(x + 0.5 - corner[0]) / scale - 0.5, (y + 0.5 - corner[1]) / scale - 0.5];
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
  const isMark = (piece: Piece) =>
    spanOf(piece) <= LARGEST_MARK * corridorWidth &&
    Math.min(piece.right - piece.left, piece.bottom - piece.top) + 1 >=
      Math.max(3, MARK_THICKNESS * wallWidth, spanOf(piece) / 2);
  const islands = site.islands.filter((piece) => spanOf(piece) >= SPECK * corridorWidth);
  const spots = islands.filter(isMark).reduce((found, piece) => {
    if (found.some(({ at, radius }) => distance(at, piece.centre) < radius + spanOf(piece) / 2)) return found;
    const [x, y] = piece.centre.map(Math.round);
    return [
      ...found,
      { at: piece.centre, radius: spanOf(piece) / 2, colour: colourAt(view, y * view.width + x), pixels: [] },
    ];
  }, coloured);

  const kept = new Uint8Array(site.pieces.length + 1);
  for (const { label } of [...site.walls, ...islands.filter((piece) => !isMark(piece))]) kept[label] = 1;
  const cut = cutOut(ink, site.labels.values, kept, frame);
  for (const at of coloured.flatMap(({ pixels }) => pixels)) {
    const [x, y] = [(at % ink.width) - frame.left, Math.floor(at / ink.width) - frame.top];
    if (x >= 0 && x < cut.width && y >= 0 && y < cut.height) cut.values[y * cut.width + x] = 0;
  }

  const moved = ([x, y]: Point): Point => [(x - frame.left + 0.5) / factor - 0.5, (y - frame.top + 0.5) / factor - 0.5];
  return {
    ink: pooled(cut, factor),
    corner: [frame.left * viewScale, frame.top * viewScale],
    scale: viewScale * factor,
    margin,
    wallWidth: wallWidth / factor,
    hull: site.hull.map(moved),
    murk: murkOf(ink, box),
    spots: spots.map(({ at, radius, colour }) => ({ at: moved(at), radius: radius / factor, colour })),
  };
}

/** For a picture with no walls to speak of: all of it, so that given points still mean something. */
export function barePlan({ width, height }: Plane, scale: number): Plan {
  const margin = 3;
  const ink = {
    width: width + 2 * margin,
    height: height + 2 * margin,
    values: new Uint8Array((width + 2 * margin) * (height + 2 * margin)),
  };
  return { ink, corner: [-margin * scale, -margin * scale], scale, margin, wallWidth: 1, hull: [], murk: 0, spots: [] };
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

function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function clipped({ left, top, right, bottom }: Box, { width, height }: Pick<Plane, "width" | "height">): Box {
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(width - 1, right),
    bottom: Math.min(height - 1, bottom),
  };
}
