import { floorCellsOf, type Maze, Move, stepperOf } from "../maze/maze";

/** What keeps a maze from being perfect. */
export interface Flaws {
  /** The cells round one loop, in order; none if it has no loop. */
  loop: number[];
  /** The cells outside its largest region. */
  cutOff: number[];
}

/** In place of one more than the direction back to a cell's parent. */
const ROOT = 5;

/**
 * Grows a breadth-first tree over each region: a passage that no tree uses closes a loop. A room is one cell however
 * large. `isFloor` is asked only about cells with no way out, and at most `most` cells of each kind are given.
 */
export function findFlaws(maze: Maze, room: number[], isFloor: (cell: number) => boolean, most: number): Flaws {
  const { cells } = maze;
  const step = stepperOf(maze);
  const wayBack = new Uint8Array(cells.length);
  /** It ends up holding the regions one after another. */
  const queue = new Int32Array(cells.length);
  let tail = 0;
  let largest = { from: 0, to: 0 };
  let closing: [number, number] | undefined;

  const enter = (cell: number, way: number) => {
    wayBack[cell] = way;
    queue[tail++] = cell;
  };
  const grow = (roots: number[]) => {
    const from = tail;
    for (const root of roots) enter(root, ROOT);
    for (let head = from; head < tail; head++) {
      const cell = queue[head];
      for (let direction = 0; direction < 4; direction++) {
        if (!(cells[cell] & (1 << direction)) || wayBack[cell] === direction + 1) continue;
        const next = step(cell, direction);
        if (!wayBack[next]) enter(next, (direction ^ 2) + 1);
        else if (wayBack[cell] !== ROOT || wayBack[next] !== ROOT) closing ??= [cell, next];
      }
    }
    if (tail - from > largest.to - largest.from) largest = { from, to: tail };
  };
  grow(room);
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] & Move.Any && !wayBack[cell]) grow([cell]);
  const storey = maze.columns * maze.rows;
  for (let cell = 0; cell < storey && tail < floorCellsOf(maze); cell++) {
    if (!wayBack[cell] && isFloor(cell)) grow([cell]);
  }

  const ancestorsOf = (cell: number) => {
    const line = [cell];
    while (wayBack[cell] !== ROOT) {
      cell = step(cell, wayBack[cell] - 1);
      line.push(cell);
    }
    return line;
  };
  const [one = [], other = []] = closing?.map(ancestorsOf) ?? [];
  // The two lines share all that lies beyond the cell where they meet.
  while (one.length > 1 && one.at(-2) === other.at(-2)) for (const line of [one, other]) line.pop();
  const outside = [queue.subarray(0, largest.from), queue.subarray(largest.to, tail)];
  return {
    loop: [...one.slice(0, most / 2).reverse(), ...other.slice(0, most / 2)],
    cutOff: outside.flatMap((part) => [...part.subarray(0, most)]).slice(0, most),
  };
}
