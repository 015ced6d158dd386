import type { Plane } from "../planes/plane";
import { WALL } from "./ink";

/** Clearance is the distance to the nearest wall in thirds of a pixel, so that a diagonal step is a whole number too. */
export const STEP = 3;
const DIAGONAL = 4;
const FAR = 0x3fff;

export type Clearance = Plane<Uint16Array>;

/** The width in pixels of a passage with this clearance along its middle. */
export function widthAt(clearance: number): number {
  return (2 * clearance) / STEP - 0.5;
}

export function clearanceOf({ width, height, values: ink }: Plane): Clearance {
  const values = new Uint16Array(ink.length).fill(FAR);
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1, end = at + width - 2; at < end; at++) {
      const above = at - width;
      values[at] =
        ink[at] >= WALL
          ? 0
          : Math.min(
              Math.min(values[at - 1], values[above]) + STEP,
              Math.min(values[above - 1], values[above + 1]) + DIAGONAL,
            );
    }
  }
  for (let y = height - 2; y > 0; y--) {
    for (let at = (y + 1) * width - 2, end = y * width; at > end; at--) {
      if (!values[at]) continue;
      const below = at + width;
      const straight = Math.min(values[at + 1], values[below]) + STEP;
      values[at] = Math.min(values[at], straight, Math.min(values[below - 1], values[below + 1]) + DIAGONAL);
    }
  }
  return { width, height, values };
}

/** Whether a pixel lies between facing walls. Out of a corner clearance rises faster than this allows. */
export function isMidway({ width, values }: Clearance, at: number): boolean {
  const here = values[at];
  return (
    Math.max(values[at - 1], values[at + 1], values[at - width], values[at + width]) <= here + 1 &&
    Math.max(values[at - width - 1], values[at - width + 1], values[at + width - 1], values[at + width + 1]) <= here + 2
  );
}
