import type { Size } from "../../src/image/picture";
import type { Point } from "../../src/maze/geometry";

/** The nearest point of the picture. Tenths of a pixel are exact enough, and keep the stored corrections short. */
export function inside([x, y]: Point, { width, height }: Size): Point {
  const within = (value: number, side: number) => Math.round(10 * Math.min(Math.max(value, 0), side - 1)) / 10;
  return [within(x, width), within(y, height)];
}

/** The picture's nearest pixel. */
export function pixelAt(point: Point, picture: Size): Point {
  return inside(point, picture).map(Math.round) as Point;
}
