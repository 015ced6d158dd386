import type { Route } from "./route";

/** A position in the picture as displayed. Whole numbers are the centres of pixels. */
export type Point = [x: number, y: number];

/** A polyline's corners as x, y, x, y…, because a giant route has millions. */
export type Line = Float32Array;

/** Somewhere a route can begin or end: an opening, a mark, a room or a given point. */
export interface Place {
  at: Point;
  /** The route may leave from, or stop in, any of these. */
  cells: number[];
}

/** A route as it lies on the picture. */
export interface Trace {
  /** From the start's point to the goal's. */
  readonly line: Line;
  /** In a weave: the stretches of that line that are in view, between its tunnels. */
  aboveGround?: Line[];
  steps: number;
  turns: number;
  /** Where corridors are one pixel wide: visits each of the route's pixels, without making its line. */
  forEachPixel?(visit: (x: number, y: number) => void): void;
}

/** How a maze's cells lie on its picture. */
export interface Geometry {
  /** What `steps` counts. */
  unit: "pixel" | "cell";
  /** In pixels of the picture. */
  corridorWidth: number;
  centreOf(cell: number): Point;
  /** The cell that this pixel belongs to, or -1. It is called for every pixel of a layer, so it must be quick. */
  cellAt(x: number, y: number): number;
  /** Where cells lie in upright columns and rows: the column at each x and the row at each y, or -1. */
  axes?: () => { columnAt: Int32Array; rowAt: Int32Array };
  trace(route: Route, start: Place, goal: Place): Trace;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The point this share of the way from one to the other. */
export function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + share * (toX - x), y + share * (toY - y)];
}

/** A route's line, broken halfway between a corner above ground and one below. */
export function linesThrough(corners: { at: Point; isBelow?: boolean }[]): Pick<Trace, "line" | "aboveGround"> {
  const stretches: Point[][] = [[]];
  corners.forEach(({ at, isBelow = false }, i) => {
    const before = corners[Math.max(0, i - 1)];
    if (before.isBelow && !isBelow) stretches.push([]);
    const stretch = stretches[stretches.length - 1];
    if (isBelow !== Boolean(before.isBelow)) stretch.push(between(before.at, at, 0.5));
    if (!isBelow) stretch.push(at);
  });
  const lineOf = (points: Point[]) => Float32Array.from(points.flat());
  return { line: lineOf(corners.map(({ at }) => at)), aboveGround: stretches[1] && stretches.map(lineOf) };
}
