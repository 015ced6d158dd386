import type { Point } from "../../maze/geometry";
import { boxAround, encloses, perimeterOf, spanOf, touchesEdge } from "../planes/box";
import { depthIn, hullOf } from "../planes/hull";
import type { Piece, Pieces } from "../planes/pieces";
import type { Plane } from "../planes/plane";
import type { Gap } from "./gaps";

/** The ink of a picture, with the piece that is surely a maze's wall and the gaps on every `spacing`th line. */
export interface Survey extends Pieces {
  main: Piece;
  gaps: Gap[];
  spacing: number;
  corridorWidth: number;
}

/** In corridors: two pieces face each other across a gap up to this wide... */
const WIDEST_GAP = 2;
/** ...and are walls of one maze if they do so for this long... */
const SHARED_LENGTH = 2.5;
/** ...which must be this share of the new piece's outline, unless that is this share of the main piece's. */
const SHARED_SHARE = 0.15;
const PEER_SHARE = 0.1;
/** Lettering and drawings have this many times the maze's holes, and one more to this many corridors of outline. */
const HOLIER = 3;
const ROOM_OUTLINE = 12;
/** A plain line has at most twice its box's perimeter as outline; this allows for ragged edges. */
const PLAIN_LINE = 2.3;

/** The main piece and, step by step, every piece that shares a corridor with those found so far. */
export function wallsIn(survey: Survey): Piece[] {
  const { pieces, main, gaps, spacing, corridorWidth } = survey;
  const corridors = gaps.filter(({ from, to, length }) => from !== to && length <= WIDEST_GAP * corridorWidth);
  const walls = new Set([main]);
  for (let count = 0; count < walls.size; ) {
    count = walls.size;
    const shared = new Map<Piece, number>();
    for (const { from, to } of corridors) {
      const hasFrom = walls.has(pieces[from - 1]);
      const other = pieces[(hasFrom ? to : from) - 1];
      if (hasFrom !== walls.has(pieces[to - 1])) shared.set(other, (shared.get(other) ?? 0) + spacing);
    }
    for (const [piece, length] of shared) {
      const isPeer = piece.outline >= PEER_SHARE * main.outline && length >= spanOf(piece) / 2;
      const isAlongside = length >= SHARED_SHARE * piece.outline;
      if (length < SHARED_LENGTH * corridorWidth || !(isPeer || isAlongside)) continue;
      if (!isDrawing(piece, survey) && !isFrame(piece, survey)) walls.add(piece);
    }
  }
  return [...walls];
}

function isDrawing({ holes, outline }: Piece, { main, corridorWidth }: Survey): boolean {
  return holes / outline > (HOLIER * main.holes) / main.outline + 1 / (ROOM_OUTLINE * corridorWidth);
}

/** A frame, or the paper's edge, would make a moat: a short cut round the whole maze. */
function isFrame(piece: Piece, { labels, main, gaps, corridorWidth }: Survey): boolean {
  const isPlain = piece.outline < PLAIN_LINE * perimeterOf(piece);
  if (isPlain && touchesEdge(piece, labels) && !touchesEdge(main, labels)) return true;
  if (!piece.holes || !encloses(piece, main)) return false;
  // Unlike an outer wall, it sends no walls in among the others.
  const hull = hullAround(labels, [main]);
  const depthOf = (pixel: number) => depthIn(hull, [pixel % labels.width, Math.floor(pixel / labels.width)]);
  const facing = gaps.filter(({ to }) => to === piece.label);
  return isPlain || !facing.some(({ end }) => depthOf(end) > -corridorWidth / 4);
}

export function hullAround({ width, values }: Plane<Int32Array>, pieces: Piece[]): Point[] {
  const box = boxAround(pieces);
  const labels = new Set(pieces.map(({ label }) => label));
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
