import type { Plane } from "./plane";

/** Distances are in thirds of a pixel, so that a diagonal step is a whole number too. */
export const STEP = 3;

export type Distances = Plane<Uint16Array>;

/** How far each pixel is from the nearest one at or above a level, by a chamfer. The plane's rim counts as one. */
export function distanceTransform(
  { width, height, values: levels }: Plane<Float32Array | Uint8Array>,
  level: number,
): Distances {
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
export function isMedial({ width, values }: Distances, at: number): boolean {
  const here = values[at];
  return (
    Math.max(values[at - 1], values[at + 1], values[at - width], values[at + width]) <= here + 1 &&
    Math.max(values[at - width - 1], values[at - width + 1], values[at + width - 1], values[at + width + 1]) <= here + 2
  );
}
