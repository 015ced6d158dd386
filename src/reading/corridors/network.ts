import { distance, type Point } from "../../maze/geometry";
import { Direction, Move } from "../../maze/maze";
import { stridesOf } from "../../maze/route";
import { rootOf } from "../planes/pieces";
import { type Clearance, clearanceOf, STEP, widthAt } from "./clearance";
import { WALL } from "./ink";
import type { Plan } from "./plan";
import { Pixel, skeletonOf } from "./skeleton";

/** A plan's corridors as a maze: each pixel along their middles is a cell. */
export interface Network {
  plan: Plan;
  columns: number;
  rows: number;
  cells: Uint8Array;
  clearance: Clearance;
  /** In pixels of the plan. */
  corridorWidth: number;
  /** The pixels that are cells. */
  lines: Int32Array;
  /** Where a line from the outside passes the outer wall. */
  gates: Gate[];
  /** How many doubtful passages were closed because they would make a loop. */
  leaks: number;
}

export interface Gate {
  cell: number;
  width: number;
  doubt: number;
}

/** In corridors: a passage narrower than this may be a break in a wall, and one narrower than this surely is. */
const NARROW = 0.5;
const PINHOLE = 0.14;
/** More ink than this across a passage may be a faded wall. */
const FADED = 56;
/** A branch that reaches less than this many times its junction's clearance is a corner or a notch, not a dead end. */
const SHORTEST_BRANCH = 1.8;
/** In corridors: how far in from the outside the outer wall is looked for. */
const APPROACH = 4;

export const EXITS = Uint8Array.from(
  { length: 16 },
  (_, moves) => (moves & 1) + ((moves >> 1) & 1) + ((moves >> 2) & 1) + (moves >> 3),
);

export function pointOf({ columns }: Pick<Network, "columns">, cell: number): Point {
  return [cell % columns, Math.floor(cell / columns)];
}

export function networkOf(plan: Plan): Network {
  const { width: columns, height: rows, values: ink } = plan.ink;
  const clearance = clearanceOf(plan.ink);
  const { pixels, lines, corridorWidth } = skeletonOf(clearance, plan.margin);
  const cells = new Uint8Array(ink.length);
  const strides = stridesOf({ columns });
  const network = { plan, columns, rows, cells, clearance, corridorWidth, lines, gates: [], leaks: 0 };

  /** From 0 for a plain corridor to 1 for what cannot be one. */
  const narrow = NARROW * corridorWidth - 0.5;
  const doubtAt = (cell: number) =>
    Math.max(
      0,
      (narrow - widthAt(clearance.values[cell])) / Math.max(1, narrow - PINHOLE * corridorWidth),
      (ink[cell] - FADED) / (WALL - FADED),
    );
  const leaks = join(network, pixels, doubtAt);
  const exits = new Set(lines.filter((cell) => strides.some((stride) => pixels[cell + stride] === Pixel.Outside)));

  /** The cells from the end of a line up to its first junction, or its other end. */
  const branchFrom = (end: number, longest: number) => {
    const branch = [end];
    for (let cell = end, moves = cells[end]; EXITS[moves] === 1 && branch.length < longest; ) {
      const direction = 31 - Math.clz32(moves);
      cell += strides[direction];
      moves = cells[cell] & ~(1 << (direction ^ 2));
      branch.push(cell);
    }
    return branch;
  };
  /** Removes all but the last. */
  const remove = (branch: number[]) => {
    for (const cell of branch.slice(0, -1)) {
      for (let direction = 0; direction < 4; direction++) cells[cell + strides[direction]] &= ~(1 << (direction ^ 2));
      cells[cell] = pixels[cell] = 0;
    }
  };
  const spurs = Array.from(
    lines.filter((cell) => EXITS[cells[cell]] === 1 && !exits.has(cell)),
    (tip) => branchFrom(tip, APPROACH * corridorWidth),
  );
  for (const spur of spurs.sort((a, b) => a.length - b.length)) {
    const [tip, root] = [spur[0], spur[spur.length - 1]];
    const reach = STEP * distance(pointOf(network, tip), pointOf(network, root)) + clearance.values[tip];
    if (EXITS[cells[root]] > 2 && reach < SHORTEST_BRANCH * clearance.values[root]) remove(spur);
  }

  const gates = [...exits].map((exit) => {
    const approach = branchFrom(exit, APPROACH * corridorWidth + 4);
    const widths = approach.map((cell) => widthAt(clearance.values[cell]));
    const width = Math.min(...widths);
    const passed = widths.findIndex((here) => here <= Math.max(width, corridorWidth) + 0.7);
    return {
      way: approach.slice(0, passed + 1),
      cell: approach[passed],
      width,
      doubt: Math.max(...approach.map(doubtAt)),
    };
  });
  for (const { way } of gates) remove(way);
  return {
    ...network,
    lines: lines.filter((cell) => pixels[cell]),
    gates: gates.filter(({ cell }) => pixels[cell]),
    leaks,
  };
}

/**
 * Opens plain passages, then doubtful ones from the least doubtful up, each only if it joins what is still apart. So
 * a break in a wall is no short cut, while a tight or grubby corridor stays open. Gives how many were left closed.
 */
function join(
  { cells, columns, lines }: Pick<Network, "cells" | "columns" | "lines">,
  pixels: Uint8Array,
  doubtAt: (cell: number) => number,
) {
  const strides = stridesOf({ columns });
  const parents = new Int32Array(cells.length);
  for (const cell of lines) parents[cell] = cell;
  const open = (cell: number, direction: number) => {
    const next = cell + strides[direction];
    parents[rootOf(parents, next)] = rootOf(parents, cell);
    cells[cell] |= 1 << direction;
    cells[next] |= 1 << (direction ^ 2);
  };
  const doubtful: { cell: number; direction: number; doubt: number }[] = [];
  for (const cell of lines.toSorted()) {
    for (let direction: number = Direction.East; direction <= Direction.South; direction++) {
      const next = cell + strides[direction];
      if (pixels[next] !== Pixel.Line) continue;
      // Four cells in a square would count as a loop.
      if (direction === Direction.East && cells[cell] & cells[next] & Move.North && cells[cell - columns] & Move.East)
        continue;
      const doubt = Math.max(doubtAt(cell), doubtAt(next));
      if (!doubt) open(cell, direction);
      else if (doubt < 1) doubtful.push({ cell, direction, doubt });
    }
  }
  let leaks = 0;
  for (const { cell, direction } of doubtful.sort((a, b) => a.doubt - b.doubt)) {
    if (rootOf(parents, cell) !== rootOf(parents, cell + strides[direction])) open(cell, direction);
    else leaks++;
  }
  return leaks;
}

/** Breadth-first from `first`, entering only the cells that `mayEnter` allows. Gives each with its number of steps. */
export function walk(
  network: Network,
  first: number,
  mayEnter: (cell: number, steps: number) => boolean,
): Map<number, number> {
  const strides = stridesOf(network);
  const reached = new Map([[first, 0]]);
  for (const [cell, steps] of reached) {
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + strides[direction];
      if ((network.cells[cell] >> direction) & 1 && !reached.has(next) && mayEnter(next, steps + 1))
        reached.set(next, steps + 1);
    }
  }
  return reached;
}
