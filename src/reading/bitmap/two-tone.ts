import { type Bitmap, type Colour, chromaOf, colourAt, contrastOf, type Raster } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import type { Mark } from "../evidence";

export interface TwoTone {
  colours: [Colour, Colour];
  /** The picture with one of the two as its walls, and all other colours as floor. */
  withWalls(bit: number): Bitmap;
  marks: Mark[];
  /** It has more colour than its marks: a solution, or speckle. */
  isPainted?: boolean;
}

/** Levels out of 255: between the two tones, and between the channels of paint. */
const LEAST_CONTRAST = 64;
/** No mark has more pixels, and no picture more colours of paint. */
const [MOST_MARK_PIXELS, MOST_PAINTS] = [1 << 16, 16];

/** A picture that is two colours but for some vivid paint. A colour of paint that makes one compact dot is a mark. */
export function splitTwoTone(raster: Raster): TwoTone | undefined {
  const { width, height } = raster;
  const colours = twoTonesOf(raster);
  if (!colours) return undefined;
  // Room for JPEG noise.
  const tolerance = contrastOf(colours[0], colours[1]) / 4;
  const stride = (width + 7) >> 3;
  const [bits, painted] = [0, 1].map(() => new Uint8Array(stride * height));
  const paints: { colour: Colour; points: Point[] }[] = [];
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const colour = colourAt(raster, pixel);
      let bit = +(colour === colours[1]);
      if (!(bit | +(colour === colours[0]))) {
        bit = +(contrastOf(colour, colours[1]) <= tolerance);
        if (!bit && contrastOf(colour, colours[0]) > tolerance) {
          const paint = paints.find((known) => contrastOf(known.colour, colour) < LEAST_CONTRAST);
          const isVivid = chromaOf(colour) >= LEAST_CONTRAST;
          if (!isVivid || (!paint && paints.push({ colour, points: [[x, y]] }) > MOST_PAINTS)) return undefined;
          if (paint && paint.points.length < MOST_MARK_PIXELS) paint.points.push([x, y]);
          painted[y * stride + (x >> 3)] |= 0x80 >> (x & 7);
        }
      }
      bits[y * stride + (x >> 3)] |= bit << (7 - (x & 7));
    }
  }
  const dots = paints.map(({ colour, points }) => ({ at: middleOfDot(points), colour, certainty: 1 }));
  const marks = dots.filter((dot): dot is Mark => dot.at !== undefined);
  const withWalls = (bit: number): Bitmap => {
    const floored = bit || !paints.length ? bits : bits.map((byte, i) => byte | painted[i]);
    return { kind: "bitmap", width, height, bits: floored, stride, colours };
  };
  return { colours, withWalls, marks, isPainted: marks.length < dots.length };
}

/** The commonest colour, and the commonest of those that stand out from it. */
function twoTonesOf(raster: Raster): [Colour, Colour] | undefined {
  const counts = new Map<Colour, number>();
  for (let i = 0; i < 1024; i++) {
    // An irrational step cannot fall into step with the rows.
    const colour = colourAt(raster, Math.floor(((i * Math.SQRT2) % 1) * raster.width * raster.height));
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const [first, ...others] = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  const second = others.find((colour) => contrastOf(colour, first) >= LEAST_CONTRAST);
  return second === undefined ? undefined : [first, second];
}

/** The pixel in the middle, if all lie about as near to it as those of a square would. */
function middleOfDot(points: Point[]): Point | undefined {
  const mean = (axis: number) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const middle: Point = [mean(0), mean(1)];
  if (points.length === MOST_MARK_PIXELS || points.some((point) => distance(point, middle) ** 2 > points.length))
    return undefined;
  return points.reduce((a, b) => (distance(b, middle) < distance(a, middle) ? b : a));
}
