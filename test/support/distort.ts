// What a phone or a scanner does to a flat picture.
import type { Raster } from "../../src/image/picture";
import type { Point } from "../../src/maze/geometry";
import { seededRandom } from "./bitmaps";

export interface Camera {
  seed: number;
  /** In radians. */
  turn?: number;
  /** How much nearer one edge is than the middle, as a share. The seed picks the edge. */
  tilt?: number;
  /** How far the lens moves the frame's edge, as a share of its distance from the middle. */
  bend?: number;
  /** Pixels of the photo for each of the original. */
  zoom?: number;
  /** The share of the light that the darkest part loses. */
  shade?: number;
  /** How far a spot of glare whitens the picture, from 0 to 1. A sharp band across it has a third of that. */
  glare?: number;
  /** Passes of a 1-2-1 filter. */
  blur?: number;
  /** Standard deviation, in levels. */
  noise?: number;
}

const BACKDROP = [150, 140, 115];

/** Gives numbers from 0 up to 1. */
function seededShares(seed: number) {
  const below = seededRandom(seed);
  return () => below(1e6) / 1e6;
}

/** Gives the photo, and `moved`, which says where a point of the original lies on it. */
export function photograph(original: Raster, camera: Camera) {
  const { turn = 0, tilt = 0, bend = 0, zoom = 1, blur = 0 } = camera;
  const random = seededShares(camera.seed);
  const half = Math.max(original.width, original.height) / 2;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const side = Math.ceil(2 * half * zoom * (Math.abs(cos) + Math.abs(sin)) * (1.08 + 1.5 * tilt));
  const lean = 2 * Math.PI * random();
  const [leanX, leanY] = [(tilt * Math.cos(lean)) / half, (tilt * Math.sin(lean)) / half];

  function sourceOf(x: number, y: number): Point {
    const [dx, dy] = [x - side / 2, y - side / 2];
    const scale = (1 + (bend * (dx * dx + dy * dy)) / (side / 2) ** 2) / zoom;
    const [u, v] = [scale * (dx * cos + dy * sin), scale * (dy * cos - dx * sin)];
    const depth = 1 + u * leanX + v * leanY;
    return [original.width / 2 + u / depth, original.height / 2 + v / depth];
  }

  function moved([u, v]: Point): Point {
    let [x, y] = [side / 2, side / 2];
    for (let round = 0; round < 60; round++) {
      const [seenU, seenV] = sourceOf(x, y);
      x += (zoom / 2) * ((u - seenU) * cos - (v - seenV) * sin);
      y += (zoom / 2) * ((u - seenU) * sin + (v - seenV) * cos);
    }
    return [x, y];
  }

  const raster = warped(original, side, sourceOf);
  for (let pass = 0; pass < blur; pass++) soften(raster);
  relight(raster, camera, random);
  return { raster, moved };
}

/** Black or white, as a scanner app leaves a page: a low `level` thins the walls, and a high one thickens them. */
export function binarised({ width, height, channels, pixels }: Raster, level: number): Raster {
  const greys = new Uint8Array(width * height).map((_, i) => (pixels[i * channels] < level ? 0 : 255));
  return { kind: "raster", width, height, channels: 1, pixels: greys };
}

function warped({ width, height, channels, pixels }: Raster, side: number, sourceOf: (x: number, y: number) => Point) {
  const raster: Raster = {
    kind: "raster",
    width: side,
    height: side,
    channels,
    pixels: new Uint8Array(side * side * channels),
  };
  for (let y = 0, to = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const [u, v] = sourceOf(x, y);
      const isInside = u >= 0 && v >= 0 && u < width - 1 && v < height - 1;
      const [right, down] = [u - Math.floor(u), v - Math.floor(v)];
      for (let c = 0; c < channels; c++) {
        const above = (Math.floor(v) * width + Math.floor(u)) * channels + c;
        const below = above + width * channels;
        raster.pixels[to++] = isInside
          ? (1 - down) * ((1 - right) * pixels[above] + right * pixels[above + channels]) +
            down * ((1 - right) * pixels[below] + right * pixels[below + channels]) +
            0.5
          : BACKDROP[c];
      }
    }
  }
  return raster;
}

function soften({ width, channels, pixels }: Raster) {
  for (const step of [channels, width * channels]) {
    const sharp = pixels.slice();
    for (let i = step; i < pixels.length - step; i++)
      pixels[i] = (sharp[i - step] + 2 * sharp[i] + sharp[i + step] + 2) >> 2;
  }
}

function relight(
  { width, channels, pixels }: Raster,
  { shade = 0, glare = 0, noise = 0 }: Camera,
  random: () => number,
) {
  const [shadeX, shadeY, spotX, spotY, bandX] = Array.from({ length: 5 }, () => 0.25 + random() / 2);
  const slant = random() - 0.5;
  const clamped = new Uint8ClampedArray(pixels.buffer);
  for (let i = 0; i < pixels.length / channels; i++) {
    const [x, y] = [(i % width) / width, i / width / width];
    const light = 1 - shade * Math.exp(-((x - shadeX) ** 2 + (y - shadeY) ** 2) / 0.06);
    const band = Math.abs(x - bandX + slant * (y - 0.5)) < 0.05 ? glare / 3 : 0;
    const veil = 1 - (1 - band) * (1 - glare * Math.exp(-((x - spotX) ** 2 + (y - spotY) ** 2) / 0.008));
    const grain = noise * (random() + random() - 1) * Math.sqrt(6);
    for (let at = i * channels; at < (i + 1) * channels; at++)
      clamped[at] = pixels[at] * light * (1 - veil) + 250 * veil + grain;
  }
}
