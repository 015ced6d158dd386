// A puzzle's solution, told in the terms of its page.
import type { Box } from "../image/crop";
import type { Line, Place, Point } from "../maze/geometry";
import { type MazeReport, reportOf } from "../solving/report";
import type { Outcome, Solution } from "../solving/solution";
import type { Answer, Page } from "./document";

/** For a puzzle that is its page's whole picture. */
export const unmoved = (point: Point) => point;

/** The outcome with every point moved from the puzzle's picture to its page. */
export function onPage({ puzzle: { toPage }, solution: { outcome } }: Answer): Outcome {
  if (toPage === unmoved) return outcome;
  const moved = <Thing extends Pick<Place, "at">>(thing: Thing) => ({ ...thing, at: toPage(thing.at) });
  if (!("statistics" in outcome)) {
    return { ...outcome, start: outcome.start && moved(outcome.start), goal: outcome.goal && moved(outcome.goal) };
  }
  const ends = { start: moved(outcome.start), goal: moved(outcome.goal) };
  if (!("trace" in outcome)) return { ...outcome, ...ends };
  const movedLine = (line: Line) => {
    const result = new Float32Array(line.length);
    for (let at = 0; at < line.length; at += 2) result.set(toPage([line[at], line[at + 1]]), at);
    return result;
  };
  const { line, aboveGround, steps, turns } = outcome.trace;
  return {
    ...outcome,
    ...ends,
    trace: { line: movedLine(line), aboveGround: aboveGround?.map(movedLine), steps, turns },
    repairs: outcome.repairs.map(toPage),
    doubts: outcome.doubts.map(moved),
  };
}

/** For what needs only a solution's points and size. Its reading is still that of the puzzle's own picture. */
export function outlineOnPage({ width, height }: Page, answer: Answer): Solution {
  return { ...answer.solution, picture: { ...answer.solution.picture, width, height }, outcome: onPage(answer) };
}

export function mazeReportOf(page: Page, answer: Answer): MazeReport {
  const { source, timings, ...report } = reportOf("", outlineOnPage(page, answer));
  const { countsCells, box } = answer.puzzle;
  const inCells = countsCells && report.cellSteps !== undefined && { steps: report.cellSteps, unit: "cell" as const };
  // An SVG that was not drawn whole cannot be said to be no maze.
  const isUnjudged = report.status === "not-a-maze" && page.picture?.undrawn?.length;
  return { ...report, ...inCells, ...(isUnjudged && { status: "error" }), page: page.number, box };
}

/** The first of those whose box is the largest. */
export function largestOf<Thing>(things: Thing[], boxOf: (thing: Thing) => Box | undefined): Thing {
  const areaOf = (thing: Thing) => {
    const [, , width = 0, height = 0] = boxOf(thing) ?? [];
    return width * height;
  };
  return things.reduce((largest, thing) => (areaOf(thing) > areaOf(largest) ? thing : largest));
}
