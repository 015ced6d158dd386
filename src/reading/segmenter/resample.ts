import { pixelRowsOf } from "../../image/convert";
import type { Picture, Size } from "../../image/picture";

/** A region of interest at a working scale. It may reach beyond the picture. */
export interface Window extends Size {
  /** Its corner, in pixels from the picture's corner. */
  left: number;
  top: number;
  /** Pixels of the picture to one of the window's. */
  step: number;
}

/** Each way. A wider filter skips pixels, so that a giant picture costs no more than a photo. */
const MOST_TAPS = 8;

/** The window as four planes: red, green, blue, and 1 wherever the picture is. Beyond it, its edge is repeated. */
export function resample(picture: Picture, { left, top, step, width, height }: Window): Uint8Array {
  const { channels, rowAt } = pixelRowsOf(picture);
  const across = tapsOf(left, step, width, picture.width);
  const down = tapsOf(top, step, height, picture.height);
  const { count, sources, weights } = across;
  const [from, to] = [sources[0] * channels, (sources[sources.length - 1] + 1) * channels];
  const blend = new Float32Array(to);
  const planes = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    blend.fill(0, from);
    for (let tap = y * count; tap < (y + 1) * count; tap++) {
      const row = rowAt(down.sources[tap]);
      const weight = down.weights[tap];
      for (let i = from; i < to; i++) blend[i] += weight * row[i];
    }
    for (let plane = 0; plane < 3; plane++) {
      const channel = plane % channels;
      for (let x = 0, tap = 0, at = (plane * height + y) * width; x < width; x++, at++) {
        let sum = 0.5;
        for (const end = tap + count; tap < end; tap++) sum += weights[tap] * blend[sources[tap] * channels + channel];
        planes[at] = sum;
      }
    }
    if (down.isInside[y]) planes.set(across.isInside, (3 * height + y) * width);
  }
  return planes;
}

/** A triangle filter along one axis: for each pixel of the window, `count` pixels of the picture and their weights. */
function tapsOf(first: number, step: number, length: number, limit: number) {
  const radius = Math.max(1, 0.75 * step);
  const stride = Math.ceil((2 * radius) / MOST_TAPS);
  const count = Math.ceil((2 * radius) / stride);
  const sources = new Int32Array(length * count);
  const weights = new Float32Array(length * count);
  const isInside = new Uint8Array(length);
  for (let i = 0; i < length; i++) {
    const centre = first + (i + 0.5) * step - 0.5;
    const pixels = Array.from({ length: count }, (_, tap) => Math.floor(centre - radius) + 1 + tap * stride);
    const shares = pixels.map((pixel) => Math.max(0, radius - Math.abs(pixel - centre)));
    const total = shares.reduce((a, b) => a + b);
    for (let tap = 0; tap < count; tap++) {
      sources[i * count + tap] = Math.max(0, Math.min(limit - 1, pixels[tap]));
      weights[i * count + tap] = shares[tap] / total;
    }
    isInside[i] = +(centre >= -0.5 && centre < limit - 0.5);
  }
  return { count, sources, weights, isInside };
}
