import { Move, stepperOf } from "../maze/maze";
import { deadEndCount, firstDirection, NOT_FOUND, type Quest } from "./algorithm";
import { PARENT_SHIFT, TARGET, VISITED } from "./visit-bits";
import { wasExplored } from "./visits";

/** Takes the first untried passage at each choice and retreats from dead ends. The parent bits are its only stack. */
export function depthFirst(quest: Quest): number {
  for (const start of quest.starts) {
    const found = wasExplored(quest.maze, start) ? NOT_FOUND : exploreFrom(start, quest);
    if (found !== NOT_FOUND) return found;
  }
  return NOT_FOUND;
}

function exploreFrom(start: number, { maze, tally, watcher }: Quest): number {
  const { cells } = maze;
  const step = stepperOf(maze);
  let cell = start;
  let untried = cells[cell] & Move.Any;
  cells[cell] |= VISITED;
  tally.explored++;
  watcher?.enter(cell);
  for (;;) {
    if (untried) {
      const direction = firstDirection(untried);
      const next = step(cell, direction);
      const moves = cells[next];
      untried &= untried - 1;
      if (moves & VISITED) continue;
      cell = next;
      cells[cell] = moves | VISITED | (direction << PARENT_SHIFT);
      tally.explored++;
      watcher?.enter(cell);
      if (moves & TARGET) return cell;
      tally.deadEnds += deadEndCount(moves);
      untried = moves & ~(1 << (direction ^ 2));
    } else {
      if (cell === start) return NOT_FOUND;
      watcher?.abandon?.(cell);
      tally.backtracks++;
      const direction = (cells[cell] >> PARENT_SHIFT) & 3;
      cell = step(cell, direction ^ 2);
      // Passages are tried in order, so only those after the one just left remain.
      untried = cells[cell] & Move.Any & (-2 << direction);
    }
  }
}
