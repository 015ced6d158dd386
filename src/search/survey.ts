import type { Place } from "../maze/geometry";
import { cellsOf, floorCellsOf, type Maze, Move } from "../maze/maze";
import type { Route } from "../maze/route";
import type { Facts } from "../maze/statistics";
import { NOT_FOUND, newTally } from "./algorithm";
import { Frontier } from "./breadth-first";
import { VISITED } from "./visit-bits";
import { clearTargets, clearVisits, markTargets, turnVisitsIntoTargets } from "./visits";

const MOVE_COUNTS = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);

/**
 * Counts what the maze is made of. A gap in the outer wall is a way out, and a room is one cell however large. If its
 * visited cells are all joined, `joined` is their number, and they are not flooded again.
 */
export function survey(
  maze: Maze,
  openings: Place[],
  room: number[] = [],
  joined = 0,
): Required<Omit<Facts, "onlyRoute" | "note">> {
  const { cells } = maze;
  const { regions, largest } = floodRegions(maze, [], joined);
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
 * targets. The cells of a room are all roots of one tree. The `joined` cells, as in `survey`, get no tree and no root.
 */
export function floodRegions(maze: Maze, room: number[], joined = 0) {
  const { cells } = maze;
  const tally = { ...newTally(), explored: joined };
  const frontier = new Frontier({ maze, tally });
  const known = { size: joined, root: 0 };
  let [regions, largest] = [joined ? 1 : 0, { size: 1, root: 0 }];
  const flood = (roots: number[]) => {
    const before = tally.explored;
    for (const root of roots) frontier.seed(root);
    markTargets(maze, roots);
    let meetings = 0;
    for (let met = frontier.spread(); met !== NOT_FOUND; met = frontier.spread(), meetings++) cells[met] &= ~VISITED;
    tally.explored -= meetings;
    const size = tally.explored - before;
    if (meetings) {
      known.size += size;
      return;
    }
    regions++;
    if (size > largest.size) largest = { size, root: roots[0] };
  };
  (joined ? turnVisitsIntoTargets : clearVisits)(maze);
  if (room.length) flood(room);
  const floorCells = floorCellsOf(maze);
  for (let cell = nextUnmarked(cells, 0); cell < cells.length; cell = nextUnmarked(cells, cell)) {
    flood([cell]);
    if (tally.explored === floorCells) break;
  }
  return { regions, largest: known.size > largest.size ? known : largest };
}

/** The first cell from here on that has moves and no marks. One comparison, since walls would defeat branch prediction. */
function nextUnmarked(cells: Uint8Array, from: number): number {
  let cell = from;
  while (cell < cells.length && ((cells[cell] - 1) & 0xff) >= Move.Any) cell++;
  return cell;
}

/** How many cells have no move, one move, and so on. */
function countByMoves(cells: Uint8Array): number[] {
  const byMoves = [0, 0, 0, 0, 0];
  const words = new Int32Array(cells.buffer, cells.byteOffset, cells.length >> 2);
  // Counting the moves of two cells at a time halves the work, and still fits the first cache.
  const pairs = new Int32Array(512);
  for (let i = 0; i < words.length; i++) {
    const moves = words[i] & (Move.Any * 0x01010101);
    const nibbles = moves | (moves >> 4);
    pairs[nibbles & 0xff]++;
    pairs[0x100 | ((nibbles >> 16) & 0xff)]++;
  }
  for (const [pair, count] of pairs.entries()) {
    for (const moves of [pair, pair >> 4]) byMoves[MOVE_COUNTS[moves & Move.Any]] += count;
  }
  for (const bits of cells.subarray(4 * words.length)) byMoves[MOVE_COUNTS[bits & Move.Any]]++;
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
