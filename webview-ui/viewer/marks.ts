// What the page draws over the tiles, in the picture's own coordinates.
import { hexOf, REPAIR_COLOUR, ringOf, routeWidthOf, WALL_TINT } from "../../src/drawing/style";
import type { Edit } from "../../src/maze/edit";
import type { Line, Point } from "../../src/maze/geometry";
import type { Scene } from "../../src/protocol/scene";
import { answerTo } from "../questions";
import { layersOf, type State } from "../state";
import type { Camera } from "./camera";

/** Screen pixels below which a line or a ring would get lost. */
const LEAST = { line: 2, ringRadius: 12 };
/** Screen pixels above which a ring's line only hides the maze. */
const WIDEST_RING_LINE = 5;
/** From close up a bold route would hide what it crosses: it stays this many screen pixels, or this share of a corridor. */
const CLOSE_UP = { line: 6, share: 0.3 };
/** Shows where a black or white picture ends on a background of the same colour. */
const EDGE_COLOUR = "#80808080";
const SUSPECT_COLOUR = "#ff8c00";
const EDIT_COLOURS = { wall: hexOf(WALL_TINT.colour), floor: "#00b3a4", opposite: "#00b3a4" };

export function drawMarks(context: CanvasRenderingContext2D, scene: Scene, state: State, camera: Camera): void {
  const pixel = 1 / camera.scale;
  const ring = ([x, y]: Point, colour: string, dashed = false) => {
    const { radius, width } = ringOf(scene.corridorWidth);
    const line = Math.min(Math.max(width, LEAST.line * pixel), WIDEST_RING_LINE * pixel);
    context.beginPath();
    context.arc(x, y, Math.max(radius, LEAST.ringRadius * pixel), 0, 2 * Math.PI);
    stroke(context, "#fff", line + 2 * pixel);
    context.setLineDash(dashed ? [3 * line, 2 * line] : []);
    stroke(context, colour, line);
    context.setLineDash([]);
  };

  context.beginPath();
  context.rect(-0.5 - pixel / 2, -0.5 - pixel / 2, scene.width + pixel, scene.height + pixel);
  stroke(context, EDGE_COLOUR, pixel);

  for (const { edit } of [...state.kept.corrections, state.draft ?? {}]) if (edit) drawEdit(context, edit, pixel);
  if (layersOf(state).includes("route")) {
    if (scene.line && state.status) {
      context.lineCap = scene.isOnePixel ? "square" : "round";
      context.lineJoin = scene.isOnePixel ? "miter" : "round";
      const closeUp = scene.isOnePixel ? 1 : Math.max(CLOSE_UP.line * pixel, CLOSE_UP.share * scene.corridorWidth);
      const width = Math.max(Math.min(routeWidthOf(scene, scene.corridorWidth), closeUp), LEAST.line * pixel);
      traceVisible(context, scene.line, camera, width);
      stroke(context, hexOf(state.status.routeColour), width);
    }
    for (const at of scene.report.repairs ?? []) ring(at, hexOf(REPAIR_COLOUR));
  }
  const falseWall = answerTo("falseWall", state)?.[0];
  context.lineCap = "butt";
  if (falseWall) ring(middleOf(falseWall), SUSPECT_COLOUR, true);
}

export function middleOf({ points }: Edit): Point {
  return points[points.length >> 1];
}

/** The picture is never changed, so this is all that shows where the user has changed its walls. */
function drawEdit(context: CanvasRenderingContext2D, { points, radius, make }: Edit, pixel: number): void {
  context.beginPath();
  context.moveTo(...points[0]);
  for (const point of points) context.lineTo(...point);
  // A line of no length is not drawn at all.
  context.lineTo(points[points.length - 1][0] + pixel / 8, points[points.length - 1][1]);
  context.lineCap = context.lineJoin = "round";
  stroke(context, `${EDIT_COLOURS[make]}b0`, Math.max(2 * radius, 3 * LEAST.line * pixel));
}

/** Leaves out what is off the screen, which the canvas would otherwise outline before it clips it. */
function traceVisible(context: CanvasRenderingContext2D, line: Line, camera: Camera, margin: number): void {
  const [left, top] = camera.toPicture([0, 0]);
  const [right, bottom] = camera.toPicture([camera.screen.width, camera.screen.height]);
  const meets = (from: number, to: number, low: number, high: number) =>
    Math.max(from, to) >= low - margin && Math.min(from, to) <= high + margin;
  context.beginPath();
  for (let at = 2, joined = false; at < line.length; at += 2) {
    const visible = meets(line[at - 2], line[at], left, right) && meets(line[at - 1], line[at + 1], top, bottom);
    if (visible && !joined) context.moveTo(line[at - 2], line[at - 1]);
    if (visible) context.lineTo(line[at], line[at + 1]);
    joined = visible;
  }
}

function stroke(context: CanvasRenderingContext2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}
