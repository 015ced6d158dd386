import { Move, stepperOf } from "../maze/maze";
import { deadEndCount, firstDirection, type Quest } from "./algorithm";
import { breadthFirst } from "./breadth-first";
import { TARGET, VISITED } from "./visit-bits";
import { clearTargets, markTargets } from "./visits";

/** Fills each dead end back to its junction. Only the route and any loops remain, and a flood picks a way there. */
export function deadEndFill(quest: Quest): number {
  markTargets(quest.maze, quest.starts);
  fillDeadEnds(quest);
  clearTargets(quest.maze, quest.starts);
  return breadthFirst(quest);
}

function fillDeadEnds({ maze, tally, watcher }: Quest): void {
  const { cells } = maze;
  const step = stepperOf(maze);
  const unfilledMoves = (cell: number) => {
    let open = cells[cell] & Move.Any;
    for (let left = open; left; left &= left - 1) {
      const direction = firstDirection(left);
      open ^= +((cells[step(cell, direction)] & VISITED) !== 0) << direction;
    }
    return open;
  };

  for (let deadEnd = 0; deadEnd < cells.length; deadEnd++) {
    if (cells[deadEnd] > Move.Any || !deadEndCount(cells[deadEnd])) continue;
    tally.deadEnds++;
    let cell = deadEnd;
    for (let open = unfilledMoves(cell); deadEndCount(open) && cells[cell] < TARGET; open = unfilledMoves(cell)) {
      cells[cell] |= VISITED;
      tally.explored++;
      watcher?.enter(cell);
      watcher?.abandon?.(cell);
      cell = step(cell, firstDirection(open));
    }
  }
}
