import type { Geometry, Point } from "./geometry";
import type { Route } from "./route";

/** Directions in clockwise order, so a right turn adds one and the way back is `direction ^ 2`. */
export const Direction = { East: 0, South: 1, West: 2, North: 3 } as const;

/** What a move in each direction adds to a column, and to a row. */
export const STEPS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Legal moves out of a cell, one bit each: `1 << direction`. */
export const Move = { East: 1, South: 2, West: 4, North: 8, Any: 15 } as const;

/** What every reader makes and every search walks. */
export interface Maze {
  columns: number;
  rows: number;
  /**
   * A byte for each cell, row after row. The low four bits are its legal moves, which hold both ways and never leave
   * the grid. A reader leaves the high four at zero: searches keep their visited and parent bits there.
   */
  cells: Uint8Array;
  /**
   * In a weave, `cells` holds the grid twice, and the second is the storey below, where the tunnels run. These are the
   * moves that change storey, each as `4 * cell + direction`.
   */
  ramps?: Set<number>;
  /** How many of the cells are floor, where some are wall. */
  floorCells?: number;
  geometry: Geometry;
}

/** A step from a cell to its neighbour. */
export interface Passage {
  cell: number;
  direction: number;
}

export function floorCellsOf(maze: Maze): number {
  return maze.floorCells ?? maze.cells.length;
}

/** What a move in each direction adds to a cell's index. */
export function stridesOf({ columns }: { columns: number }): number[] {
  return [1, columns, -1, -columns];
}

/** Gives the cell that a move leads to. */
export function stepperOf(maze: Omit<Maze, "geometry">): (cell: number, direction: number) => number {
  const { ramps } = maze;
  const strides = stridesOf(maze);
  if (!ramps) return (cell, direction) => cell + strides[direction];
  const storey = maze.columns * maze.rows;
  return (cell, direction) =>
    cell + strides[direction] + (ramps.has(4 * cell + direction) ? (cell < storey ? storey : -storey) : 0);
}

/** Opens or shuts a passage, both ways. */
export function setPassage(maze: Omit<Maze, "geometry">, { cell, direction }: Passage, isOpen: boolean): void {
  const next = stepperOf(maze)(cell, direction);
  const set = (at: number, move: number) => (isOpen ? maze.cells[at] | move : maze.cells[at] & ~move);
  maze.cells[cell] = set(cell, 1 << direction);
  maze.cells[next] = set(next, 1 << (direction ^ 2));
}

export function cellsOf({ firstCell, directions }: Route, maze: Omit<Maze, "geometry">): Int32Array {
  const step = stepperOf(maze);
  const cells = new Int32Array(directions.length + 1);
  cells[0] = firstCell;
  for (let i = 0; i < directions.length; i++) cells[i + 1] = step(cells[i], directions[i]);
  return cells;
}
