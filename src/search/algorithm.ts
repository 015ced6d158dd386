import type { Maze } from "../maze/maze";

/** Is told of a search's every step. */
export interface Watcher {
  enter: (cell: number) => void;
  /** The cell turned out to be a wrong turn. */
  abandon?: (cell: number) => void;
}

export interface Tally {
  explored: number;
  deadEnds: number;
  /** Moves back out of a wrong turn. */
  backtracks: number;
}

export function newTally(): Tally {
  return { explored: 0, deadEnds: 0, backtracks: 0 };
}

/** One search's task. The goal's cells are already marked as targets. */
export interface Quest {
  maze: Maze;
  starts: number[];
  goals: number[];
  tally: Tally;
  watcher?: Watcher;
}

export const NOT_FOUND = -1;

/** Marks every cell that it visits with the move that led there, and gives the goal cell that it reached. */
export type Algorithm = (quest: Quest) => number;

/** 1 if these moves are a single way out, else 0: a shift, because a branch here would be mispredicted. */
export function deadEndCount(moves: number): number {
  return (0b1_0001_0110 >> moves) & 1;
}

/** The direction of the lowest move in a set. */
export function firstDirection(moves: number): number {
  return 31 - Math.clz32(moves & -moves);
}
