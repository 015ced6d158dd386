// What a user can ask about a solution. Each answer searches a copy of the maze, so the solution stays as it is.
import type { Edit } from "../maze/edit";
import { ALGORITHM_NAMES, type Comparison, type Facts, type Replay } from "../maze/statistics";
import { falseWalls } from "../reading/decide/edits";
import { recordReplay } from "../search/replay";
import { type Errand, search } from "../search/search";
import { isOnlyRoute, survey } from "../search/survey";
import { scratchCopy } from "../search/visits";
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
  const { picture, reading, outcome } = solution;
  const errand = errandOf(solution);
  const isWallAt = (x: number, y: number) => reading.isWallAt(x, y);
  const fromBothEnds = "statistics" in outcome ? outcome.statistics.fromBothEnds : undefined;
  return (
    errand && recordReplay({ ...errand, fromBothEnds }, { width: picture.width, height: picture.height, isWallAt })
  );
}

export function factsOf(solution: Solution): Facts | undefined {
  const { reading, outcome } = solution;
  if (outcome.status === "not-a-maze") return undefined;
  const maze = scratchCopy(reading.maze);
  const openings = reading.openings.filter(({ openness }) => openness > 0.5);
  const joined = "statistics" in outcome && outcome.statistics.fromBothEnds ? outcome.statistics.explored : 0;
  const all = survey(maze, openings, reading.grid && reading.centre?.cells, joined);
  const isCounted = reading.grid !== undefined || reading.quality === "exact";
  if (reading.unsure.some(({ openness, isSmudge }) => Math.abs(openness - 0.5) < 0.3 && !isSmudge)) {
    return {
      cells: isCounted ? all.cells : undefined,
      note: "Some walls are unclear in this picture, and the other facts hang on every wall.",
    };
  }
  // With no loop, two cells have one way between them, which spares a giant maze a second flood.
  const isTree = !all.loops && [outcome.start, outcome.goal].every((end) => end?.cells.length === 1) && !reading.centre;
  const onlyRoute =
    outcome.status === "solved" ? isTree || isOnlyRoute(maze, outcome.route, outcome.start, outcome.goal) : undefined;
  if (isCounted) return { ...all, onlyRoute };
  return { loops: all.loops, onlyRoute, note: "This maze is not on a rectangular grid, so it has no cells to count." };
}

/** For a solution with no route: the fewest and likeliest edits that would together give it one. */
export function likeliestFalseWalls({ reading, outcome }: Solution): Edit[] {
  if (outcome.status !== "no-route") return [];
  return falseWalls(reading, outcome.start, outcome.goal).map(({ points, radius, make }) => ({ points, radius, make }));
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
