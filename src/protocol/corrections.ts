import type { Edit } from "../maze/edit";
import type { Point } from "../maze/geometry";
import type { AlgorithmName } from "../maze/statistics";
import type { Choices } from "../solution";

/** One thing that the user did, which one undo takes back. */
export interface Correction {
  start?: Point;
  goal?: Point;
  edit?: Edit;
  swap?: boolean;
}

/** What undo and redo work on. */
export interface History {
  corrections: Correction[];
  undone: Correction[];
}

export const NO_HISTORY: History = { corrections: [], undone: [] };

/** What the user wants of a panel. */
export interface Wishes extends History {
  algorithm: AlgorithmName;
  /** The fingerprint of the content that the corrections were made on. */
  content?: string;
}

/** What a click means: the wall at this point. */
export function editAt(point: Point, make: Edit["make"], corridorWidth: number): Edit {
  return { points: [point], radius: corridorWidth / 2, make };
}

export function choicesOf(algorithm: AlgorithmName, corrections: Correction[]): Choices {
  return {
    algorithm,
    start: corrections.findLast(({ start }) => start)?.start,
    goal: corrections.findLast(({ goal }) => goal)?.goal,
    edits: corrections.flatMap(({ edit }) => edit ?? []),
    swapped: corrections.filter(({ swap }) => swap).length % 2 === 1,
  };
}
