import { markingsOf, stretchesOf } from "../drawing/layers";
import { wallsMeantBy } from "../drawing/wall-marks";
import { editAt } from "../protocol/corrections";
import type { Answers, Scene } from "../protocol/scene";
import { likeliestFalseWalls } from "../questions";
import { reportOf } from "../report";
import type { Solution } from "../solution";
import type { Job } from "./messages";

/** About as many as a page with no graphics card strokes in half a frame. */
const MOST_CORNERS = 6000;

export function sceneOf({ file, content, choices }: Job, solution: Solution): Scene {
  const { picture, reading, outcome } = solution;
  const trace = "trace" in outcome ? outcome.trace : undefined;
  // Turns first, because a giant route's line is only made when it is asked for.
  const isShort = trace && trace.turns <= MOST_CORNERS && trace.line.length <= 2 * MOST_CORNERS;
  return {
    content,
    choices,
    report: reportOf(file.name, solution),
    width: picture.width,
    height: picture.height,
    corridorWidth: reading.maze.geometry.corridorWidth,
    hasGrid: reading.grid !== undefined,
    isOnePixel: trace?.forEachPixel !== undefined,
    // A copy, because a part of an array would take the whole of it along.
    lines: isShort ? stretchesOf(trace).map((line) => line.slice()) : undefined,
    markings: markingsOf(solution),
    doubts: "doubts" in outcome ? outcome.doubts : [],
  };
}

export function suspectsIn(solution: Solution): Answers["suspects"] {
  const { outcome, reading } = solution;
  const falseWalls = likeliestFalseWalls(solution);
  const doubted = ("doubts" in outcome ? outcome.doubts : [])
    .filter(({ about }) => about === "wall")
    .map(({ at }) => editAt(at, "opposite", reading.maze.geometry.corridorWidth));
  return { falseWalls, walls: wallsMeantBy([...falseWalls, ...doubted], solution) };
}
