import { documentReportOf } from "../documents/solve-document";
import { markingsOf, stretchesOf } from "../drawing/layers";
import { wallsMeantBy } from "../drawing/wall-marks";
import { COPY_EXTENSIONS } from "../files/outputs";
import { choicesOf, editAt, type MazeId, madeOn } from "../protocol/corrections";
import type { Answers, Scene } from "../protocol/to-page";
import { findFlaws } from "../search/flaws";
import { likeliestFalseWalls } from "../solving/questions";
import { type Report, reportOf } from "../solving/report";
import type { Solution } from "../solving/solution";
import type { Mazes } from "./mazes";
import type { Job } from "./messages";

/** About as many as a page with no graphics card strokes in half a frame. */
const MOST_CORNERS = 6000;
/** Cells of a loop, or cut off, that the page is given to draw. */
const MOST_FLAWS = 6000;

export async function sceneOf(job: Job, mazes: Mazes, wanted: MazeId): Promise<Scene | Report> {
  const { file, content, plan, routeColour } = job;
  const { listed, copy } = await mazes.solveAll(plan, routeColour);
  const summary = documentReportOf(
    file.name,
    listed.map(({ report }) => report),
  );
  if (!listed.length) return summary;
  // One that a correction has made into no maze stays in the list, so that this can be undone.
  const found = listed.filter(
    ({ id, report }) => report.status !== "not-a-maze" || madeOn(id, plan.corrections).length,
  );
  const maze = (found.find(({ id }) => id === wanted) ?? found.at(0) ?? listed[0]).id;
  const { solution, report } = (await mazes.solveOne(maze, plan)).answer;
  return {
    content,
    plan,
    summary: { ...summary, timings: solution.timings },
    mazes: found,
    copyExtension: copy && COPY_EXTENSIONS[copy.format],
    maze,
    choices: choicesOf(maze, plan),
    report: { ...reportOf(file.name, solution), steps: report.steps, unit: report.unit },
    ...drawingOf(solution),
  };
}

function drawingOf(solution: Solution) {
  const { picture, reading, outcome } = solution;
  const trace = "trace" in outcome ? outcome.trace : undefined;
  // Turns first, because a giant route's line is only made when it is asked for.
  const isShort = trace && trace.turns <= MOST_CORNERS && trace.line.length <= 2 * MOST_CORNERS;
  return {
    width: picture.width,
    height: picture.height,
    corridorWidth: reading.maze.geometry.corridorWidth,
    hasGrid: reading.grid !== undefined,
    hasTunnels: Boolean(reading.maze.ramps?.size),
    isOnePixel: trace?.forEachPixel !== undefined,
    // A copy, because a part of an array would take the whole of it along.
    lines: isShort ? stretchesOf(trace).map((line) => line.slice()) : undefined,
    markings: markingsOf(solution),
    doubts: "doubts" in outcome ? outcome.doubts : [],
  };
}

export function flawsIn({ reading }: Solution): Answers["flaws"] {
  const { maze } = reading;
  const centreOf = (cell: number) => maze.geometry.centreOf(cell);
  const isFloor = (cell: number) => {
    const [x, y] = centreOf(cell).map(Math.round);
    return maze.geometry.cellAt(x, y) === cell && !reading.isWallAt(x, y);
  };
  const { loop, cutOff } = findFlaws(maze, (reading.grid && reading.centre?.cells) ?? [], isFloor, MOST_FLAWS);
  // Only where cells are counted does it mean anything that some are cut off.
  const isCounted = reading.grid !== undefined || reading.quality === "exact";
  return { loop: loop.map(centreOf), cutOff: isCounted ? cutOff.map(centreOf) : [] };
}

export function suspectsIn(solution: Solution): Answers["suspects"] {
  const { outcome, reading } = solution;
  const falseWalls = likeliestFalseWalls(solution);
  const doubted = ("doubts" in outcome ? outcome.doubts : [])
    .filter(({ about }) => about === "wall")
    .map(({ at }) => editAt(at, "opposite", reading.maze.geometry.corridorWidth));
  return { falseWalls, walls: wallsMeantBy([...falseWalls, ...doubted], solution) };
}
