import { type Colour, channelsOf, type Raster } from "../../image/picture";
import type { Box } from "../planes/box";
import type { Plane } from "../planes/plane";

/** Tint (0 to 255) that noise and uneven light stay under. */
const FAINT = 18;
const HUES = 24;
/** The box is cut into this many tiles each way, to see how widely a hue is spread. */
const TILES = 16;
/** A hue found in this many tiles belongs to the walls or the floor: no pair of marks covers so much. */
const WIDESPREAD = 26;
/** Where this many hues are widespread at this tint, the walls are of every colour and none is a mark. */
const RAINBOW = { hues: 5, tint: 50 };
/** How many times stronger than its widespread use a hue must be to stand out. */
const STANDS_OUT = 1.4;
/** Shade takes the paper's colour towards grey, and light takes it this many times further from grey. */
const PAPER_RANGE = 1.3;
/** How many pixels each way are sampled for the paper's colour. */
const SAMPLES = 24;

/** In degrees: red is 0, green 120 and blue 240. */
export function hueOf(colour: Colour): number {
  const [r, g, b] = channelsOf(colour);
  return angleOf(rednessOf(r, g, b), greennessOf(g, b));
}

/** How far a colour is from grey, 0 to 255. */
export function tintOf(colour: Colour): number {
  const [r, g, b] = channelsOf(colour);
  return Math.hypot(rednessOf(r, g, b), greennessOf(g, b));
}

export function hueGap(a: number, b: number): number {
  return 180 - Math.abs(180 - Math.abs(a - b));
}

/** Each pixel's tint (its distance from the paper's colour) where its hue is rare in `box`, and 0 elsewhere. */
export function standingOut(raster: Raster, box: Box): Plane | undefined {
  const { pixels } = raster;
  const [width, height] = [box.right - box.left + 1, box.bottom - box.top + 1];
  const [paperU, paperV] = paperOf(raster, box);
  const perPaper = 1 / (paperU * paperU + paperV * paperV + 1);
  const values = new Uint8Array(width * height);
  const hues = new Uint8Array(width * height);
  const strongest = new Uint8Array(HUES * TILES * TILES);
  let isTinted = false;
  for (let y = 0; y < height; y++) {
    const tileRow = Math.floor((y * TILES) / height) * TILES;
    for (let x = 0, from = 3 * ((box.top + y) * raster.width + box.left); x < width; x++, from += 3) {
      const r = pixels[from];
      const g = pixels[from + 1];
      const b = pixels[from + 2];
      if (r === g && g === b) continue;
      let u = rednessOf(r, g, b);
      let v = greennessOf(g, b);
      const paper = Math.min(PAPER_RANGE, Math.max(0, (u * paperU + v * paperV) * perPaper));
      u -= paper * paperU;
      v -= paper * paperV;
      if (u * u + v * v < FAINT * FAINT) continue;
      const tint = Math.min(255, Math.sqrt(u * u + v * v));
      const hue = Math.floor((angleOf(u, v) * HUES) / 360);
      const tile = hue * TILES * TILES + tileRow + Math.floor((x * TILES) / width);
      values[y * width + x] = tint;
      hues[y * width + x] = hue;
      strongest[tile] = Math.max(strongest[tile], tint);
      isTinted = true;
    }
  }
  if (!isTinted) return undefined;

  const usual = Array.from({ length: HUES }, (_, hue) => {
    const tiles = strongest.subarray(hue * TILES * TILES, (hue + 1) * TILES * TILES);
    return tiles.sort()[tiles.length - WIDESPREAD];
  });
  if (usual.filter((tint) => tint >= RAINBOW.tint).length >= RAINBOW.hues) return undefined;
  const least = usual.map(
    (tint, hue) => STANDS_OUT * Math.max(tint, usual[(hue + 1) % HUES], usual[(hue + HUES - 1) % HUES]),
  );
  for (let at = 0; at < values.length; at++) if (values[at] <= least[hues[at]]) values[at] = 0;
  return { width, height, values };
}

/** The box's median colour, brightness aside. */
function paperOf({ pixels, width }: Raster, { left, top, right, bottom }: Box): [number, number] {
  const us = new Float32Array(SAMPLES * SAMPLES);
  const vs = new Float32Array(SAMPLES * SAMPLES);
  for (let i = 0; i < us.length; i++) {
    const x = Math.round(left + ((right - left) * (i % SAMPLES)) / SAMPLES);
    const at = 3 * (Math.round(top + ((bottom - top) * i) / us.length) * width + x);
    us[i] = rednessOf(pixels[at], pixels[at + 1], pixels[at + 2]);
    vs[i] = greennessOf(pixels[at + 1], pixels[at + 2]);
  }
  return [us.sort()[us.length >> 1], vs.sort()[vs.length >> 1]];
}

/** Redness and greenness are the two axes of the colour wheel. */
function rednessOf(r: number, g: number, b: number): number {
  return r - (g + b) / 2;
}

function greennessOf(g: number, b: number): number {
  return ((g - b) * Math.sqrt(3)) / 2;
}

function angleOf(u: number, v: number): number {
  return ((Math.atan2(v, u) * 180) / Math.PI + 360) % 360;
}
