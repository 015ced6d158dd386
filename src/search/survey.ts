import type { Place } from "../maze/geometry";
import { cellsOf, floorCellsOf, type Maze, Move } from "../maze/maze";
import type { Route } from "../maze/route";
import type { Facts } from "../maze/statistics";
import { NOT_FOUND } from "./algorithm";
import { clearTargets, markTargets, wipeChalk } from "./chalk";
import { Frontier } from "./frontier";

const MOVE_COUNTS = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);

/** Counts what the maze is made of. A gap in the outer wall is a way out, and a room is one cell however large. */
export function survey(
  maze: Maze,
  openings: Place[],
  room: number[] = [],
): Required<Omit<Facts, "onlyRoute" | "note">> {
  const { cells } = maze;
  wipeChalk(maze);
  const tally = { explored: 0, deadEnds: 0, backtracks: 0 };
  const frontier = new Frontier({ maze, tally });
  const cellsWithMoves = [0, 0, 0, 0, 0];
  let [regions, largestRegion] = [0, 1];
  for (let cell = 0; cell < cells.length; cell++) {
    const chalked = cells[cell];
    cellsWithMoves[MOVE_COUNTS[chalked & Move.Any]]++;
    if (chalked > Move.Any || !chalked) continue;
    tally.explored = 0;
    frontier.seed(cell);
    frontier.spread();
    regions++;
    largestRegion = Math.max(largestRegion, tally.explored);
  }
  const passages = cellsWithMoves.reduce((sum, count, moves) => sum + count * moves, 0) / 2;
  const loops = passages - (cells.length - cellsWithMoves[0]) + regions - loopsWithin(room, maze);

  const movesOf = (cell: number) => MOVE_COUNTS[cells[cell] & Move.Any];
  for (const cell of new Set(openings.flatMap((opening) => opening.cells))) {
    cellsWithMoves[movesOf(cell)]--;
    cellsWithMoves[Math.min(4, movesOf(cell) + 1)]++;
  }
  if (room.length > 1) for (const cell of room) cellsWithMoves[movesOf(cell)]--;

  const unreachableCells = floorCellsOf(maze) - largestRegion;
  return {
    perfect: loops === 0 && unreachableCells === 0,
    loops,
    cells: floorCellsOf(maze) - cells.subarray(maze.columns * maze.rows).filter((moves) => moves & Move.Any).length,
    unreachableCells,
    deadEnds: cellsWithMoves[1],
    junctions: cellsWithMoves[3] + cellsWithMoves[4],
  };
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
  wipeChalk(maze);
  markTargets(maze, way);
  markTargets(maze, goal.cells);
  clearTargets(maze, start.cells);
  const frontier = new Frontier({ maze, tally: { explored: 0, deadEnds: 0, backtracks: 0 } });
  for (const cell of start.cells) if (cell !== route.firstCell) frontier.seed(cell);
  return route.directions.every((direction, i) => {
    frontier.seed(way[i], ~(1 << direction));
    return frontier.spread() === NOT_FOUND;
  });
}
