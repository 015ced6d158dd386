import { Direction } from "../../maze/maze";
import type { Lattice } from "./lattice";
import { type Line, nextLine } from "./next-line";
import type { Patch } from "./patch";
import { Probe } from "./probe";
import { SEARCH } from "./strokes";

/** Lines each way in the piece that growth starts from. */
const FIRST_LINES = 4;
/** Lines over which the step to the next one is averaged, so that one misplaced line does not throw it. */
const BASELINE = 6;

/**
 * Follows the grid outward from a patch, a line at a time on each side in turn, until the walls end. Each line is
 * placed by its own ink, so perspective, a bent lens, a curled page and uneven ruling need no model.
 */
export function growLattice(patch: Patch): Lattice | undefined {
  const probe = new Probe(patch, SEARCH);
  const { origin, east, south } = patch;
  const steps = Array.from({ length: FIRST_LINES }, (_, i) => i - 1);
  const rows: Line[] = steps.map((row) => ({
    xs: steps.map((column) => origin[0] + column * east[0] + row * south[0]),
    ys: steps.map((column) => origin[1] + column * east[1] + row * south[1]),
  }));

  // A side that has stalled at a room or a long corridor tries again once the others have made it longer.
  const stalledAt = [0, 0, 0, 0];
  const facesWall = [false, false, false, false];
  for (let side = 0, idle = 0; idle < 4; side = (side + 1) % 4, idle++) {
    const [length, depth] = side % 2 ? [rows[0].xs.length, rows.length] : [rows.length, rows[0].xs.length];
    if (stalledAt[side] === length) continue;
    const back = Math.min(BASELINE, depth - 1);
    const next = nextLine(probe, patch, lineOf(rows, side, 0), lineOf(rows, side, back), back);
    facesWall[side] = next.isRuled;
    if (next.isRuled && next.isHeld) {
      append(rows, side, next.line);
      idle = -1;
    } else stalledAt[side] = length;
  }
  // A corridor all the way round is either a frame's moat or part of a larger maze.
  if (facesWall.every(Boolean)) return undefined;

  return {
    columns: rows[0].xs.length - 1,
    rows: rows.length - 1,
    xs: joined(rows.map((row) => row.xs)),
    ys: joined(rows.map((row) => row.ys)),
  };
}

function joined(rows: number[][]): Float32Array {
  const all = new Float32Array(rows.length * rows[0].length);
  for (const [i, row] of rows.entries()) all.set(row, i * row.length);
  return all;
}

/** The line that lies `depth` lines in from a side. */
function lineOf(rows: Line[], side: number, depth: number): Line {
  if (side === Direction.North) return rows[depth];
  if (side === Direction.South) return rows[rows.length - 1 - depth];
  const column = side === Direction.West ? depth : rows[0].xs.length - 1 - depth;
  return { xs: rows.map((row) => row.xs[column]), ys: rows.map((row) => row.ys[column]) };
}

function append(rows: Line[], side: number, line: Line): void {
  const add = side === Direction.East || side === Direction.South ? "push" : "unshift";
  if (side === Direction.North || side === Direction.South) rows[add](line);
  else
    rows.forEach((row, i) => {
      row.xs[add](line.xs[i]);
      row.ys[add](line.ys[i]);
    });
}
