import type { Size } from "../../image/picture";
import type { Point } from "../../maze/geometry";

/** One number for each pixel, row after row: a brightness, an amount of ink, a mask, a label or a distance. */
export interface Plane<Values = Uint8Array> extends Size {
  values: Values;
}

/** The pixels within a radius of a point, as indexes. The point's own comes first, however small the radius. */
export function pixelsRound({ width, height }: Size, point: Point, radius: number): number[] {
  const [x, y] = point.map(Math.round);
  const pixels = x >= 0 && y >= 0 && x < width && y < height ? [y * width + x] : [];
  const reach = Math.ceil(radius);
  for (let v = Math.max(0, y - reach); v <= Math.min(height - 1, y + reach); v++) {
    for (let u = Math.max(0, x - reach); u <= Math.min(width - 1, x + reach); u++) {
      if (Math.hypot(u - point[0], v - point[1]) <= radius) pixels.push(v * width + u);
    }
  }
  return pixels;
}

export function pointOf({ width }: Size, pixel: number): Point {
  return [pixel % width, Math.floor(pixel / width)];
}

export function nearestPixel({ width, height }: Size, point: Point): number {
  const x = Math.max(0, Math.min(width - 1, Math.round(point[0])));
  return Math.max(0, Math.min(height - 1, Math.round(point[1]))) * width + x;
}

/** A typed array's own `filter` takes many times as long. */
export function pixelsWhere(pixels: Int32Array, test: (pixel: number) => boolean): Int32Array {
  const kept = new Int32Array(pixels.length);
  let count = 0;
  for (let i = 0; i < pixels.length; i++) if (test(pixels[i])) kept[count++] = pixels[i];
  return kept.subarray(0, count);
}

export function setPixels(plane: Uint8Array, pixels: Int32Array, value: number): void {
  for (let i = 0; i < pixels.length; i++) plane[pixels[i]] = value;
}

/** Distances are in thirds of a pixel, so that a diagonal step is a whole number too. */
export const STEP = 3;

export type DistanceTransform = Plane<Uint16Array>;

/** How far each pixel is from the nearest one at or above a level, by a chamfer. The plane's rim counts as one. */
export function distanceTransform(
  { width, height, values: levels }: Plane<Float32Array | Uint8Array>,
  level: number,
): DistanceTransform {
  const values = new Uint16Array(levels.length);
  const sweep = (first: number, way: number) => {
    for (let y = 1, row = first; y < height - 1; y++, row += way * width) {
      for (let x = 1, at = row; x < width - 1; x++, at += way) {
        if (levels[at] >= level) continue;
        const behind = at - way * width;
        const straight = Math.min(values[at - way], values[behind]) + STEP;
        const nearest = Math.min(straight, Math.min(values[behind - 1], values[behind + 1]) + STEP + 1);
        if (way > 0 || nearest < values[at]) values[at] = nearest;
      }
    }
  };
  sweep(width + 1, 1);
  sweep(levels.length - width - 2, -1);
  return { width, height, values };
}

/** Whether a pixel lies between facing walls. Out of a corner the distance rises faster than this allows. */
export function isMedial({ width, values }: DistanceTransform, at: number): boolean {
  const here = values[at];
  return (
    Math.max(values[at - 1], values[at + 1], values[at - width], values[at + width]) <= here + 1 &&
    Math.max(values[at - width - 1], values[at - width + 1], values[at + width - 1], values[at + width + 1]) <= here + 2
  );
}
