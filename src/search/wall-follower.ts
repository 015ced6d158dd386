import { type Maze, Move, stepperOf } from "../maze/maze";
import { deadEndCount, NOT_FOUND, type Quest } from "./algorithm";
import { PARENT_SHIFT, TARGET, VISITED } from "./visit-bits";

/** For each set of moves and heading: the first open way of right, ahead, left and back. */
const RIGHT_HAND_TURN = Uint8Array.from({ length: 64 }, (_, index) => {
  const [moves, heading] = [index >> 2, index & 3];
  return [1, 0, 3, 2].map((turn) => (heading + turn) & 3).find((way) => moves & (1 << way)) ?? heading;
});

/** Keeps its right hand on the wall, and stops when that brings it back to where it began. */
export function wallFollower({ maze, starts: [start], tally, watcher }: Quest): number {
  const { cells } = maze;
  const next = stepperOf(maze);
  let cell = start;
  cells[cell] |= VISITED;
  tally.explored++;
  watcher?.enter(cell);
  if (!(cells[cell] & Move.Any)) return NOT_FOUND;

  const step = (direction: number) => {
    const from = cell;
    cell = next(cell, direction);
    const moves = cells[cell];
    if (!(moves & VISITED)) {
      cells[cell] = moves | VISITED | (direction << PARENT_SHIFT);
      tally.explored++;
      tally.deadEnds += moves & TARGET ? 0 : deadEndCount(moves);
      watcher?.enter(cell);
    } else if (from !== start && ((cells[from] >> PARENT_SHIFT) & 3) === (direction ^ 2)) {
      tally.backtracks++;
      watcher?.abandon?.(from);
    }
    return (moves & TARGET) !== 0;
  };
  const turn = (heading: number) => RIGHT_HAND_TURN[((cells[cell] & Move.Any) << 2) | heading];

  // It walks to a wall first, towards the nearest edge: at an entrance, that puts its hand on the outer wall.
  const outward = towardsNearestEdge(start, maze);
  while (cells[cell] & (1 << outward)) if (step(outward)) return cell;

  const firstCell = cell;
  const firstHeading = turn((outward + 3) & 3);
  let heading = firstHeading;
  do {
    if (step(heading)) return cell;
    heading = turn(heading);
  } while (cell !== firstCell || heading !== firstHeading);
  return NOT_FOUND;
}

function towardsNearestEdge(cell: number, { columns, rows }: Maze): number {
  const [x, y] = [cell % columns, Math.floor(cell / columns)];
  const distances = [columns - 1 - x, rows - 1 - y, x, y];
  return distances.indexOf(Math.min(...distances));
}
