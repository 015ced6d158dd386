import { lightOf, type Picture, pixelAt } from "../../image/picture";
import type { Point } from "../../maze/geometry";

/** A small piece of a picture that is ruled like a grid. */
export interface Patch {
  luminance: Luminance;
  /** Where two grid lines cross, and the steps from there to the next crossings. */
  origin: Point;
  east: Point;
  south: Point;
  /** The side of a cell, in pixels. */
  pitch: number;
  /** Of a wall, in cells. */
  thickness: number;
  /** Between wall and floor, in levels of light. */
  contrast: number;
}

/** As shares of the local contrast: anything fainter than the first is paper grain, and from the second it is ink. */
export const [GRAIN, INK] = [0.2, 0.35];

/** A way of looking at a picture in which its walls are darker than its floor. */
export interface Luminance {
  picture: Picture;
  /** Whether a pixel's brightest channel stands for it, in which coloured pen fades, or its darkest. */
  byBrightest: boolean;
  /** Set where the walls are the lighter part. */
  negative: boolean;
  /** The light beyond the picture's edge, so that a wall right on that edge has floor on both sides. */
  outside: number;
}

/** Evenly spaced points on a picture: the first, and the step to the next. */
export interface Ray {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/**
 * Fills `lights` with the light, from 0 to 255, at the pixels nearest to a ray's points. The reader sees the picture
 * only like this, so a photo's size costs it nothing.
 */
export function sample(luminance: Luminance, ray: Ray, lights: Uint8Array): void {
  const { picture, byBrightest, outside } = luminance;
  const { width, height } = picture;
  const { dx, dy } = ray;
  const flip = luminance.negative ? 0xff : 0;
  for (let i = 0, x = ray.x + 0.5, y = ray.y + 0.5; i < lights.length; i++, x += dx, y += dy) {
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    lights[i] = isInside ? lightOf(pixelAt(picture, x | 0, y | 0), byBrightest) ^ flip : outside;
  }
}
