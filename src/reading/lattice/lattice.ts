import { distance, type Point } from "../../maze/geometry";
import { Direction, type Passage } from "../../maze/maze";

/**
 * Where a grid's lines cross on the picture. These posts are numbered row after row, `columns + 1` to a row. An edge
 * is where a wall may stand: edge `2 * post` runs east from its post, and edge `2 * post + 1` runs south.
 */
export interface Lattice {
  columns: number;
  rows: number;
  xs: Float32Array;
  ys: Float32Array;
}

export function postAt({ columns }: Lattice, column: number, row: number): number {
  return row * (columns + 1) + column;
}

/** The post at a cell's top left. */
export function postOf({ columns }: Lattice, cell: number): number {
  return cell + Math.floor(cell / columns);
}

/** The edge on one side of a cell. */
export function edgeOf(lattice: Lattice, cell: number, direction: number): number {
  const post = postOf(lattice, cell);
  if (direction === Direction.East) return 2 * (post + 1) + 1;
  if (direction === Direction.South) return 2 * (post + lattice.columns + 1);
  return 2 * post + (direction === Direction.West ? 1 : 0);
}

/** Visits every edge that has a cell on both sides, with the west or north one of them first. */
export function eachInnerEdge({ columns, rows }: Lattice, visit: (edge: number, cell: number, next: number) => void) {
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (column < columns - 1) visit(2 * (cell + row + 1) + 1, cell, cell + 1);
      if (row < rows - 1) visit(2 * (cell + row + columns + 1), cell, cell + columns);
    }
  }
}

export function eachEdge({ columns, rows }: Lattice, visit: (edge: number) => void): void {
  for (let row = 0, post = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, post++) {
      if (column < columns) visit(2 * post);
      if (row < rows) visit(2 * post + 1);
    }
  }
}

/** A rectangle of cells. */
export interface Block {
  left: number;
  top: number;
  columns: number;
  rows: number;
}

/** The ways out of a block of cells, clockwise from its top left. By default the block is the whole maze. */
export function rimOf(lattice: Lattice, block: Block = { left: 0, top: 0, ...lattice }): Passage[] {
  const { left, top, columns, rows } = block;
  const side = (length: number, direction: number, placeOf: (i: number) => [number, number]) =>
    Array.from({ length }, (_, i) => {
      const [column, row] = placeOf(i);
      return { cell: (top + row) * lattice.columns + left + column, direction };
    });
  return [
    ...side(columns, Direction.North, (i) => [i, 0]),
    ...side(rows, Direction.East, (i) => [columns - 1, i]),
    ...side(columns, Direction.South, (i) => [columns - 1 - i, rows - 1]),
    ...side(rows, Direction.West, (i) => [0, rows - 1 - i]),
  ];
}

/** The moves that lead once round the maze, just inside its outer wall. */
export function ringOf(lattice: Lattice): Passage[] {
  const sides = rimOf(lattice).filter(({ direction }, i, rim) => rim[i + 1]?.direction === direction);
  return sides.map(({ cell, direction }) => ({ cell, direction: (direction + 1) % 4 }));
}

/** The point at a position counted in cells from the top left post. */
export function pointAt(lattice: Lattice, column: number, row: number): Point {
  const left = Math.max(0, Math.min(lattice.columns - 1, Math.floor(column)));
  const top = Math.max(0, Math.min(lattice.rows - 1, Math.floor(row)));
  const above = postAt(lattice, left, top);
  const below = above + lattice.columns + 1;
  const u = column - left;
  const v = row - top;
  return [blend(lattice.xs, above, below, u, v), blend(lattice.ys, above, below, u, v)];
}

function blend(at: Float32Array, above: number, below: number, u: number, v: number): number {
  return (1 - v) * ((1 - u) * at[above] + u * at[above + 1]) + v * ((1 - u) * at[below] + u * at[below + 1]);
}

export function centreOf(lattice: Lattice, cell: number): Point {
  const { xs, ys } = lattice;
  const above = postOf(lattice, cell);
  const below = above + lattice.columns + 1;
  return [
    (xs[above] + xs[above + 1] + xs[below] + xs[below + 1]) / 4,
    (ys[above] + ys[above + 1] + ys[below] + ys[below + 1]) / 4,
  ];
}

export function middleOf({ columns, xs, ys }: Lattice, edge: number): Point {
  const post = edge >> 1;
  const end = post + (edge & 1 ? columns + 1 : 1);
  return [(xs[post] + xs[end]) / 2, (ys[post] + ys[end]) / 2];
}

/** The side of a cell in the middle of the maze, in pixels. */
export function pitchOf(lattice: Lattice): number {
  const { columns, rows } = lattice;
  const across = distance(pointAt(lattice, 0, rows / 2), pointAt(lattice, columns, rows / 2)) / columns;
  const down = distance(pointAt(lattice, columns / 2, 0), pointAt(lattice, columns / 2, rows)) / rows;
  return Math.min(across, down);
}

export function cellsIn(lattice: Lattice, { left, top, columns, rows }: Block): number[] {
  return Array.from(
    { length: columns * rows },
    (_, i) => (top + Math.floor(i / columns)) * lattice.columns + left + (i % columns),
  );
}
