import { undrawnAdvice } from "../image/picture";
import type { Point } from "../maze/geometry";
import type { Facts, Statistics } from "../maze/statistics";
import type { Outcome, Solution } from "./solution";
import type { Timings } from "./stages";

/** What is told of one maze; docs/command-line.md describes each field. */
export interface MazeReport {
  status: Outcome["status"] | "error";
  message?: string;
  width?: number;
  height?: number;
  start?: Point;
  goal?: Point;
  steps?: number;
  unit?: "pixel" | "cell";
  cellSteps?: number;
  grid?: [columns: number, rows: number];
  repairs?: Point[];
  doubts?: Point[];
  facts?: Facts;
  statistics?: Statistics;
  page?: number;
  box?: [x: number, y: number, width: number, height: number];
  /** The route's corners, from the start to the goal. Only the library gives them. */
  route?: Point[];
}

/** What scripts and other extensions are told of a file. Where it has several mazes, it describes the largest. */
export interface Report extends MazeReport {
  source: string;
  output?: string;
  mazes?: MazeReport[];
  requirementMet?: boolean;
  timings?: Timings;
}

export function reportOf(source: string, { picture, reading, outcome, timings }: Solution): Report {
  const solved = "trace" in outcome ? outcome : undefined;
  return {
    source,
    status: outcome.status,
    message: messageOf(outcome, picture.undrawn),
    width: picture.width,
    height: picture.height,
    start: outcome.start && wholePixel(outcome.start.at),
    goal: outcome.goal && wholePixel(outcome.goal.at),
    steps: solved?.trace.steps,
    unit: solved && reading.maze.geometry.unit,
    cellSteps: reading.grid && solved?.route.directions.length,
    grid: reading.grid,
    repairs: solved?.repairs.map(wholePixel),
    doubts: outcome.status === "uncertain" ? outcome.doubts.map(({ at }) => wholePixel(at)) : undefined,
    statistics: "statistics" in outcome ? outcome.statistics : undefined,
    timings,
  };
}

/** Where part of a drawing is missing, that is the likelier cause of a failure. */
function messageOf({ status, message }: Outcome, undrawn: string[] = []): string | undefined {
  if (!message || !undrawn.length) return message;
  return status === "not-a-maze" ? undrawnAdvice(undrawn) : `${message} ${undrawnAdvice(undrawn)}`;
}

export function errorReport(source: string, error: unknown): Report {
  return { source, status: "error", message: error instanceof Error ? error.message : String(error) };
}

function wholePixel([x, y]: Point): Point {
  return [Math.round(x), Math.round(y)];
}
