import type { Place } from "./geometry";
import { Direction, type Maze, type Passage } from "./maze";
import { stridesOf } from "./route";

/** Which cells a place can reach, one byte each. */
export function reachOf(maze: Maze, { cells: from }: Place): Uint8Array {
  const strides = stridesOf(maze);
  const reached = new Uint8Array(maze.cells.length);
  const waiting = [...from];
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    reached[cell] = 1;
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + strides[direction];
      if (maze.cells[cell] & (1 << direction) && !reached[next]) waiting.push(next);
    }
  }
  return reached;
}

/**
 * Every wall that alone keeps the start from the goal, as the move through it from its west or north side.
 * `span` is how many cells that move covers: 2 where walls are cells themselves.
 */
export function wallsBetween(maze: Maze, start: Place, goal: Place, span = 1): Passage[] {
  const { columns, rows } = maze;
  const [near, far] = [reachOf(maze, start), reachOf(maze, goal)];
  const walls: Passage[] = [];
  const parts = (a: number, b: number) => (near[a] & far[b]) | (far[a] & near[b]);
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, cell++) {
      if (x + span < columns && parts(cell, cell + span)) walls.push({ cell, direction: Direction.East });
      if (y + span < rows && parts(cell, cell + span * columns)) walls.push({ cell, direction: Direction.South });
    }
  }
  return walls;
}
