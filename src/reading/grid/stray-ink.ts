import { distance } from "../../maze/geometry";
import { centreOf, edgeOf, type Lattice, postOf } from "./lattice";
import { isUnclear, Look } from "./look";
import { sample } from "./measure/view";
import type { Patch } from "./patch";
import type { GridSpot } from "./spots";
import type { Evidence } from "./walls/evidence";

/** In cells: how far from a wall's face its blur and the lattice's error reach. */
const FRINGE = 0.2;
/** In cells: ink must be met by two lines this far apart, which a speck of dust is not. */
const SPECK = 0.12;
/** As a share of the local contrast. */
const DARK = 0.5;

/**
 * Whether one of these cells holds ink that is no wall, smudge or coloured mark. It could be a plain mark, or a wall
 * that is off the grid.
 */
export function hasStrayInk(patch: Patch, lattice: Lattice, evidence: Evidence, cells: number[], spots: GridSpot[]) {
  const isInked = inkTest(patch, lattice, evidence);
  return cells.some((cell) => {
    if (!isInked(cell)) return false;
    const sides = [0, 1, 2, 3].map((direction) => evidence.looks[edgeOf(lattice, cell, direction)]);
    const isMarked = spots.some(({ at, radius }) => distance(at, centreOf(lattice, cell)) < radius + patch.pitch / 2);
    return isMarked ? sides.some(isUnclear) : !sides.includes(Look.Smudge);
  });
}

/** Looks along a cross through a cell's middle, which any line that divides the cell must meet. */
function inkTest({ view, pitch, thickness }: Patch, lattice: Lattice, { normAt }: Evidence) {
  const { xs, ys, columns } = lattice;
  const reach = Math.max(0, (1 - thickness) / 2 - Math.max(FRINGE, 1 / pitch));
  const steps = 2 * Math.ceil(reach / Math.max(thickness / 2, 1 / pitch)) || 1;
  const apart = Math.min(reach, SPECK / 2);
  const lights = new Uint8Array(steps + 1);

  /** The line runs towards the post `next`, and lies `aside` cells to one side of the middle. */
  function meetsInk(cell: number, next: number, aside: number): boolean {
    const post = postOf(lattice, cell);
    const { floor, contrast } = normAt(post);
    const middle = centreOf(lattice, cell);
    const alongX = xs[post + next] - xs[post];
    const alongY = ys[post + next] - ys[post];
    const x = middle[0] - reach * alongX - aside * alongY;
    const y = middle[1] - reach * alongY + aside * alongX;
    sample(view, { x, y, dx: (2 * reach * alongX) / steps, dy: (2 * reach * alongY) / steps }, lights);
    for (let i = 0; i <= steps; i++) if (floor - lights[i] > DARK * contrast) return true;
    return false;
  }

  const crossesInk = (cell: number, next: number) => meetsInk(cell, next, apart) && meetsInk(cell, next, -apart);
  return (cell: number) => crossesInk(cell, 1) || crossesInk(cell, columns + 1);
}
