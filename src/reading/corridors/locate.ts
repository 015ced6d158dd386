import type { Point } from "../../maze/geometry";
import { type Box, boxAround, encloses, perimeterOf, spanOf, touchesEdge } from "../planes/box";
import { depthIn } from "../planes/hull";
import { type Piece, type Pieces, piecesOf } from "../planes/pieces";
import type { Plane } from "../planes/plane";
import { gapsOf, usualLength } from "./gaps";
import { WALL } from "./ink";
import { hullAround, wallsIn } from "./walls";

/** Where the maze is among the rest of the ink. Lengths are in the ink's pixels. */
export interface Site extends Pieces {
  /** The pieces that give the maze its shape. */
  walls: Piece[];
  /** Smaller pieces within those: loose walls, marks and specks. */
  islands: Piece[];
  box: Box;
  hull: Point[];
  /** Whether the picture's edge stands in for the outer wall. */
  isCropped: boolean;
  /** Roughly, and never much too small. */
  corridorWidth: number;
  wallWidth: number;
  /** One in the middle of a wall. */
  wallPixel: number;
}

/** About how many rows, and how many columns, are scanned for gaps between pieces. */
const SCANS = 200;
/** In pixels: ink with a hole to this much outline counts half, since textures are full of holes and walls are not. */
const HOLE_OUTLINE = 150;
/** Only gaps to pieces of this share of the main one's size measure the corridors. */
const LARGE = 1 / 8;
/** Rows and columns cross most corridors at a slant or run along them, so the true width is among the shorter gaps. */
const SHORTER_GAPS = 0.35;
/** A line has two sides, and outline counted along pixel edges is about a fifth too long. */
const OUTLINE_PER_LENGTH = 2.4;
/** In pixels: how much of the picture's perimeter cropped ink may fall short of. */
const CROP_SLACK = 8;

/** The maze is the ink with the most outline, and whatever shares corridors with that. Frames and titles are not. */
export function locate(ink: Plane, { isCropped = false, isOnSheet = false }): Site | undefined {
  const { labels, pieces } = piecesOf(ink, WALL);
  const candidates = pieces.filter((piece) => !(isOnSheet && touchesEdge(piece, ink)));
  if (!candidates.length) return undefined;
  const weightOf = (piece: Piece) =>
    (piece.outline - perimeterOf(piece)) /
    (1 + +touchesEdge(piece, ink) + (HOLE_OUTLINE * piece.holes) / piece.outline);
  const main = candidates.reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));
  const isLarge = (piece: Piece) => spanOf(piece) > LARGE * spanOf(main);

  const spacing = Math.ceil(Math.min(spanOf(main), ink.width, ink.height) / SCANS);
  const gaps = gapsOf(labels, spacing);
  const counts = new Int32Array(Math.max(ink.width, ink.height));
  for (const { from, to, length } of gaps)
    if ((from === main.label && isLarge(pieces[to - 1])) || (to === main.label && isLarge(pieces[from - 1])))
      counts[length]++;
  const corridorWidth = usualLength(counts, SHORTER_GAPS);
  if (!corridorWidth) return undefined;
  const wallWidth = (OUTLINE_PER_LENGTH * main.area) / main.outline;
  const site = { labels, pieces, isCropped, corridorWidth, wallWidth, wallPixel: middleOfWall(labels, main) };

  if (isCropped) {
    const box = { left: 0, top: 0, right: ink.width - 1, bottom: ink.height - 1 };
    // Only ink that runs off the picture on every side can have lost its outer wall.
    if (perimeterOf(boxAround(pieces.filter(isLarge))) < perimeterOf(box) - CROP_SLACK) return undefined;
    const hull: Point[] = [
      [0, 0],
      [box.right, 0],
      [box.right, box.bottom],
      [0, box.bottom],
    ];
    return { ...site, walls: [], islands: pieces, box, hull };
  }
  const walls = wallsIn({ labels, pieces, main, gaps, spacing, corridorWidth });
  const hull = hullAround(labels, walls);
  const known = new Set(walls);
  const islands = pieces.filter(
    (piece) => !known.has(piece) && !encloses(piece, main) && depthIn(hull, piece.centre) > -1,
  );
  return { ...site, walls, islands, box: boxAround(walls), hull };
}

function middleOfWall({ width, values }: Plane<Int32Array>, { label, top, bottom }: Piece): number {
  const first = values.indexOf(label, ((top + bottom) >> 1) * width);
  let last = first;
  while (values[last + 1] === label) last++;
  return (first + last) >> 1;
}
