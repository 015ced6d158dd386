import type { Place } from "../../../maze/geometry";
import type { Box } from "../../planes/box";
import { piecesOf } from "../../planes/pieces";
import { type Block, edgeOf, type Lattice, pointAt, postAt, rimOf } from "../lattice";
import { Look } from "../look";

/** The least share of a room's posts that are free of walls. Bits of its logo may look like walls. */
const EMPTINESS = 0.6;
/** The least share of a room's rim that is wall. */
const ENCLOSURE = 0.75;

/** The walled room in the middle of the maze, if it has one. */
export function findRoom(lattice: Lattice, looks: Uint8Array): Block | undefined {
  const { columns, rows } = lattice;
  const isWall = (edge: number) => looks[edge] === Look.Wall;
  const values = new Uint8Array(lattice.xs.length);
  for (let row = 1; row < rows; row++) {
    for (let post = postAt(lattice, 1, row); post < postAt(lattice, columns, row); post++) {
      const isHeld =
        isWall(2 * post) || isWall(2 * post + 1) || isWall(2 * post - 2) || isWall(2 * (post - columns) - 1);
      values[post] = isHeld ? 0 : 1;
    }
  }

  const { pieces } = piecesOf({ width: columns + 1, height: rows + 1, values });
  const [piece] = pieces
    .filter(({ left, top, right, bottom }) => spans(left, right, columns) && spans(top, bottom, rows))
    .sort((a, b) => b.area - a.area);
  // A maze with loops has lone free posts anywhere, so one of those in the middle is only a room if it is the only one.
  if (!piece || (piece.area < 4 && pieces.length > 1)) return undefined;
  const { left, top, right, bottom } = trimmed(piece, (column, row) => values[postAt(lattice, column, row)]);
  const [across, down] = [right - left + 1, bottom - top + 1];
  const room = { left: left - 1, top: top - 1, columns: across + 1, rows: down + 1 };
  const rim = rimOf(lattice, room);
  const walls = rim.filter(({ cell, direction }) => looks[edgeOf(lattice, cell, direction)] >= Look.Marred);
  return piece.area >= EMPTINESS * across * down && walls.length >= ENCLOSURE * rim.length ? room : undefined;
}

/** A blot on the room's wall hides a post or two, which must not take the room past that wall. */
function trimmed({ left, top, right, bottom }: Box, isFree: (column: number, row: number) => number): Box {
  const isMostlyFree = (from: number, to: number, freeAt: (i: number) => number) =>
    Array.from({ length: to - from + 1 }, (_, i) => from + i).filter(freeAt).length > (to - from) / 2;
  const isInColumn = (column: number) => isMostlyFree(top, bottom, (row) => isFree(column, row));
  const isInRow = (row: number) => isMostlyFree(left, right, (column) => isFree(column, row));
  while (left < right && !isInColumn(left)) left++;
  while (left < right && !isInColumn(right)) right--;
  while (top < bottom && !isInRow(top)) top++;
  while (top < bottom && !isInRow(bottom)) bottom--;
  return { left, top, right, bottom };
}

function spans(firstPost: number, lastPost: number, cells: number): boolean {
  return firstPost - 1 < cells / 2 && lastPost + 1 > cells / 2;
}

export function placeOfRoom(lattice: Lattice, room: Block): Place {
  return {
    at: pointAt(lattice, room.left + room.columns / 2, room.top + room.rows / 2),
    cells: cellsWhere(lattice, (column, row) => holds(room, column, row)),
  };
}

export function cellsOutside(lattice: Lattice, room?: Block): number[] {
  return cellsWhere(lattice, (column, row) => !(room && holds(room, column, row)));
}

function cellsWhere({ columns, rows }: Lattice, isWanted: (column: number, row: number) => boolean): number[] {
  const cells = [];
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) if (isWanted(column, row)) cells.push(row * columns + column);
  return cells;
}

function holds({ left, top, columns, rows }: Block, column: number, row: number): boolean {
  return column >= left && column < left + columns && row >= top && row < top + rows;
}

/** Whatever is drawn in a room is decoration. */
export function clearRoom(lattice: Lattice, looks: Uint8Array, { left, top, columns, rows }: Block): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const post = postAt(lattice, left + column, top + row);
      if (row > 0) looks[2 * post] = Look.Open;
      if (column > 0) looks[2 * post + 1] = Look.Open;
    }
  }
}
