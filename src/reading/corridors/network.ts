import { distance, type Point } from "../../maze/geometry";
import { stridesOf } from "../../maze/route";
import { type Clearance, clearanceOf, STEP, widthAt } from "./clearance";
import { type Doubt, doubtOf, type Leak, openPassages } from "./passages";
import type { Plan } from "./plan";
import { Pixel, skeletonOf } from "./skeleton";

/** A plan's corridors as a maze: each pixel along their middles is a cell. Lengths are in the plan's pixels. */
export interface Network {
  plan: Plan;
  columns: number;
  rows: number;
  cells: Uint8Array;
  /** The pixels that are cells. */
  lines: Int32Array;
  clearance: Clearance;
  corridorWidth: number;
  doubtAt: Doubt;
  /** Doubtful passages that were closed because they would make a loop. */
  leaks: Leak[];
  gates: Gate[];
}

/** Where a line from the outside passes the outer wall. */
export interface Gate {
  cell: number;
  width: number;
  doubt: number;
}

/** A branch that reaches less than this many times its junction's clearance is a corner or a notch, not a dead end. */
const SHORTEST_BRANCH = 1.8;
/** In corridors: how far a branch is followed, to find its junction or the outer wall. */
const FOLLOWED = 4;

/** How many moves each cell's byte allows. */
export const EXITS = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);

export function pointOf({ columns }: Pick<Network, "columns">, cell: number): Point {
  return [cell % columns, Math.floor(cell / columns)];
}

export function networkOf(plan: Plan): Network {
  const { width: columns, height: rows } = plan.ink;
  const clearance = clearanceOf(plan.ink);
  const skeleton = skeletonOf(clearance, plan.margin);
  const { pixels, lines, corridorWidth } = skeleton;
  const doubtAt = doubtOf(plan.ink, clearance, corridorWidth);
  const { cells, leaks } = openPassages(skeleton, columns, doubtAt);
  const network = { plan, columns, rows, cells, lines, clearance, corridorWidth, doubtAt, leaks, gates: [] };

  const leadsOut = (cell: number) =>
    (pixels[cell - 1] | pixels[cell + 1] | pixels[cell - columns] | pixels[cell + columns]) === Pixel.Outside;
  const cutOff = (branch: number[]) => {
    for (const cell of branch.slice(0, -1)) {
      for (const [direction, stride] of stridesOf(network).entries()) cells[cell + stride] &= ~(1 << (direction ^ 2));
      cells[cell] = pixels[cell] = 0;
    }
  };
  const tips = lines.filter((cell) => EXITS[cells[cell]] <= 1 && !leadsOut(cell));
  const branches = Array.from(tips, (tip) => branchFrom(network, tip, leadsOut)).sort((a, b) => a.length - b.length);
  const junctions = new Map<number, number>();
  for (const branch of branches) {
    if (!isSpur(network, branch, leadsOut)) continue;
    junctions.set(branch[0], branch[branch.length - 1]);
    cutOff(branch);
  }
  for (const leak of leaks) leak.sides = leak.sides.map((cell) => junctions.get(cell) ?? cell);

  const approaches = Array.from(lines.filter(leadsOut), (cell) => approachFrom(network, cell));
  for (const { outside } of approaches) cutOff(outside);
  const gates = approaches.map(({ gate }) => gate).filter(({ cell }) => pixels[cell]);
  return { ...network, lines: lines.filter((cell) => pixels[cell]), gates };
}

/** The cells from the end of a line up to its first junction, or its first other way on. */
function branchFrom(
  { cells, columns, corridorWidth }: Network,
  end: number,
  leadsOut?: (cell: number) => boolean,
): number[] {
  const strides = [1, columns, -1, -columns];
  const branch = [end];
  for (let cell = end, moves = cells[end]; EXITS[moves] === 1 && branch.length < FOLLOWED * (corridorWidth + 1); ) {
    const direction = 31 - Math.clz32(moves);
    cell += strides[direction];
    moves = cells[cell] & ~(1 << (direction ^ 2));
    branch.push(cell);
    if (leadsOut?.(cell)) break;
  }
  return branch;
}

function isSpur(network: Network, branch: number[], leadsOut: (cell: number) => boolean): boolean {
  const [tip, junction] = [branch[0], branch[branch.length - 1]];
  const clearances = network.clearance.values;
  const reach = STEP * distance(pointOf(network, tip), pointOf(network, junction)) + clearances[tip];
  return EXITS[network.cells[junction]] + +leadsOut(junction) > 2 && reach < SHORTEST_BRANCH * clearances[junction];
}

/** Follows a line in from the outside until it is about as narrow as it will get, or as a corridor. */
function approachFrom(network: Network, first: number): { outside: number[]; gate: Gate } {
  const branch = branchFrom(network, first);
  const widths = branch.map((cell) => widthAt(network.clearance.values[cell]));
  const width = Math.min(...widths);
  const passed = widths.findIndex((here) => here < Math.max(width, network.corridorWidth) + 1);
  const gate = { cell: branch[passed], width, doubt: Math.max(...branch.map(network.doubtAt)) };
  return { outside: branch.slice(0, passed + 1), gate };
}

/** Breadth-first from `first`, for at most `furthest` steps. Gives each cell reached, with the one before it. */
export function walk(network: Network, first: number, furthest = Infinity): Map<number, number> {
  const strides = stridesOf(network);
  const before = new Map([[first, first]]);
  for (let steps = 0, front = [first]; front.length && steps < furthest; steps++) {
    const reached: number[] = [];
    for (const cell of front) {
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + strides[direction];
        if (!((network.cells[cell] >> direction) & 1) || before.has(next)) continue;
        before.set(next, cell);
        reached.push(next);
      }
    }
    front = reached;
  }
  return before;
}
