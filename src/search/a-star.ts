import { type Maze, Move, stepperOf } from "../maze/maze";
import { deadEndCount, firstDirection, NOT_FOUND, type Quest } from "./algorithm";
import { Bucket } from "./bucket";
import { PARENT_SHIFT, TARGET, VISITED } from "./visit-bits";

/**
 * Expands the cell whose moves so far plus estimated moves to go are fewest. A move raises that total by 0, 1 or 2,
 * so three stacks taken in turn do the work of a heap.
 */
export function aStar({ maze, starts, goals, tally, watcher }: Quest): number {
  const { cells, columns } = maze;
  const step = stepperOf(maze);
  const estimate = estimateTo(goals, maze);
  const stacks = [0, 1, 2].map(() => new Bucket(cells));

  const expand = (cell: number, moves: number, total: number) => {
    const y = (cell / columns) | 0;
    const x = cell - y * columns;
    const here = estimate(x, y);
    for (let left = moves; left; left &= left - 1) {
      const direction = firstDirection(left);
      const next = step(cell, direction);
      if (cells[next] & VISITED) continue;
      const there = direction & 1 ? estimate(x, y + 2 - direction) : estimate(x + 1 - direction, y);
      stacks[(total + 1 + there - here) % 3].add(next, direction);
    }
  };
  const enter = (cell: number, arrival: number) => {
    cells[cell] |= VISITED | (arrival << PARENT_SHIFT);
    tally.explored++;
    watcher?.enter(cell);
  };

  // A start joins the search when the total rises to its own estimate.
  const startsByTotal = new Map<number, number[]>();
  for (const cell of starts) {
    enter(cell, 0);
    const total = estimate(cell % columns, Math.floor(cell / columns));
    startsByTotal.set(total, [...(startsByTotal.get(total) ?? []), cell]);
  }

  for (let total = 0; startsByTotal.size || stacks.some((stack) => !stack.isEmpty); total++) {
    for (const cell of startsByTotal.get(total) ?? []) expand(cell, cells[cell] & Move.Any, total);
    startsByTotal.delete(total);
    const stack = stacks[total % 3];
    while (!stack.isEmpty) {
      const entry = stack.takeNewest();
      const arrival = entry & 3;
      const cell = entry >>> 2;
      const moves = cells[cell];
      if (moves & VISITED) continue;
      enter(cell, arrival);
      if (moves & TARGET) return cell;
      tally.deadEnds += deadEndCount(moves);
      expand(cell, moves & ~(1 << (arrival ^ 2)), total);
    }
  }
  return NOT_FOUND;
}

/** Moves to the box round the goal if there were no walls: never too many, which keeps the route shortest. */
function estimateTo(goals: number[], { cells, columns, rows }: Maze): (x: number, y: number) => number {
  const distances = (positions: number[], count: number) => {
    const low = positions.reduce((a, b) => Math.min(a, b));
    const high = positions.reduce((a, b) => Math.max(a, b));
    return Int32Array.from({ length: count }, (_, at) => Math.max(low - at, 0, at - high));
  };
  const across = distances(
    goals.map((cell) => cell % columns),
    columns,
  );
  const upper = distances(
    goals.map((cell) => Math.floor(cell / columns)),
    rows,
  );
  // A tunnel is as far from the goal as the cell above it.
  const down = Int32Array.from({ length: cells.length / columns }, (_, y) => upper[y % rows]);
  return (x, y) => across[x] + down[y];
}
