import { Direction } from "../../../maze/maze";
import type { Lattice } from "../../lattice/lattice";
import type { Patch } from "../patch";
import { Probe } from "../probe";
import { nextLine, type Posts } from "./next-line";
import { settle } from "./settle";
import { SEARCH } from "./strokes";

/** Lines each way in the piece that growth starts from. */
const FIRST_LINES = 4;
/** Lines over which the step to the next one is averaged, so that one misplaced line does not throw it. */
const BASELINE = 6;
/** How many times more cells a picture may hold than it would at the patch's size, given perspective. */
const CROWDING = 3;

/**
 * Follows the grid outward from a patch, a line at a time on each side in turn, until the walls end. Each line is
 * placed by its own ink, so perspective, a bent lens, a curled page and uneven ruling need no model.
 */
export function growLattice(patch: Patch): Lattice {
  const probe = new Probe(patch, SEARCH);
  const rows = firstRows(patch);
  // Round a circular maze, the walls never end.
  const { width, height } = patch.luminance.picture;
  const mostPosts = (CROWDING * width * height) / patch.pitch ** 2;

  // A side that has stalled at a room or a long corridor tries again once the others have made it longer.
  const stalledAt = [0, 0, 0, 0];
  for (let side = 0, idle = 0; idle < 4; side = (side + 1) % 4, idle++) {
    const [length, depth] = side % 2 ? [rows[0].xs.length, rows.length] : [rows.length, rows[0].xs.length];
    if (stalledAt[side] === length || length * depth > mostPosts) continue;
    const back = Math.min(BASELINE, depth - 1);
    const line = nextLine(probe, patch, lineOf(rows, side, 0), lineOf(rows, side, back), back);
    if (line) {
      append(rows, side, line);
      idle = -1;
    } else stalledAt[side] = length;
  }

  return {
    columns: rows[0].xs.length - 1,
    rows: rows.length - 1,
    xs: joined(rows.map((row) => row.xs)),
    ys: joined(rows.map((row) => row.ys)),
  };
}

/** A few cells round the patch's middle, which is where its even spacing is nearest to the truth. */
function firstRows(patch: Patch): Posts[] {
  const { origin, east, south } = patch;
  const posts = Array.from({ length: FIRST_LINES ** 2 }, (_, post) => [
    (post % FIRST_LINES) - 1,
    Math.floor(post / FIRST_LINES) - 1,
  ]);
  const [xs, ys] = [0, 1].map((axis) =>
    Float32Array.from(posts, ([column, row]) => origin[axis] + column * east[axis] + row * south[axis]),
  );
  const { lattice } = settle(patch, { columns: FIRST_LINES - 1, rows: FIRST_LINES - 1, xs, ys });
  const rowOf = (all: Float32Array, row: number) => [...all.subarray(row * FIRST_LINES, (row + 1) * FIRST_LINES)];
  return Array.from({ length: FIRST_LINES }, (_, row) => ({ xs: rowOf(lattice.xs, row), ys: rowOf(lattice.ys, row) }));
}

function joined(rows: number[][]): Float32Array {
  const all = new Float32Array(rows.length * rows[0].length);
  for (const [i, row] of rows.entries()) all.set(row, i * row.length);
  return all;
}

/** The line that lies `depth` lines in from a side. */
function lineOf(rows: Posts[], side: number, depth: number): Posts {
  if (side === Direction.North) return rows[depth];
  if (side === Direction.South) return rows[rows.length - 1 - depth];
  const column = side === Direction.West ? depth : rows[0].xs.length - 1 - depth;
  return { xs: rows.map((row) => row.xs[column]), ys: rows.map((row) => row.ys[column]) };
}

function append(rows: Posts[], side: number, line: Posts): void {
  const add = side === Direction.East || side === Direction.South ? "push" : "unshift";
  if (side === Direction.North || side === Direction.South) rows[add](line);
  else
    rows.forEach((row, i) => {
      row.xs[add](line.xs[i]);
      row.ys[add](line.ys[i]);
    });
}
