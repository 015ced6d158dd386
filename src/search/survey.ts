import type { Place } from "../maze/geometry";
import { cellsOf, floorCellsOf, type Maze, Move } from "../maze/maze";
import type { Route } from "../maze/route";
import type { Facts } from "../maze/statistics";
import { NOT_FOUND, newTally } from "./algorithm";
import { Frontier } from "./breadth-first";
import { clearTargets, clearVisits, markTargets } from "./visits";

const MOVE_COUNTS = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);

/** Counts what the maze is made of. A gap in the outer wall is a way out, and a room is one cell however large. */
export function survey(
  maze: Maze,
  openings: Place[],
  room: number[] = [],
): Required<Omit<Facts, "onlyRoute" | "note">> {
  const { cells } = maze;
  const { regions, largest } = floodRegions(maze);
  const cellsWithMoves = countByMoves(cells);
  const passages = cellsWithMoves.reduce((sum, count, moves) => sum + count * moves, 0) / 2;
  const loops = passages - (cells.length - cellsWithMoves[0]) + regions - loopsWithin(room, maze);

  const movesOf = (cell: number) => MOVE_COUNTS[cells[cell] & Move.Any];
  for (const cell of new Set(openings.flatMap((opening) => opening.cells))) {
    cellsWithMoves[movesOf(cell)]--;
    cellsWithMoves[Math.min(4, movesOf(cell) + 1)]++;
  }
  if (room.length > 1) for (const cell of room) cellsWithMoves[movesOf(cell)]--;

  const unreachableCells = floorCellsOf(maze) - largest.size;
  return {
    perfect: loops === 0 && unreachableCells === 0,
    loops,
    cells: floorCellsOf(maze) - cells.subarray(maze.columns * maze.rows).filter((moves) => moves & Move.Any).length,
    unreachableCells,
    deadEnds: cellsWithMoves[1],
    junctions: cellsWithMoves[3] + cellsWithMoves[4],
  };
}

/**
 * Grows a breadth-first tree over each region that has a passage, and leaves the trees in the maze with their roots as
 * targets. The cells of a room are all roots of one tree.
 */
export function floodRegions(maze: Maze, room: number[] = []) {
  const { cells } = maze;
  const tally = newTally();
  const frontier = new Frontier({ maze, tally });
  let [regions, largest] = [0, { size: 1, root: 0 }];
  const flood = (roots: number[]) => {
    const before = tally.explored;
    for (const root of roots) frontier.seed(root);
    markTargets(maze, roots);
    frontier.spread();
    regions++;
    const size = tally.explored - before;
    if (size > largest.size) largest = { size, root: roots[0] };
  };
  clearVisits(maze);
  if (room.length) flood(room);
  const floorCells = floorCellsOf(maze);
  for (let cell = 0; cell < cells.length && tally.explored < floorCells; cell++)
    if (cells[cell] && cells[cell] <= Move.Any) flood([cell]);
  return { regions, largest };
}

/** How many cells have no move, one move, and so on. */
function countByMoves(cells: Uint8Array): number[] {
  const counts = new Int32Array(64);
  // Neighbours are often alike, and with a row of counts for each of four, one count need not wait for the last.
  for (let cell = 0; cell < cells.length; cell++) counts[((cell & 3) << 4) | (cells[cell] & Move.Any)]++;
  const byMoves = [0, 0, 0, 0, 0];
  for (const [bits, count] of counts.entries()) byMoves[MOVE_COUNTS[bits & Move.Any]] += count;
  return byMoves;
}

function loopsWithin(room: number[], maze: Maze): number {
  const inside = new Set(room);
  let passages = 0;
  for (const cell of room) {
    if (maze.cells[cell] & Move.East && inside.has(cell + 1)) passages++;
    if (maze.cells[cell] & Move.South && inside.has(cell + maze.columns)) passages++;
  }
  return room.length ? passages - room.length + 1 : 0;
}

/** A route is the only one unless some side passage leads back to it further on, or to the goal. */
export function isOnlyRoute(maze: Maze, route: Route, start: Place, goal: Place): boolean {
  const way = cellsOf(route, maze);
  clearVisits(maze);
  markTargets(maze, way);
  markTargets(maze, goal.cells);
  clearTargets(maze, start.cells);
  const frontier = new Frontier({ maze, tally: newTally() });
  for (const cell of start.cells) if (cell !== route.firstCell) frontier.seed(cell);
  return route.directions.every((direction, i) => {
    frontier.seed(way[i], ~(1 << direction));
    return frontier.spread() === NOT_FOUND;
  });
}
