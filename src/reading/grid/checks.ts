import { distance, type Point } from "../../maze/geometry";
import type { Decision } from "./decide";
import { type Evidence, Look } from "./evidence";
import { centreOf, edgeOf, type Lattice, pitchOf, pointAt, postOf, rimOf } from "./lattice";
import type { Patch } from "./patch";
import type { GridSpot } from "./spots";
import { lightAt } from "./view";

/** The least share of each side of the maze that is wall. */
const BORDER = 0.7;
/** The most edges, as a share of the cells, that may be neither plainly wall nor plainly open. */
const MOST_UNCLEAR = 0.02;
/** The least share of the cells that a maze's two largest parts hold: a sealed maze has two. */
const TOGETHER = 0.9;
/** Loops to a cell. A maze with no dead ends has 0.1, and one read at half its pitch 0.25 or more. */
const MOST_LOOPS = 0.2;
/** In cells: how far from a wall's face its blur and the lattice's error reach. */
const FRINGE = 0.14;
/** As a share of the local contrast. */
const STRAY_INK = 0.5;

/** Whether there is an outer wall on all four sides. */
export function isEnclosed(lattice: Lattice, { looks }: Evidence): boolean {
  const rim = rimOf(lattice);
  return [0, 1, 2, 3].every((side) => {
    const edges = rim.filter(({ direction }) => direction === side).map(({ cell }) => edgeOf(lattice, cell, side));
    return edges.filter((edge) => looks[edge] === Look.Wall).length >= BORDER * edges.length;
  });
}

export function isCrisp({ columns, rows }: Lattice, { looks }: Evidence): boolean {
  return looks.filter(isUnclear).length <= MOST_UNCLEAR * columns * rows;
}

/** `roomLoops` are those within the central room. */
export function isMazeLike({ columns, rows }: Lattice, { parts, loops }: Decision, roomLoops: number): boolean {
  const cells = columns * rows;
  return parts[0] + (parts[1] ?? 0) >= TOGETHER * cells && loops - roomLoops <= MOST_LOOPS * cells;
}

/**
 * Whether one of these cells holds ink that is no wall, smudge or coloured mark. It could be a plain mark, or a wall
 * that is off the grid.
 */
export function hasStrayInk(patch: Patch, lattice: Lattice, evidence: Evidence, cells: number[], spots: GridSpot[]) {
  const pitch = pitchOf(lattice);
  return cells.some((cell) => {
    if (!isInked(patch, lattice, evidence, cell)) return false;
    const sides = [0, 1, 2, 3].map((direction) => evidence.looks[edgeOf(lattice, cell, direction)]);
    const isMarked = spots.some(({ at, radius }) => distance(at, centreOf(lattice, cell)) < radius + pitch / 2);
    return isMarked ? sides.some(isUnclear) : !sides.includes(Look.Smudge);
  });
}

/** Looks along a cross through the cell's middle, which any line that divides the cell must meet. */
function isInked({ view, east }: Patch, lattice: Lattice, { normAt }: Evidence, cell: number): boolean {
  const { floor, contrast, width } = normAt(postOf(lattice, cell));
  const [column, row] = [(cell % lattice.columns) + 0.5, Math.floor(cell / lattice.columns) + 0.5];
  const pixel = 1 / Math.hypot(east[0], east[1]);
  const reach = Math.max(0, (1 - width) / 2 - Math.max(FRINGE, pixel));
  const steps = Math.ceil(reach / Math.max(width / 2, pixel));
  const middle = pointAt(lattice, column, row);
  const isInkTowards = (end: Point) => {
    for (let step = -steps; step <= steps; step++) {
      const along = step / (steps || 1);
      const light = lightAt(view, middle[0] + along * (end[0] - middle[0]), middle[1] + along * (end[1] - middle[1]));
      if (floor - light > STRAY_INK * contrast) return true;
    }
    return false;
  };
  return isInkTowards(pointAt(lattice, column + reach, row)) || isInkTowards(pointAt(lattice, column, row + reach));
}

function isUnclear(look: number): boolean {
  return look !== Look.Open && look !== Look.Wall;
}
