import { type Maze, stepperOf } from "../maze/maze";
import { newTally } from "./algorithm";
import { Frontier } from "./breadth-first";
import { clearVisits, parentDirectionOf, scratchCopy } from "./visits";

export interface Distances {
  /** For each cell, one more than its fewest moves from the start; 0 where the start does not lead. */
  levels: Uint32Array;
  farthest: number;
}

export function distancesFrom(original: Maze, starts: number[]): Distances {
  const maze = scratchCopy(original);
  const step = stepperOf(maze);
  const levels = new Uint32Array(maze.cells.length);
  let farthest = 0;
  const enter = (cell: number) => {
    levels[cell] ||= levels[step(cell, parentDirectionOf(maze, cell))] + 1;
    farthest = levels[cell];
  };
  clearVisits(maze);
  const frontier = new Frontier({ maze, tally: newTally(), watcher: { enter } });
  for (const cell of starts) {
    levels[cell] = 1;
    frontier.seed(cell);
  }
  frontier.spread();
  return { levels, farthest };
}
