import { colourAt, lightOf, type Raster } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import { findColouredSpots, type Spot } from "../marks/coloured";
import { plainSpotOf } from "../marks/plain";
import { type Box, clipped, grown, spanOf } from "../planes/box";
import type { Plane } from "../planes/plane";
import { pooled } from "../planes/resize";
import { WALL } from "./ink";
import type { Site } from "./locate";
import { MARK_REACH, type Plan, toPlan } from "./plan";

/** The picture shrunk `scale` times, and the ink that a look sees in that. */
interface Seen {
  view: Raster;
  scale: number;
  ink: Plane;
  isSharp: boolean;
}

/** In pixels: corridors are shrunk to no less than this. */
const WORKING_WIDTH = 10;
/** In corridors, and pixels on top: room for the outside to be wider than any opening. */
const MARGIN = { corridors: 1.6, pixels: 3 };
/** In corridors: a loose piece under this size is a speck. */
const SPECK = 0.25;
/** With more murk than this, scraps of wall look like plain marks. */
const CLEAR = 0.2;
/** The ink that a mark's pixel keeps if it is black; one that is only darker than the mark keeps its share. */
const SHADE_INK = 400;

/** Cuts the maze out of the picture, wipes its marks and specks away, and shrinks it to the working scale. */
export function cutPlan({ view, scale, ink, isSharp }: Seen, site: Site): Plan {
  const { box, corridorWidth, wallWidth, isCropped } = site;
  const factor = Math.max(1, Math.floor(corridorWidth / WORKING_WIDTH));
  const margin = Math.ceil((MARGIN.corridors * corridorWidth) / factor) + MARGIN.pixels;
  const frame = grown(box, margin * factor);
  const murk = murkOf(ink, box);
  const showsPlainMarks = isSharp && !isCropped && murk < CLEAR;

  const coloured = findColouredSpots(view, clipped(grown(box, MARK_REACH * corridorWidth), view), corridorWidth);
  const { plain, kept } = sortIslands(view, site, coloured);
  const cut = cutOut(ink, site.labels.values, kept, frame);
  for (const spot of coloured) wipe(spot, view, cut, frame);
  if (isCropped) wallIn(cut, margin * factor - 1);

  const moved = (point: Point) => toPlan({ corner: [frame.left, frame.top], scale: factor }, point);
  const spots = showsPlainMarks ? [...coloured, ...plain] : coloured;
  return {
    ink: pooled(cut, factor),
    corner: [frame.left * scale, frame.top * scale],
    scale: scale * factor,
    margin,
    wallWidth: wallWidth / factor,
    hull: site.hull.map(moved),
    murk,
    isCropped,
    showsPlainMarks,
    spots: spots.map(({ at, radius, colour }) => ({ at: moved(at), radius: radius / factor, colour })),
  };
}

/** For a picture with no walls at all. */
export function barePlan(scale: number): Plan {
  const margin = MARGIN.pixels;
  const ink = { width: margin, height: margin, values: new Uint8Array(margin * margin) };
  return {
    ink,
    corner: [0, 0],
    scale,
    margin,
    wallWidth: 1,
    hull: [],
    murk: 0,
    isCropped: false,
    showsPlainMarks: false,
    spots: [],
  };
}

/** Gives the plain marks among the islands, and by label which pieces are kept as wall. */
function sortIslands(view: Raster, site: Site, coloured: Spot[]) {
  const { corridorWidth, wallWidth } = site;
  const masonry = { corridorWidth, wallWidth, wallColour: colourAt(view, site.wallPixel) };
  const plain: Spot[] = [];
  const kept = new Uint8Array(site.pieces.length + 1);
  for (const { label } of site.walls) kept[label] = 1;
  for (const piece of site.islands) {
    const isPartOf = ({ at, radius }: Spot) => distance(at, piece.centre) < radius && spanOf(piece) < 3 * radius;
    if (spanOf(piece) < SPECK * corridorWidth || coloured.some(isPartOf)) continue;
    const spot = plainSpotOf(piece, view, masonry);
    if (spot) plain.push(spot);
    else kept[piece.label] = 1;
  }
  return { plain, kept };
}

/** The ink in `frame`, less the pieces that are not `kept`. Ink too faint to be a piece stays: it may be a faded wall. */
function cutOut(ink: Plane, labels: Int32Array, kept: Uint8Array, frame: Box): Plane {
  const [width, height] = [frame.right - frame.left + 1, frame.bottom - frame.top + 1];
  const values = new Uint8Array(width * height);
  const from = ink.values;
  const { left, top, right, bottom } = clipped(frame, ink);
  for (let y = top; y <= bottom; y++) {
    let to = (y - frame.top) * width + left - frame.left;
    for (let at = y * ink.width + left, end = y * ink.width + right; at <= end; at++, to++)
      if (from[at] < WALL || kept[labels[at]]) values[to] = from[at];
  }
  return { width, height, values };
}

/** What is darker than the mark's paint may be a wall under it, so that stays as doubtful ink. */
function wipe({ pixels, colour }: Spot, view: Raster, { width, height, values }: Plane, frame: Box): void {
  for (const at of pixels) {
    const x = (at % view.width) - frame.left;
    const y = Math.floor(at / view.width) - frame.top;
    const shade = Math.max(0, 1 - lightOf(colourAt(view, at)) / lightOf(colour));
    if (x >= 0 && x < width && y >= 0 && y < height) values[y * width + x] = Math.min(WALL - 1, SHADE_INK * shade);
  }
}

function wallIn({ width, height, values }: Plane, inset: number): void {
  for (const y of [inset, height - 1 - inset]) values.fill(255, y * width + inset, (y + 1) * width - inset);
  for (let y = inset; y < height - inset; y++) values[y * width + inset] = values[(y + 1) * width - 1 - inset] = 255;
}

function murkOf({ width, values }: Plane, { left, top, right, bottom }: Box): number {
  let murky = 0;
  let all = 0;
  // Every third row is sample enough.
  for (let y = top; y <= bottom; y += 3)
    for (let at = y * width + left; at <= y * width + right; at++, all++)
      murky += +(Math.abs(values[at] - WALL) < WALL / 2);
  return murky / all;
}
