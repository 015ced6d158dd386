// Cheap tests of a lattice that has just been grown. They turn most pictures away before any wall is weighed.
import { distance } from "../../../maze/geometry";
import { STEPS } from "../../../maze/maze";
import { edgeOf, type Lattice, pointAt, rimOf } from "../../lattice/lattice";
import { quantile } from "../../planes/ranks";
import type { Patch } from "../patch";
import { GRAIN, INK } from "../patch";
import { ON_LINE, Probe, quarterOf } from "../probe";

/** In cells. Anything smaller has too few walls to prove that it is a grid. */
const SHORTEST_SIDE = 5;
/** How far a cell's size may be from that of the cells round it, as a share, and how many to each side those are. */
const UNEVENNESS = { share: 0.27, cells: 6 };
/** The least share of each side of the maze that is wall. */
const BORDER = 0.7;

/** Whether the lattice is a whole maze, with no line skipped or made up. */
export function isWholeMaze(patch: Patch, lattice: Lattice): boolean {
  if (Math.min(lattice.columns, lattice.rows) < SHORTEST_SIDE) return false;
  const probe = new Probe(patch, ON_LINE);
  return isEven(lattice) && isEnclosed(probe, patch, lattice) && !runsOn(probe, patch, lattice);
}

function isEven(lattice: Lattice): boolean {
  const { columns, rows } = lattice;
  const across = Array.from({ length: columns + 1 }, (_, column) => pointAt(lattice, column, rows / 2));
  const down = Array.from({ length: rows + 1 }, (_, row) => pointAt(lattice, columns / 2, row));
  return [across, down].every((posts) => {
    const gaps = posts.slice(1).map((post, i) => distance(post, posts[i]));
    const usualAt = (i: number) =>
      quantile(gaps.slice(Math.max(0, i - UNEVENNESS.cells), i + UNEVENNESS.cells + 1), 0.5);
    return gaps.every((gap, i) => Math.abs(gap / usualAt(i) - 1) <= UNEVENNESS.share);
  });
}

/**
 * Whether all four sides are outer walls. Growth cannot reach a wall that nothing joins, so a side whose gap opens on
 * another wall, a cell further out, may lie inside the maze. A frame goes right round.
 */
function isEnclosed(probe: Probe, { contrast }: Patch, lattice: Lattice): boolean {
  const sides = [0, 1, 2, 3].map(() => ({ edges: 0, walls: 0, wallsBeyond: 0 }));
  for (const { cell, direction } of rimOf(lattice)) {
    const side = sides[direction];
    side.edges++;
    probe.cutEdge(lattice, edgeOf(lattice, cell, direction), 0.5);
    if (probe.depth > GRAIN * contrast) side.walls++;
    const [east, south] = STEPS[direction];
    const [column, row] = [(cell % lattice.columns) + 0.5, Math.floor(cell / lattice.columns) + 0.5];
    if (depthAt(probe, lattice, column + 1.5 * east, row + 1.5 * south, east, south) > INK * contrast)
      side.wallsBeyond++;
  }
  const isFramed = sides.every(({ edges, wallsBeyond }) => wallsBeyond > (1 - BORDER) * edges);
  const opensOnWall = sides.some(({ edges, walls, wallsBeyond }) => walls < edges && wallsBeyond >= BORDER * edges);
  return sides.every(({ edges, walls }) => walls >= BORDER * edges) && (isFramed || !opensOnWall);
}

/**
 * Whether the outer wall carries on past a corner, so that growth has stopped at a long wall inside the maze. A wall is
 * unbroken, and a word beside the corner is not.
 */
function runsOn(probe: Probe, { contrast, thickness }: Patch, lattice: Lattice): boolean {
  const { columns, rows } = lattice;
  const span = quarterOf(thickness);
  const isWall = (column: number, row: number, east: number, south: number) =>
    depthAt(probe, lattice, column, row, east, south) > INK * contrast &&
    [-span, span].every(
      (along) => depthAt(probe, lattice, column + along * south, row + along * east, east, south) > GRAIN * contrast,
    );
  return (
    [-0.5, columns + 0.5].some((column) => isWall(column, 0, 0, 1) || isWall(column, rows, 0, 1)) ||
    [-0.5, rows + 0.5].some((row) => isWall(0, row, 1, 0) || isWall(columns, row, 1, 0))
  );
}

/** Of the stroke that a step east or south crosses at this position, which is in cells and may be outside the lattice. */
function depthAt(probe: Probe, lattice: Lattice, column: number, row: number, east: number, south: number): number {
  const [x, y] = pointAt(lattice, column, row);
  const [besideX, besideY] = pointAt(lattice, column + east, row + south);
  probe.cut(x, y, besideX - x, besideY - y);
  return probe.depth;
}
