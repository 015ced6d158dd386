import { bitAt, channelsOf, type Picture, type Raster, type Size } from "../../image/picture";
import type { Plane } from "./plane";

/** A block is sampled at no more than this many rows and columns, so a giant picture costs no more than a photo. */
const SAMPLES = 4;

/** The mean of each `factor` x `factor` block. A part block at the right or the bottom counts as a whole one. */
export function shrunk(picture: Picture, factor: number): Raster {
  if (factor === 1 && picture.kind === "raster") return picture;
  const [width, height] = [Math.ceil(picture.width / factor), Math.ceil(picture.height / factor)];
  const count = Math.min(factor, SAMPLES);
  const sampled = (blocks: number, limit: number) =>
    Int32Array.from({ length: blocks * count }, (_, i) =>
      Math.min(limit - 1, Math.floor(((i + 0.5) * factor) / count)),
    );
  const [xs, ys] = [sampled(width, picture.width), sampled(height, picture.height)];
  const colours = picture.kind === "bitmap" ? picture.colours.map(channelsOf) : [];
  const channels =
    picture.kind === "raster" ? picture.channels : colours.every(([r, g, b]) => r === g && g === b) ? 1 : 3;
  const pixels = new Uint8Array(width * height * channels);
  const sums = new Int32Array(width * channels);
  const places = xs.map((_, i) => Math.floor(i / count) * channels);
  const share = 1 / (count * count);
  for (let y = 0; y < height; y++) {
    for (const row of ys.subarray(y * count, (y + 1) * count)) {
      if (picture.kind === "raster") addRow(picture, row, xs, places, sums);
      else
        for (let c = 0; c < channels; c++)
          for (let i = 0; i < xs.length; i++) sums[places[i] + c] += colours[bitAt(picture, xs[i], row)][c];
    }
    for (let i = 0; i < sums.length; i++) pixels[y * sums.length + i] = sums[i] * share + 0.5;
    sums.fill(0);
  }
  return { kind: "raster", width, height, channels, pixels };
}

function addRow(raster: Raster, y: number, xs: Int32Array, places: Int32Array, sums: Int32Array) {
  const { pixels, channels } = raster;
  const row = y * raster.width * channels;
  for (let i = 0; i < xs.length; i++) {
    const from = row + xs[i] * channels;
    const to = places[i];
    sums[to] += pixels[from];
    if (channels === 1) continue;
    sums[to + 1] += pixels[from + 1];
    sums[to + 2] += pixels[from + 2];
  }
}

/** Enlarges a plane `factor` times, blending linearly, and cuts it to `size`. */
export function stretched(plane: Plane, factor: number, { width, height }: Size): Plane {
  const values = new Uint8Array(width * height);
  const positionOf = (at: number, limit: number) => Math.min(limit - 1, Math.max(0, (at + 0.5) / factor - 0.5));
  // Positions are in 256ths, so that the loop over pixels stays in whole numbers.
  const xs = Int32Array.from({ length: width }, (_, x) => 256 * positionOf(x, plane.width));
  const blend = new Int32Array(plane.width + 1);
  for (let y = 0; y < height; y++) {
    const position = Math.floor(256 * positionOf(y, plane.height));
    const upper = (position >> 8) * plane.width;
    const lower = Math.min(upper + plane.width, plane.values.length - plane.width);
    const part = position & 255;
    for (let x = 0; x < plane.width; x++)
      blend[x] = plane.values[upper + x] * (256 - part) + plane.values[lower + x] * part;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const left = blend[xs[x] >> 8];
      values[at] = (256 * left + (blend[(xs[x] >> 8) + 1] - left) * (xs[x] & 255) + 0x8000) >> 16;
    }
  }
  return { width, height, values };
}

/** The greatest value of each `factor` x `factor` block, which keeps the thinnest line. */
export function pooled(plane: Plane, factor: number): Plane {
  if (factor === 1) return plane;
  const [width, height] = [Math.ceil(plane.width / factor), Math.ceil(plane.height / factor)];
  const values = new Uint8Array(width * height);
  const from = plane.values;
  for (let y = 0; y < plane.height; y++) {
    const end = (y + 1) * plane.width;
    for (let at = y * plane.width, block = Math.floor(y / factor) * width; at < end; block++) {
      let most = values[block];
      for (const stop = Math.min(end, at + factor); at < stop; at++) if (from[at] > most) most = from[at];
      values[block] = most;
    }
  }
  return { width, height, values };
}
