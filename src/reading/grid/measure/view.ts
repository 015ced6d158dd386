import { lightOf, type Picture, pixelAt } from "../../../image/picture";

/** A way of looking at a picture in which its walls are darker than its floor. */
export interface View {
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
export function sample(view: View, ray: Ray, lights: Uint8Array): void {
  const { picture, byBrightest, outside } = view;
  const { width, height } = picture;
  const { dx, dy } = ray;
  const flip = view.negative ? 0xff : 0;
  for (let i = 0, x = ray.x + 0.5, y = ray.y + 0.5; i < lights.length; i++, x += dx, y += dy) {
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    lights[i] = isInside ? lightOf(pixelAt(picture, x | 0, y | 0), byBrightest) ^ flip : outside;
  }
}
