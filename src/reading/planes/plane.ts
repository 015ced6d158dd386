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

export function nearestPixel({ width, height }: Size, [x, y]: Point): number {
  return Math.max(0, Math.min(height - 1, Math.round(y))) * width + Math.max(0, Math.min(width - 1, Math.round(x)));
}
