import type { Geometry } from "./geometry";

/** Directions in clockwise order, so a right turn adds one and the way back is `direction ^ 2`. */
export const Direction = { East: 0, South: 1, West: 2, North: 3 } as const;

/** Legal moves out of a cell, one bit each: `1 << direction`. */
export const Move = { East: 1, South: 2, West: 4, North: 8, Any: 15 } as const;

/** What every reader makes and every search walks. */
export interface Maze {
  columns: number;
  rows: number;
  /**
   * A byte for each cell, row after row. The low four bits are its legal moves, which hold both ways and never leave
   * the grid. A reader leaves the high four at zero: searches chalk on them.
   */
  cells: Uint8Array;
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
