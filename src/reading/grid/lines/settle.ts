import { type Lattice, postAt } from "../../lattice/lattice";
import { quantile } from "../../planes/ranks";
import type { Patch } from "../patch";
import { Probe } from "../probe";
import { SEARCH, Strokes } from "./strokes";

/** In cells: a stroke further than this from its line may be pen or a blot's edge, unless it is as straight as this. */
const [ASTRAY, STRAIGHT] = [0.08, 0.07];
/** Where such a stroke is cut again, as shares of the way along its edge. */
const ENDS = [0.25, 0.75];
/** The say that the four edges nearest to a post on its line have in where it stands. */
const WEIGHTS = [1, 3, 3, 1];

/**
 * Moves each post onto the walls round it. Growth could only look back, so it leaves posts astray where it began and
 * where it came out of a room, and a wall that is missed there would be a short cut. Also measures the walls.
 */
export function settle(patch: Patch, lattice: Lattice): { lattice: Lattice; thickness: number } {
  const { columns, rows, xs, ys } = lattice;
  const settled = { columns, rows, xs: xs.slice(), ys: ys.slice() };
  const probe = new Probe(patch, SEARCH);
  const widths: number[] = [];

  function isStraight(edge: number, offset: number): boolean {
    return ENDS.every((along) => {
      probe.cutEdge(lattice, edge, along);
      return Math.abs(probe.from + probe.to - 2 * offset) < 2 * STRAIGHT;
    });
  }

  /** `along` and `across` are steps between posts. */
  function settleLine(first: number, edges: number, along: number, across: number): void {
    const strokes = new Strokes(edges, patch);
    const { offsets } = strokes;
    for (let i = 0; i < edges; i++) {
      const edge = 2 * (first + i * along) + (along === 1 ? 0 : 1);
      probe.cutEdge(lattice, edge, 0.5);
      strokes.note(i, probe);
      if (Math.abs(offsets[i]) > ASTRAY && !isStraight(edge, offsets[i])) offsets[i] = Number.NaN;
    }
    widths.push(quantile(strokes.widths, 0.5) || Number.NaN);
    strokes.keepNear(0, SEARCH);
    for (let i = 0, post = first; i <= edges; i++, post += along) {
      const offset = meanRound(offsets, i);
      settled.xs[post] += offset * (xs[post + across] - xs[post]) * Math.sign(across);
      settled.ys[post] += offset * (ys[post + across] - ys[post]) * Math.sign(across);
    }
  }

  for (let row = 0; row <= rows; row++)
    settleLine(postAt(lattice, 0, row), columns, 1, (row < rows ? 1 : -1) * (columns + 1));
  for (let column = 0; column <= columns; column++) settleLine(column, rows, columns + 1, column < columns ? 1 : -1);
  return { lattice: settled, thickness: quantile(widths, 0.5) };
}

function meanRound(offsets: number[], post: number): number {
  let sum = 0;
  let total = 0;
  for (let i = Math.max(0, post - 2); i < post + 2 && i < offsets.length; i++) {
    if (Number.isNaN(offsets[i])) continue;
    sum += WEIGHTS[i - post + 2] * offsets[i];
    total += WEIGHTS[i - post + 2];
  }
  return sum / (total || 1);
}
