import type { Place } from "../maze/geometry";
import { type Maze, stepperOf } from "../maze/maze";
import type { Route } from "../maze/route";
import { Bucket } from "./bucket";
import { PARENT_SHIFT, TARGET, VISITED } from "./visit-bits";
import { clearTargets, clearVisits, markTargets, scratchCopy, walkBack } from "./visits";

/** The dearest wall. */
export const MOST_COST = 15;

/**
 * The way that breaks through the least wall, by Dial's algorithm. `costOf` prices a move that the maze forbids, from 0
 * to `MOST_COST`; anything above that cannot be broken.
 */
export function wayThroughWalls(
  original: Maze,
  from: Place,
  to: Place,
  costOf: (cell: number, direction: number) => number,
): Route | undefined {
  const maze = scratchCopy(original);
  const { cells, columns, rows } = maze;
  const step = stepperOf(maze);
  const buckets = Array.from({ length: MOST_COST + 1 }, () => new Bucket(cells));
  clearVisits(maze);
  markTargets(maze, to.cells);
  for (const cell of from.cells) buckets[0].add(cell, 0);
  for (let total = 0, visited = 0; buckets.some((bucket) => !bucket.isEmpty); total++) {
    for (const bucket = buckets[total % buckets.length]; !bucket.isEmpty; ) {
      const entry = bucket.takeOldest();
      const cell = entry >>> 2;
      if (cells[cell] & VISITED) continue;
      cells[cell] |= VISITED | ((entry & 3) << PARENT_SHIFT);
      visited++;
      if (cells[cell] & TARGET) {
        clearTargets(maze, to.cells);
        markTargets(maze, from.cells);
        return walkBack(maze, cell, visited);
      }
      const y = (cell / columns) | 0;
      const x = cell - y * columns;
      // A tunnel has no walls to break, and the grid's edge has nothing behind it.
      const breakable = y < rows ? +(x + 1 < columns) | (+(y + 1 < rows) << 1) | (+(x > 0) << 2) | (+(y > 0) << 3) : 0;
      for (let direction = 0; direction < 4; direction++) {
        const next = step(cell, direction);
        if (!((cells[cell] | breakable) & (1 << direction)) || cells[next] & VISITED) continue;
        // The wall between a bridge and the mouth of the tunnel beneath it leads nowhere.
        if (step(next, direction ^ 2) !== cell) continue;
        const cost = cells[cell] & (1 << direction) ? 0 : costOf(cell, direction);
        if (cost <= MOST_COST) buckets[(total + cost) % buckets.length].add(next, direction);
      }
    }
  }
  return undefined;
}
