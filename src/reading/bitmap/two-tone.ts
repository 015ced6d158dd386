import { type Bitmap, type Colour, colourAt, type Raster } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import { tintOf } from "../marks/tint";

export interface Dot {
  at: Point;
  colour: Colour;
}

const SAMPLES = 1024;
/** A prime, so that samples do not fall into step with the rows. */
const SAMPLE_STEP = 1_000_003;
/** How far a pixel may stray from its tone, as a share of the contrast between the two: room for JPEG noise. */
const TOLERANCE = 0.3;
/** Levels out of 255: between the two tones, and between the channels of a dot. */
const LEAST_CONTRAST = 64;
/** More coloured pixels or dots than this are a drawing, not marks. */
const MOST_DOT_SHARE = 0.05;
const MOST_DOT_PIXELS = 1 << 16;
const MOST_DOTS = 4;

/** A picture that is two colours but for a few coloured dots, as a bitmap and those dots. */
export function splitTwoTone(raster: Raster): { bitmap: Bitmap; dots: Dot[]; dotPixels: Point[] } | undefined {
  const { width, height } = raster;
  const colours = twoTonesOf(raster);
  if (!colours) return undefined;
  const tolerance = TOLERANCE * contrast(colours[0], colours[1]);
  const mostDotPixels = Math.min(MOST_DOT_PIXELS, MOST_DOT_SHARE * width * height);
  const stride = (width + 7) >> 3;
  const bits = new Uint8Array(stride * height);
  const coloured = new Set<number>();
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const colour = colourAt(raster, pixel);
      let bit = +(colour === colours[1]);
      if (!(bit | +(colour === colours[0]))) {
        bit = +(contrast(colour, colours[1]) <= tolerance);
        const isStray = !bit && contrast(colour, colours[0]) > tolerance;
        if (isStray && (!isVivid(colour) || coloured.add(pixel).size > mostDotPixels)) return undefined;
      }
      bits[y * stride + (x >> 3)] |= bit << (7 - (x & 7));
    }
  }
  const dotPixels = Array.from(coloured, (pixel) => pointAt(raster, pixel));
  const dots = gatherDots(raster, coloured);
  if (dots.length > MOST_DOTS) return undefined;
  return { bitmap: { kind: "bitmap", width, height, bits, stride, colours }, dots, dotPixels };
}

/** The commonest colour, and the commonest of those that stand out from it. */
function twoTonesOf(raster: Raster): [Colour, Colour] | undefined {
  const counts = new Map<Colour, number>();
  for (let i = 0; i < SAMPLES; i++) {
    const colour = colourAt(raster, (i * SAMPLE_STEP) % (raster.width * raster.height));
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const [first, ...others] = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  const second = others.find((colour) => contrast(colour, first) >= LEAST_CONTRAST);
  return second === undefined ? undefined : [first, second];
}

/** Takes the pixels out of the set, one patch of like colour at a time. */
function gatherDots(raster: Raster, pixels: Set<number>): Dot[] {
  const dots: Dot[] = [];
  for (const first of pixels) {
    const colour = colourAt(raster, first);
    const patch = [first];
    pixels.delete(first);
    for (const pixel of patch) {
      for (const next of [pixel + 1, pixel - 1, pixel + raster.width, pixel - raster.width]) {
        if (!pixels.has(next) || contrast(colourAt(raster, next), colour) >= LEAST_CONTRAST) continue;
        pixels.delete(next);
        patch.push(next);
      }
    }
    const points = patch.map((pixel) => pointAt(raster, pixel));
    const mean = (axis: number) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    const middle: Point = [mean(0), mean(1)];
    dots.push({ at: points.reduce((a, b) => (distance(b, middle) < distance(a, middle) ? b : a)), colour });
  }
  return dots;
}

function pointAt({ width }: Raster, pixel: number): Point {
  return [pixel % width, Math.floor(pixel / width)];
}

function contrast(a: Colour, b: Colour): number {
  const apart = (shift: number) => Math.abs(((a >> shift) & 0xff) - ((b >> shift) & 0xff));
  return Math.max(apart(16), apart(8), apart(0));
}

function isVivid(colour: Colour): boolean {
  return tintOf(colour) >= LEAST_CONTRAST;
}
