import { distance } from "../../maze/geometry";
import type { Decision } from "./decide";
import type { Evidence } from "./evidence";
import { centreOf, edgeOf, type Lattice, pitchOf, pointAt, postOf, rimOf } from "./lattice";
import { GRAIN, Look } from "./look";
import type { Patch } from "./patch";
import { Probe } from "./probe";
import { quantile } from "./ranks";
import type { GridSpot } from "./spots";
import { SLACK } from "./survey";
import { sample } from "./view";

/** How far a cell's size may be from that of the dozen round it, as a share. */
const MOST_UNEVEN = 0.27;
/** The least share of each side of the maze that is wall. */
const BORDER = 0.7;
/** The most edges, as a share of the cells, that may be neither plainly wall nor plainly open. */
const [MOST_UNCLEAR, MOST_UNCLEAR_WITH_PEN] = [0.02, 0.08];
/** The least share of the cells that a maze's two largest parts hold: a sealed maze has two. */
const TOGETHER = 0.9;
/** Loops to a cell. A maze with no dead ends has 0.1, and one read at half its pitch 0.25 or more. */
const MOST_LOOPS = 0.2;
/** In cells: walls this thick could be taken for corridors. */
const THICK = 0.33;
/** In cells: how far from a wall's face its blur and the lattice's error reach. */
const FRINGE = 0.2;
/** As a share of the local contrast. */
const STRAY_INK = 0.5;

/** Whether the lines are spaced evenly enough that growth has neither skipped one nor made one up. */
export function isEven(lattice: Lattice): boolean {
  const { columns, rows } = lattice;
  const widths = Array.from({ length: columns }, (_, i) =>
    distance(pointAt(lattice, i, rows / 2), pointAt(lattice, i + 1, rows / 2)),
  );
  const heights = Array.from({ length: rows }, (_, i) =>
    distance(pointAt(lattice, columns / 2, i), pointAt(lattice, columns / 2, i + 1)),
  );
  return [widths, heights].every((gaps) =>
    gaps.every((gap, i) => Math.abs(gap / quantile(gaps.slice(Math.max(0, i - 6), i + 7), 0.5) - 1) <= MOST_UNEVEN),
  );
}

/** Whether there is an outer wall on all four sides. It reads only the rim, so most pictures are turned away cheaply. */
export function isEnclosed(patch: Patch, lattice: Lattice): boolean {
  const probe = new Probe(patch, SLACK);
  const sides = [0, 1, 2, 3].map(() => ({ edges: 0, walls: 0 }));
  for (const { cell, direction } of rimOf(lattice)) {
    probe.cutEdge(lattice, edgeOf(lattice, cell, direction), 0.5);
    sides[direction].edges++;
    if (probe.depth > GRAIN * patch.contrast) sides[direction].walls++;
  }
  return sides.every(({ edges, walls }) => walls >= BORDER * edges);
}

export function isCrisp({ columns, rows }: Lattice, { looks }: Evidence, allowsPen: boolean): boolean {
  let unclear = 0;
  for (let edge = 0; edge < looks.length; edge++) if (isUnclear(looks[edge])) unclear++;
  return unclear <= (allowsPen ? MOST_UNCLEAR_WITH_PEN : MOST_UNCLEAR) * columns * rows;
}

/** `roomLoops` are those within the central room. */
export function isMazeLike({ columns, rows }: Lattice, { parts, loops }: Decision, roomLoops: number): boolean {
  const cells = columns * rows;
  return parts[0] + (parts[1] ?? 0) >= TOGETHER * cells && loops - roomLoops <= MOST_LOOPS * cells;
}

/** Where walls are as thick as corridors, they too form a maze: one with no opening, cut in two by the real route. */
export function isInsideOut(thickness: number, openings: number, { parts }: Decision): boolean {
  return thickness > THICK && !openings && parts.length > 1;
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
function isInked({ view, pitch }: Patch, lattice: Lattice, { norms }: Evidence, cell: number): boolean {
  const { floor, contrast, width } = norms.at(postOf(lattice, cell));
  const [column, row] = [(cell % lattice.columns) + 0.5, Math.floor(cell / lattice.columns) + 0.5];
  const reach = Math.max(0, (1 - width) / 2 - Math.max(FRINGE, 1 / pitch));
  const steps = 2 * Math.ceil(reach / Math.max(width / 2, 1 / pitch)) || 1;
  const lights = new Uint8Array(steps + 1);
  const isInkAlong = (east: number, south: number) => {
    const [x, y] = pointAt(lattice, column - east, row - south);
    const [endX, endY] = pointAt(lattice, column + east, row + south);
    sample(view, { x, y, dx: (endX - x) / steps, dy: (endY - y) / steps }, lights);
    return lights.some((light) => floor - light > STRAY_INK * contrast);
  };
  return isInkAlong(reach, 0) || isInkAlong(0, reach);
}

function isUnclear(look: number): boolean {
  return look !== Look.Open && look !== Look.Wall;
}
