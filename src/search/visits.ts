import { type Maze, Move, stepperOf } from "../maze/maze";
import type { Route } from "../maze/route";
import { PARENT_SHIFT, TARGET, VISITED } from "./visit-bits";

/** A queue packs a cell and a direction into 32 bits. */
const MOST_CELLS = 2 ** 30;

/** Fresh cells need no wiping, and on a giant maze that is worth knowing. */
const searched = new WeakSet<Uint8Array>();

/** Readies the maze for a search. Its visited bits then stay, as the record of what was explored, until the next one. */
export function clearVisits({ cells }: Maze): void {
  if (cells.length > MOST_CELLS) {
    throw new Error("A bitmap with rooms or uneven walls can be searched up to 32768 x 32768 pixels; crop this one.");
  }
  if (searched.has(cells)) wipe(cells, 0);
  searched.add(cells);
}

/** Readies the maze for a search that stops wherever the last one went. */
export function turnVisitsIntoTargets({ cells }: Maze): void {
  wipe(cells, VISITED);
}

/** Keeps each cell's moves, and the bit `kept` one place higher. */
function wipe(cells: Uint8Array, kept: number): void {
  const words = new Int32Array(cells.buffer, cells.byteOffset, cells.length >> 2);
  const [fourMoves, fourKept] = [Move.Any * 0x01010101, Math.imul(kept, 0x01010101)];
  for (let i = 0; i < words.length; i++) words[i] = (words[i] & fourMoves) | ((words[i] & fourKept) << 1);
  for (let i = 4 * words.length; i < cells.length; i++) cells[i] = (cells[i] & Move.Any) | ((cells[i] & kept) << 1);
}

/** The same maze with cells of its own, for a search that must leave the original's visited bits alone. */
export function scratchCopy(maze: Maze): Maze {
  const cells = maze.cells.slice();
  searched.add(cells);
  return { ...maze, cells };
}

export function markTargets({ cells }: Maze, targets: Iterable<number>): void {
  for (const cell of targets) cells[cell] |= TARGET;
}

export function clearTargets({ cells }: Maze, targets: Iterable<number>): void {
  for (const cell of targets) cells[cell] &= ~TARGET;
}

export function wasExplored({ cells }: Maze, cell: number): boolean {
  return (cells[cell] & VISITED) !== 0;
}

/** The direction back to the cell from which a visited one was entered. */
export function parentDirectionOf({ cells }: Pick<Maze, "cells">, cell: number): number {
  return ((cells[cell] >> PARENT_SHIFT) & 3) ^ 2;
}

/** Follows the parent bits from `last` back to a target, which is at most `longest` moves away. */
export function walkBack(maze: Maze, last: number, longest: number): Route {
  const { cells } = maze;
  const step = stepperOf(maze);
  // Filled from its end. Pages that are never touched cost no memory.
  const directions = new Uint8Array(longest);
  let first = longest;
  let cell = last;
  for (let bits = cells[cell]; bits < TARGET; bits = cells[cell]) {
    const direction = (bits >> PARENT_SHIFT) & 3;
    directions[--first] = direction;
    cell = step(cell, direction ^ 2);
  }
  return { firstCell: cell, lastCell: last, directions: directions.subarray(first) };
}
