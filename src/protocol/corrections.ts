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

export function choicesOf(algorithm: AlgorithmName, corrections: Correction[]): Choices {
  return {
    algorithm,
    start: corrections.findLast(({ start }) => start)?.start,
    goal: corrections.findLast(({ goal }) => goal)?.goal,
    edits: corrections.flatMap(({ edit }) => edit ?? []),
    swapped: corrections.filter(({ swap }) => swap).length % 2 === 1,
  };
}
