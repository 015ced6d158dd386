import type { Point } from "../../maze/geometry";
import type { Box } from "./box";
import type { Plane } from "./plane";

/** Pixels of a mask that touch, if only at a corner. */
export interface Piece extends Box {
  label: number;
  area: number;
  /** How many pixel edges it shows. */
  outline: number;
  holes: number;
  centre: Point;
}

export interface Pieces {
  /** Each pixel's piece, counted from 1, or 0 off the mask. */
  labels: Plane<Int32Array>;
  /** Piece `label` is at `label - 1`. */
  pieces: Piece[];
}

/** The root of an item's set in a union-find forest, where a root is its own parent. */
export function rootOf(parents: Int32Array, item: number): number {
  let root = item;
  while (parents[root] !== root) root = parents[root] = parents[parents[root]];
  return root;
}

/** The mask is the values from `least` up. Works on runs of pixels, of which there are far fewer than pixels. */
export function piecesOf(mask: Plane, least = 1): Pieces {
  const { width, height } = mask;
  const { starts, ends, firstOfRow } = runsOf(mask, least);
  const parents = new Int32Array(starts.length);
  const contacts = new Int32Array(starts.length);
  const covered = new Int32Array(starts.length);
  for (let y = 0; y < height; y++) {
    let above = firstOfRow[Math.max(0, y - 1)];
    for (let run = firstOfRow[y]; run < firstOfRow[y + 1]; run++) {
      parents[run] = run;
      while (above < firstOfRow[y] && ends[above] < starts[run]) above++;
      for (let other = above; other < firstOfRow[y] && starts[other] <= ends[run]; other++) {
        const a = rootOf(parents, run);
        const b = rootOf(parents, other);
        parents[Math.max(a, b)] = Math.min(a, b);
        contacts[run]++;
        covered[run] += Math.min(ends[run], ends[other]) - Math.max(starts[run], starts[other]);
      }
    }
  }

  const values = new Int32Array(width * height);
  const labelOfRun = new Int32Array(starts.length);
  const pieces: Piece[] = [];
  for (let y = 0; y < height; y++) {
    for (let run = firstOfRow[y]; run < firstOfRow[y + 1]; run++) {
      const root = rootOf(parents, run);
      const label = root === run ? pieces.push(emptyPiece(pieces.length + 1, starts[run], y)) : labelOfRun[root];
      const piece = pieces[label - 1];
      const length = ends[run] - starts[run];
      labelOfRun[run] = label;
      for (let at = y * width + starts[run], end = at + length; at < end; at++) values[at] = label;
      piece.area += length;
      piece.outline += 2 + 2 * (length - covered[run]);
      piece.holes += contacts[run] - 1;
      piece.centre[0] += (length * (starts[run] + ends[run] - 1)) / 2;
      piece.centre[1] += length * y;
      piece.left = Math.min(piece.left, starts[run]);
      piece.right = Math.max(piece.right, ends[run] - 1);
      piece.bottom = y;
    }
  }
  for (const { centre, area } of pieces) {
    centre[0] /= area;
    centre[1] /= area;
  }
  return { labels: { width, height, values }, pieces };
}

/** Holes start at one because, by Euler's formula, a piece has one more than its contacts less its runs. */
function emptyPiece(label: number, x: number, y: number): Piece {
  return { label, area: 0, outline: 0, holes: 1, centre: [0, 0], left: x, top: y, right: x, bottom: y };
}

function runsOf({ width, height, values }: Plane, least: number) {
  const starts: number[] = [];
  const ends: number[] = [];
  const firstOfRow = new Int32Array(height + 1);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    for (let x = 0; x < width; x++) {
      if (values[row + x] < least) continue;
      starts.push(x);
      while (x < width && values[row + x] >= least) x++;
      ends.push(x);
    }
    firstOfRow[y + 1] = starts.length;
  }
  return { starts, ends, firstOfRow };
}
