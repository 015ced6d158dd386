import type { Edit } from "../maze/edit";
import type { Point } from "../maze/geometry";
import type { AlgorithmName } from "../maze/statistics";
import type { Choices } from "../solving/solution";

/** A maze's page and its box there. The first page, read whole as one maze, has none. */
export type MazeId = string | undefined;

/** One thing that the user did, which one undo takes back. */
export interface Correction {
  /** Its points are those of this maze's own picture. */
  maze?: MazeId;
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
  /** The one to show. Where the file has none such, it is the first. */
  maze?: MazeId;
}

/** What decides how all the mazes of a file are solved. */
export type Plan = Pick<Wishes, "algorithm" | "corrections">;

/** What a click means: the wall at this point. */
export function editAt(point: Point, make: Edit["make"], corridorWidth: number): Edit {
  return { points: [point], radius: corridorWidth / 2, make };
}

export function madeOn(maze: MazeId, corrections: Correction[]): Correction[] {
  return corrections.filter((correction) => correction.maze === maze);
}

export function choicesOf(maze: MazeId, { algorithm, corrections: all }: Plan): Choices {
  const corrections = madeOn(maze, all);
  return {
    algorithm,
    start: corrections.findLast(({ start }) => start)?.start,
    goal: corrections.findLast(({ goal }) => goal)?.goal,
    edits: corrections.flatMap(({ edit }) => edit ?? []),
    swapped: corrections.filter(({ swap }) => swap).length % 2 === 1,
  };
}
