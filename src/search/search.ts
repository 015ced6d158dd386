import type { Place } from "../maze/geometry";
import { floorCellsOf, type Maze } from "../maze/maze";
import type { Route } from "../maze/route";
import type { AlgorithmName, Statistics } from "../maze/statistics";
import { GIANT_CELLS } from "../threads/partner";
import { aStar } from "./a-star";
import { type Algorithm, NOT_FOUND, newTally, type Watcher } from "./algorithm";
import { meetInTheMiddle } from "./both-ends";
import { breadthFirst } from "./breadth-first";
import { deadEndFill } from "./dead-end-fill";
import { depthFirst } from "./depth-first";
import { TARGET, VISITED } from "./visit-bits";
import { clearTargets, clearVisits, markTargets, walkBack } from "./visits";
import { wallFollower } from "./wall-follower";

/** A thorough algorithm fails only after visiting exactly what can be reached. */
const ALGORITHMS: Record<AlgorithmName, { run: Algorithm; thorough: boolean }> = {
  bfs: { run: breadthFirst, thorough: true },
  dfs: { run: depthFirst, thorough: true },
  astar: { run: aStar, thorough: true },
  "wall-follower": { run: wallFollower, thorough: false },
  "dead-end-fill": { run: deadEndFill, thorough: false },
};

export interface Errand {
  maze: Maze;
  start: Place;
  goal: Place;
  algorithm: AlgorithmName;
  fromBothEnds?: true;
}

export type Finding =
  | { status: "solved"; route: Route; statistics: Statistics }
  | { status: "no-route" | "gave-up"; statistics: Statistics };

/** Leaves the visited bits on what was explored or, where there is no route, on all that can be reached. */
export function search(errand: Errand): Finding {
  const met = suitsBothEnds(errand) ? attempt({ ...errand, fromBothEnds: true }) : undefined;
  const { route, statistics } = met?.route ? met : attempt(errand);
  if (route) return { status: "solved", route, statistics };
  if (ALGORITHMS[errand.algorithm].thorough || !attempt({ ...errand, algorithm: "bfs" }).route) {
    return { status: "no-route", statistics };
  }
  // The flood wiped the trail that shows why the algorithm gave up.
  return { status: "gave-up", statistics: attempt(errand).statistics };
}

function suitsBothEnds({ maze, start, goal, algorithm }: Errand): boolean {
  const isGiant = maze.cells.length >= GIANT_CELLS && !maze.ramps;
  return algorithm === "bfs" && isGiant && start.cells.length === 1 && goal.cells.length === 1;
}

/** One run of one algorithm. */
export function attempt(errand: Errand, watcher?: Watcher): { route?: Route; statistics: Statistics } {
  const { maze, start, goal, algorithm, fromBothEnds } = errand;
  const tally = newTally();
  clearVisits(maze);
  markTargets(maze, goal.cells);
  let last = start.cells.find((cell) => maze.cells[cell] & TARGET);
  if (last === undefined) {
    // A point far from any corridor has no cells, and leaves nothing to aim at or to follow.
    const { run } = ALGORITHMS[start.cells.length && goal.cells.length ? algorithm : "bfs"];
    last = (fromBothEnds ? meetInTheMiddle : run)({ maze, starts: start.cells, goals: goal.cells, tally, watcher });
  } else {
    maze.cells[last] |= VISITED;
    tally.explored = 1;
  }
  clearTargets(maze, goal.cells);
  markTargets(maze, start.cells);

  const { explored, deadEnds, backtracks } = tally;
  const cells = floorCellsOf(maze);
  return {
    route: last === NOT_FOUND ? undefined : walkBack(maze, last, explored),
    statistics: {
      algorithm,
      fromBothEnds,
      explored,
      cells,
      exploredShare: explored / cells,
      deadEndsMet: deadEnds,
      backtracks,
    },
  };
}
