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

/** Dead ends are looked for in so many cells at a time and then filled side by side, so that no step waits for the last. */
const SWEEP = 1024;

/** The choices are made by arithmetic, because branches here would be mispredicted. */
function fillDeadEnds({ maze, tally, watcher }: Quest): void {
  const { cells } = maze;
  const step = stepperOf(maze);
  /** The moves that lead to no filled cell. A target keeps its mark, and so is never a dead end. */
  const open = cells.slice();
  const isDeadEnd = Uint8Array.from({ length: 256 }, (_, bits) => (bits > Move.Any ? 0 : deadEndCount(bits)));
  const tips = new Int32Array(SWEEP + 1);

  /** Fills the tips, and gives the number of new ones that this makes. */
  const fillTips = (count: number) => {
    let made = 0;
    for (let i = 0; i < count; i++) {
      const cell = tips[i];
      const moves = open[cell];
      open[cell] = 0;
      cells[cell] |= VISITED;
      watcher?.enter(cell);
      watcher?.abandon?.(cell);
      // Two tips have met.
      if (!moves) continue;
      const direction = firstDirection(moves);
      const next = step(cell, direction);
      const left = open[next] ^ (1 << (direction ^ 2));
      open[next] = left;
      tips[made] = next;
      made += isDeadEnd[left];
    }
    return made;
  };

  const findTips = (first: number, end: number) => {
    let count = 0;
    for (let cell = first; cell < end; cell++) {
      tips[count] = cell;
      count += isDeadEnd[cells[cell]];
    }
    return count;
  };

  for (let first = 0; first < cells.length; first += SWEEP) {
    let count = findTips(first, Math.min(cells.length, first + SWEEP));
    tally.deadEnds += count;
    for (; count; count = fillTips(count)) tally.explored += count;
  }
}
