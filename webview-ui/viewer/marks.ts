// What the page draws over the tiles, in the picture's own coordinates.
import { hexOf, MARK_COLOURS, RING, routeColourOf, routeDashesOf, routeWidthOf } from "../../src/drawing/style";
import type { Run } from "../../src/drawing/wall-marks";
import type { Colour } from "../../src/image/picture";
import type { Edit } from "../../src/maze/edit";
import { middleOf } from "../../src/maze/edit";
import type { Line, Point } from "../../src/maze/geometry";
import type { Answers, Scene } from "../../src/protocol/to-page";
import { answerTo, showsFlaws } from "../questions";
import { layersOf, type State } from "../state";
import type { Camera } from "./camera";

/** Screen pixels below which a line, a ring or a marked wall would get lost. */
const LEAST = { line: 2, ringRadius: 12, wall: 4 };
const RING_LINE = 3;
/** From close up a bold route would hide what it crosses: it stays this many screen pixels, or this share of a corridor. */
const CLOSE_UP = { line: 6, share: 0.3 };
/** Shows where a black or white picture ends on a background of the same colour. */
const EDGE_COLOUR = "#80808080";
/** A suspect wall is only tinted, since the user has to judge what lies beneath. */
const SUSPECT_ALPHA = "90";
/** Of a corridor: wide enough to show on both sides of the route. */
const FLAW_SHARE = 0.7;

export function drawMarks(context: CanvasRenderingContext2D, scene: Scene, state: State, camera: Camera): void {
  const pixel = 1 / camera.scale;
  const ring = ([x, y]: Point, colour: Colour) => {
    context.beginPath();
    context.arc(x, y, ringRadiusOf(scene, camera), 0, 2 * Math.PI);
    stroke(context, "#fff", (RING_LINE + 2) * pixel);
    stroke(context, hexOf(colour), RING_LINE * pixel);
  };

  context.beginPath();
  context.rect(-0.5 - pixel / 2, -0.5 - pixel / 2, scene.width + pixel, scene.height + pixel);
  stroke(context, EDGE_COLOUR, pixel);

  const suspects = answerTo("suspects", state);
  fillWalls(context, suspects?.walls ?? [], hexOf(MARK_COLOURS.doubt) + SUSPECT_ALPHA, pixel);
  for (const { colour, walls } of scene.markings) fillWalls(context, walls, hexOf(colour), pixel);
  if (state.draft?.edit) drawStroke(context, state.draft.edit, pixel);
  const flaws = showsFlaws(state) ? answerTo("flaws", state) : undefined;
  if (flaws) {
    drawFlaws(context, flaws, Math.max(FLAW_SHARE * scene.corridorWidth, LEAST.wall * pixel));
    // In a dense maze the marks alone would be lost.
    const kinds = scene.corridorWidth < LEAST.ringRadius * pixel ? (["loop", "cutOff"] as const) : [];
    for (const kind of kinds) for (const at of flaws[kind].slice(0, 1)) ring(at, MARK_COLOURS[kind]);
  }
  if (layersOf(state).includes("route")) {
    for (const { colour, rings } of scene.markings) for (const at of rings) ring(at, colour);
    if (state.status) drawRoute(context, scene, state.status.routeColour, camera);
  }
  for (const edit of suspects?.falseWalls ?? []) ring(middleOf(edit), MARK_COLOURS.doubt);
}

/** In the picture's pixels. */
export function ringRadiusOf({ corridorWidth }: Scene, camera: Camera): number {
  return Math.max(RING.tightest * corridorWidth, LEAST.ringRadius / camera.scale);
}

function drawRoute(context: CanvasRenderingContext2D, scene: Scene, colour: Colour, camera: Camera): void {
  const { lines = [], isOnePixel, corridorWidth, report } = scene;
  const pixel = 1 / camera.scale;
  const closeUp = isOnePixel ? 1 : Math.max(CLOSE_UP.line * pixel, CLOSE_UP.share * corridorWidth);
  const width = Math.max(Math.min(routeWidthOf(scene, corridorWidth), closeUp), LEAST.line * pixel);
  context.lineCap = isOnePixel ? "square" : "round";
  context.lineJoin = isOnePixel ? "miter" : "round";
  context.setLineDash(routeDashesOf(report.status, width) ?? []);
  context.beginPath();
  for (const line of lines) traceVisible(context, line, camera, width);
  stroke(context, hexOf(routeColourOf(report.status, colour)), width);
  context.setLineDash([]);
}

function drawFlaws(context: CanvasRenderingContext2D, { loop, cutOff }: Answers["flaws"], width: number): void {
  context.beginPath();
  for (const point of loop) context.lineTo(...point);
  context.lineCap = context.lineJoin = "round";
  stroke(context, hexOf(MARK_COLOURS.loop), width);
  context.beginPath();
  for (const [x, y] of cutOff) context.rect(x - width / 2, y - width / 2, width, width);
  context.fillStyle = hexOf(MARK_COLOURS.cutOff);
  context.fill();
}

function fillWalls(context: CanvasRenderingContext2D, walls: Run[], colour: string, pixel: number): void {
  const side = Math.max(1, LEAST.wall * pixel);
  context.beginPath();
  for (const [x, y, length] of walls) context.rect(x - side / 2, y - side / 2, length - 1 + side, side);
  context.fillStyle = colour;
  context.fill();
}

/** A brush stroke that is still being painted. */
function drawStroke(context: CanvasRenderingContext2D, { points, radius, make }: Edit, pixel: number): void {
  context.beginPath();
  context.moveTo(...points[0]);
  for (const point of points) context.lineTo(...point);
  // A line of no length is not drawn at all.
  context.lineTo(points[points.length - 1][0] + pixel / 8, points[points.length - 1][1]);
  context.lineCap = context.lineJoin = "round";
  const colour = make === "wall" ? MARK_COLOURS.closed : MARK_COLOURS.opened;
  stroke(context, hexOf(colour), Math.max(2 * radius, LEAST.wall * pixel));
}

/** Leaves out what is off the screen, which the canvas would otherwise outline before it clips it. */
function traceVisible(context: CanvasRenderingContext2D, line: Line, camera: Camera, margin: number): void {
  const [left, top] = camera.toPicture([0, 0]);
  const [right, bottom] = camera.toPicture([camera.screen.width, camera.screen.height]);
  const meets = (from: number, to: number, low: number, high: number) =>
    Math.max(from, to) >= low - margin && Math.min(from, to) <= high + margin;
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
