import type { Point } from "../../maze/geometry";
import { depthIn, hullOf } from "../planes/hull";
import { type Box, boxAround, type Piece, type Pieces, piecesOf, spanOf } from "../planes/pieces";
import type { Plane } from "../planes/plane";
import { WALL } from "./ink";

/** Where the maze is among the rest of the ink. Lengths are in the ink's pixels. */
export interface Site extends Pieces {
  /** The pieces that give the maze its shape. */
  walls: Piece[];
  /** Smaller pieces within those: loose walls, marks and specks. */
  islands: Piece[];
  box: Box;
  hull: Point[];
  /** Roughly, and never much too small. */
  corridorWidth: number;
  wallWidth: number;
/** One in the middle of a wall. */
wallPixel: number;
/** Whether the picture's edge stands in for the outer wall. */
isCropped: boolean;
}

/** About how many rows, and how many columns, are scanned for gaps between pieces. */
const SCANS = 200;
/** In corridors: two pieces face each other across a gap up to this wide... */
const WIDEST_GAP = 2;
/** ...and are walls of one maze if they do so for this long... */
const SHARED_LENGTH = 2.5;
/** ...which must be this share of the smaller one's outline, unless that has this share of the other's. */
const SHARED_SHARE = 0.15;
const PEER_SHARE = 0.1;
/** Lettering and drawings have this many times the maze's holes, and more than one to this many corridors of outline. */
const HOLIER = 3;
const ROOM_OUTLINE = 12;
/** In pixels: ink with a hole for this much outline counts half, since textures are full of holes and walls are not. */
const HOLE_OUTLINE = 150;
/** A plain ring has twice its box's perimeter as outline; this allows for ragged edges. */
const PLAIN_RING = 2.3;

/** A stretch of floor along a row or column, between the pieces with these labels. */
interface Gap {
  from: number;
  to: number;
  length: number;
}

/** The maze is the ink with the most outline, and whatever shares corridors with that. Frames and titles are not. */
export function locate(ink: Plane, isCropped = false): Site | undefined {
  const { labels, pieces } = piecesOf(ink, WALL);
  if (!pieces.length) return undefined;
  const touchesEdge = ({ left, top, right, bottom }: Box) =>
    !left || !top || right === ink.width - 1 || bottom === ink.height - 1;
  const weightOf = (piece: Piece) => (piece.outline - perimeterOf(piece)) / (1 + +touchesEdge(piece) + (HOLE_OUTLINE * piece.holes) / piece.outline);
  const main = pieces.reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));

  const spacing = Math.ceil(Math.min(spanOf(main), ink.width, ink.height) / SCANS);
  const gaps = gapsOf(labels, spacing);
  const wallWidth = (2.4 * main.area) / main.outline;
  const isLarge = (label: number) => spanOf(pieces[label - 1]) > spanOf(main) / 8;
  const lengths = Int32Array.from(
    gaps.filter(({ from, to }) => (from === main.label && isLarge(to)) || (to === main.label && isLarge(from))),
    ({ length }) => length,
  ).sort();
  if (!lengths.length) return undefined;
  const corridorWidth = usualOf(lengths);

  const wallPixel = middleOfWall(labels, main);
  if (isCropped) {
    const box = { left: 0, top: 0, right: ink.width - 1, bottom: ink.height - 1 };
    const hull: Point[] = [[0, 0], [box.right, 0], [box.right, box.bottom], [0, box.bottom]];
    // Only ink that runs off the picture on every side can have lost its outer wall.
    const all = boxAround(pieces.filter(({ label }) => isLarge(label)));
    if (perimeterOf(all) < perimeterOf(box) - 8) return undefined;
    return { labels, pieces, walls: [], islands: pieces, box, hull, corridorWidth, wallWidth, wallPixel, isCropped };
  }

  const walls = wallsWith(main, pieces, gaps, { corridorWidth, spacing, touchesEdge });
  const box = boxAround([...walls]);
  const hull = hullAround(labels, walls, box);
  const islands = pieces.filter(
    (piece) => !walls.has(piece) && !encloses(piece, main) && depthIn(hull, piece.centre) > -1,
  );
  return { labels, pieces, walls: [...walls], islands, box, hull, corridorWidth, wallWidth, wallPixel, isCropped };
}

/** The main piece and, step by step, every piece that shares a corridor with those found so far. */
function wallsWith(main: Piece, pieces: Piece[], gaps: Gap[], { corridorWidth, spacing, touchesEdge }: any): Set<Piece> {
  const isFrame = (piece: Piece) =>
    piece.outline < PLAIN_RING * perimeterOf(piece) &&
    ((piece.holes > 0 && encloses(piece, main)) || (touchesEdge(piece) && !touchesEdge(main)));
  const isDrawing = ({ holes, outline }: Piece) =>
 holes / outline > (HOLIER * main.holes) / main.outline + 1 / (ROOM_OUTLINE * corridorWidth);
  const corridors = gaps.filter(({ from, to, length }) => from !== to && length <= WIDEST_GAP * corridorWidth);
  const walls = new Set([main]);
  for (let count = 0; count < walls.size; ) {
    count = walls.size;
    const shared = new Map<Piece, number>();
    for (const { from, to } of corridors) {
      const [a, b] = [pieces[from - 1], pieces[to - 1]];
      const other = walls.has(a) ? b : a;
      if (walls.has(a) !== walls.has(b)) shared.set(other, (shared.get(other) ?? 0) + spacing);
    }
    for (const [piece, length] of shared) {
      const isPeer = piece.outline >= PEER_SHARE * main.outline && length >= spanOf(piece) / 2;
      const isAlongside = length >= SHARED_SHARE * piece.outline;
      if (length >= SHARED_LENGTH * corridorWidth && (isPeer || isAlongside) && !isFrame(piece) && !isDrawing(piece)) walls.add(piece);
    }
  }
  return walls;
}

/** The median, with each gap weighted by the root of its length so that pinholes count for little, as do rooms. */
function usualOf(sorted: Int32Array): number {
  let remaining = sorted.reduce((sum, length) => sum + Math.sqrt(length), 0) * 0.35;
  for (const length of sorted) {
    remaining -= Math.sqrt(length);
    if (remaining <= 0) return length;
  }
  return 1;
}

function gapsOf({ width, height, values }: Plane<Int32Array>, spacing: number): Gap[] {
  const gaps: Gap[] = [];
  const scan = (first: number, stride: number, count: number) => {
    for (let i = 0, from = 0, length = 0; i < count; i++) {
      const to = values[first + i * stride];
      if (!to) length++;
      else {
        if (from && length) gaps.push({ from, to, length });
        from = to;
        length = 0;
      }
    }
  };
  for (let y = 0; y < height; y += spacing) scan(y * width, 1, width);
  for (let x = 0; x < width; x += spacing) scan(x, width, height);
  return gaps;
}

function hullAround({ width, values }: Plane<Int32Array>, pieces: Set<Piece>, box: Box): Point[] {
  const labels = new Set([...pieces].map(({ label }) => label));
  const isWall = (at: number) => values[at] !== 0 && labels.has(values[at]);
  const ends: Point[] = [];
  for (let y = box.top; y <= box.bottom; y++) {
    let { left, right } = box;
    while (left <= right && !isWall(y * width + left)) left++;
    while (left < right && !isWall(y * width + right)) right--;
    if (left <= right) ends.push([left, y], [right, y]);
  }
  return hullOf(ends);
}

function middleOfWall({ width, values }: Plane<Int32Array>, { label, top, bottom }: Piece): number {
  const first = values.indexOf(label, ((top + bottom) >> 1) * width);
  let last = first;
  while (values[last + 1] === label) last++;
  return (first + last) >> 1;
}

function perimeterOf({ left, top, right, bottom }: Box): number {
  return 2 * (right - left + bottom - top + 2);
}

function encloses(outer: Box, inner: Box): boolean {
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;
}
