import { Move, stepperOf } from "../maze/maze";
import { deadEndCount, firstDirection, type Quest } from "./algorithm";
import { breadthFirst } from "./breadth-first";
import { VISITED } from "./visit-bits";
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

  let [deadEnds, filled] = [0, 0];
  for (let deadEnd = 0; deadEnd < cells.length; deadEnd++) {
    let open = cells[deadEnd];
    if (open > Move.Any || !deadEndCount(open)) continue;
    deadEnds++;
    for (let cell = deadEnd; deadEndCount(open); filled++) {
      cells[cell] |= VISITED;
      watcher?.enter(cell);
      watcher?.abandon?.(cell);
      const direction = firstDirection(open);
      cell = step(cell, direction);
      open = cells[cell] > Move.Any ? 0 : cells[cell] ^ (1 << (direction ^ 2));
      // Only at a junction is there any need to look at the neighbours.
      if (open & (open - 1)) open = unfilledMoves(cell);
    }
  }
  tally.deadEnds += deadEnds;
  tally.explored += filled;
}
