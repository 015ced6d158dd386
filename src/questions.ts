// What a user can ask about a solution. Each answer searches a copy of the maze, so the solution stays as it is.
import type { Edit } from "./maze/edit";
import { ALGORITHM_NAMES, type Comparison, type Facts, type Replay } from "./maze/statistics";
import { scratchCopy } from "./search/chalk";
import { recordReplay } from "./search/replay";
import { type Errand, search } from "./search/search";
import { isOnlyRoute, survey } from "./search/survey";
import type { Solution } from "./solution";
import { startTimer } from "./stages";

/** Every algorithm between the solution's endpoints; nothing without them. */
export function compareAlgorithms(solution: Solution): Comparison[] {
  const errand = errandOf(solution);
  if (!errand) return [];
  const { maze, start, goal } = errand;
  const runs = ALGORITHM_NAMES.map((algorithm) => {
    const elapsed = startTimer();
    const finding = search({ ...errand, algorithm });
    const milliseconds = elapsed();
    const route = finding.status === "solved" ? finding.route : undefined;
    const trace = route && maze.geometry.trace(route, start, goal);
    const statistics = { ...finding.statistics, turns: trace?.turns };
    return {
      algorithm,
      status: finding.status,
      steps: trace?.steps,
      statistics,
      milliseconds,
      moves: route?.directions.length,
    };
  });
  const fewestMoves = runs.find(({ algorithm }) => algorithm === "bfs")?.moves;
  return runs.map(({ moves, ...run }) => ({ ...run, isShortest: moves !== undefined && moves === fewestMoves }));
}

export function replayOf(solution: Solution): Replay | undefined {
  const { picture, reading } = solution;
  const errand = errandOf(solution);
  const isWallAt = (x: number, y: number) => reading.isWallAt(x, y);
  return errand && recordReplay(errand, { width: picture.width, height: picture.height, isWallAt });
}

export function factsOf(solution: Solution): Facts | undefined {
  const { reading, outcome } = solution;
  if (outcome.status === "not-a-maze") return undefined;
  const maze = scratchCopy(reading.maze);
  const all = survey(maze, reading.openings, reading.centre?.cells);
  const onlyRoute =
    outcome.status === "solved" ? isOnlyRoute(maze, outcome.route, outcome.start, outcome.goal) : undefined;
  // Without cells of its own, a maze's dead ends and junctions depend on the scale at which it was read.
  return reading.reader === "corridors" ? { loops: all.loops, onlyRoute } : { ...all, onlyRoute };
}

/** For a solution with no route: the fewest and likeliest edits that would together give it one. */
export function likeliestFalseWalls({ reading, outcome }: Solution): Edit[] {
  const edit = outcome.status === "no-route" && reading.likeliestFalseWall(outcome.start, outcome.goal);
  return edit ? [edit] : [];
}

function errandOf({ reading, outcome }: Solution): Errand | undefined {
  if (!("statistics" in outcome)) return undefined;
  return {
    maze: scratchCopy(reading.maze),
    start: outcome.start,
    goal: outcome.goal,
    algorithm: outcome.statistics.algorithm,
  };
}
