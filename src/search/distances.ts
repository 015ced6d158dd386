import { type Maze, stepperOf } from "../maze/maze";

export interface Distances {
  /** For each cell, one more than its fewest moves from the start; 0 where the start does not lead. */
  levels: Uint32Array;
  farthest: number;
}

/** A breadth-first flood that leaves the maze's cells as they are. */
export function distancesFrom(maze: Maze, starts: number[]): Distances {
  const { cells } = maze;
  const step = stepperOf(maze);
  const levels = new Uint32Array(cells.length);
  const queue = new Int32Array(cells.length);
  let tail = 0;
  const enter = (cell: number, level: number) => {
    if (levels[cell]) return;
    levels[cell] = level;
    queue[tail++] = cell;
  };
  for (const cell of starts) enter(cell, 1);
  for (let head = 0; head < tail; head++) {
    const cell = queue[head];
    for (let direction = 0; direction < 4; direction++) {
      if (cells[cell] & (1 << direction)) enter(step(cell, direction), levels[cell] + 1);
    }
  }
  return { levels, farthest: tail && levels[queue[tail - 1]] };
}
