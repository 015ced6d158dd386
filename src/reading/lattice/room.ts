import { type Component, componentsOf } from "../planes/components";
import { type Block, edgeOf, type Lattice, postAt, rimOf } from "./lattice";

type Bounds = Pick<Component, "left" | "top" | "right" | "bottom">;

/** The least share of a room's posts that are free of walls, and of its rim that is wall. Its logo may look like walls. */
const MOSTLY = 0.65;

/** The walled room in the middle of the maze, if it has one. */
export function findRoom(lattice: Lattice, isWall: (edge: number) => boolean): Block | undefined {
  const { columns, rows } = lattice;
  const values = new Uint8Array(lattice.xs.length);
  for (let row = 1; row < rows; row++) {
    for (let post = postAt(lattice, 1, row); post < postAt(lattice, columns, row); post++) {
      const isHeld =
        isWall(2 * post) || isWall(2 * post + 1) || isWall(2 * post - 2) || isWall(2 * (post - columns) - 1);
      values[post] = isHeld ? 0 : 1;
    }
  }

  const free = componentsOf({ width: columns + 1, height: rows + 1 }, (post) => values[post] === 1);
  const posts = free.find(({ left, top, right, bottom }) => spans(left, right, columns) && spans(top, bottom, rows));
  // A maze with loops has lone free posts anywhere, so one of those in the middle is only a room if it is the only one.
  if (!posts || (posts.pixels.length < 4 && free.length > 1)) return undefined;
  const { left, top, right, bottom } = trimmed(posts, (column, row) => values[postAt(lattice, column, row)]);
  const [across, down] = [right - left + 1, bottom - top + 1];
  const room = { left: left - 1, top: top - 1, columns: across + 1, rows: down + 1 };
  const rim = rimOf(lattice, room);
  const walls = rim.filter(({ cell, direction }) => isWall(edgeOf(lattice, cell, direction)));
  return posts.pixels.length >= MOSTLY * across * down && walls.length >= MOSTLY * rim.length ? room : undefined;
}

/** A blot on the room's wall hides a post or two, which must not take the room past that wall. */
function trimmed({ left, top, right, bottom }: Bounds, isFree: (column: number, row: number) => number): Bounds {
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

/** Whatever is drawn in a room is decoration. */
export function clearRoom(lattice: Lattice, openness: Float32Array, { left, top, columns, rows }: Block): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const post = postAt(lattice, left + column, top + row);
      if (row > 0) openness[2 * post] = 1;
      if (column > 0) openness[2 * post + 1] = 1;
    }
  }
}
