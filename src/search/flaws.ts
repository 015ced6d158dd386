import { cellsOf, floorCellsOf, type Maze, Move, stepperOf } from "../maze/maze";
import { newTally } from "./algorithm";
import { breadthFirst } from "./breadth-first";
import { floodRegions } from "./survey";
import { TARGET } from "./visit-bits";
import { clearVisits, parentDirectionOf, scratchCopy, walkBack, wasExplored } from "./visits";

/** What keeps a maze from being perfect. */
export interface Flaws {
  /** The cells round one loop, in order; none if it has no loop. */
  loop: number[];
  /** The cells outside its largest region. */
  cutOff: number[];
}

/**
 * A room is one cell however large. `isFloor` is asked only about cells with no way out, and at most `most` cells of
 * each kind are given.
 */
export function findFlaws(original: Maze, room: number[], isFloor: (cell: number) => boolean, most: number): Flaws {
  const maze = scratchCopy(original);
  const { largest } = floodRegions(maze, room);
  const [one = [], other = []] = loopBranchesIn(maze).map((branch) => [...branch.subarray(0, most / 2)]);

  clearVisits(maze);
  breadthFirst({ maze, starts: [largest.root], goals: [], tally: newTally() });
  const cutOff: number[] = [];
  const count = Math.min(most, floorCellsOf(maze) - largest.size);
  for (let cell = 0; cell < maze.cells.length && cutOff.length < count; cell++) {
    if (wasExplored(maze, cell)) continue;
    if (maze.cells[cell] || (cell < maze.columns * maze.rows && isFloor(cell))) cutOff.push(cell);
  }
  return { loop: [...one.reverse(), ...other], cutOff };
}

/** A passage that no tree uses closes a loop. Gives the ways from its two ends up to where they meet. */
function loopBranchesIn(maze: Maze): Int32Array[] {
  const { cells } = maze;
  const step = stepperOf(maze);
  const isRoot = (cell: number) => cells[cell] >= TARGET;
  const isParentAt = (cell: number, direction: number) => !isRoot(cell) && parentDirectionOf(maze, cell) === direction;
  for (let cell = 0; cell < cells.length; cell++) {
    for (let direction = 0; direction < 2; direction++) {
      if (!(cells[cell] & Move.Any & (1 << direction))) continue;
      const next = step(cell, direction);
      if (isParentAt(cell, direction) || isParentAt(next, direction ^ 2) || (isRoot(cell) && isRoot(next))) continue;
      const ways = [cell, next].map((end) => cellsOf(walkBack(maze, end, cells.length), maze));
      const fork = ways[0].findLastIndex((ancestor, i) => ancestor === ways[1][i]);
      return ways.map((way) => way.subarray(Math.max(0, fork)).reverse());
    }
  }
  return [];
}
