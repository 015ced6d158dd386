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
  const { count, sources } = across;
  const from = sources[0] * channels;
  const blend = new Float32Array((sources[sources.length - 1] + 1) * channels);
  const planes = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    blend.fill(0, from);
    for (let tap = y * count; tap < (y + 1) * count; tap++) {
      if (down.weights[tap]) addRow(rowAt(down.sources[tap]), down.weights[tap], blend, from);
    }
    filterAcross(blend, channels, across, planes.subarray(y * width), width * height);
    if (down.isInside[y]) planes.set(across.isInside, (3 * height + y) * width);
  }
  return planes;
}

function addRow(row: Uint8Array, weight: number, blend: Float32Array, from: number): void {
  for (let i = from; i < blend.length; i++) blend[i] += weight * row[i];
}

/** Writes one row of each of the three colour planes, which lie `area` apart. */
function filterAcross(blend: Float32Array, channels: number, taps: Taps, into: Uint8Array, area: number): void {
  const { count, sources, weights } = taps;
  const nextChannel = channels >> 1;
  for (let x = 0, tap = 0; tap < sources.length; x++) {
    let red = 0.5;
    let green = 0.5;
    let blue = 0.5;
    for (const end = tap + count; tap < end; tap++) {
      const at = sources[tap] * channels;
      red += weights[tap] * blend[at];
      green += weights[tap] * blend[at + nextChannel];
      blue += weights[tap] * blend[at + 2 * nextChannel];
    }
    into[x] = red;
    into[area + x] = green;
    into[2 * area + x] = blue;
  }
}

type Taps = ReturnType<typeof tapsOf>;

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
    const firstPixel = Math.floor(centre - radius) + 1;
    const shareOf = (tap: number) => Math.max(0, radius - Math.abs(firstPixel + tap * stride - centre));
    let total = 0;
    for (let tap = 0; tap < count; tap++) total += shareOf(tap);
    for (let tap = 0; tap < count; tap++) {
      sources[i * count + tap] = Math.max(0, Math.min(limit - 1, firstPixel + tap * stride));
      weights[i * count + tap] = shareOf(tap) / total;
    }
    isInside[i] = +(centre >= -0.5 && centre < limit - 0.5);
  }
  return { count, sources, weights, isInside };
}
