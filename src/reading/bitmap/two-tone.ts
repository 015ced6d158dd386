import { type Bitmap, type Colour, chromaOf, colourAt, contrastOf, type Raster } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import type { Mark } from "../evidence";

export interface TwoTone {
  colours: [Colour, Colour];
  /** The picture with one of the two as its walls, and all other colours as floor. */
  withWalls(bit: number): Bitmap;
  marks: Mark[];
  /** Set where it has more colour than its marks: a solution, or speckle. */
  paint?: Bitmap;
  /** Some of that is pale, as at the edge of a smooth line, and could as well be a blurred wall. */
  hasPalePaint?: boolean;
}

/** Levels out of 255: between the two tones, and between the channels of paint. */
const LEAST_CONTRAST = 64;
/** Between the channels of pale paint. */
const LEAST_CHROMA = 32;
/** Among smooth lines, fewer pixels of one colour are a scrap of an edge. */
const FEWEST_SMOOTH_MARK_PIXELS = 9;
/** No mark has more pixels, and no picture more colours of paint. */
const [MOST_MARK_PIXELS, MOST_PAINTS] = [1 << 16, 16];

/** A picture that is two colours but for some vivid paint. A colour of paint that makes one compact dot is a mark. */
export function splitTwoTone(raster: Raster): TwoTone | undefined {
  const { width, height } = raster;
  const colours = twoTonesOf(raster);
  if (!colours) return undefined;
  const tolerance = toleranceOf(colours);
  const stride = (width + 7) >> 3;
  const [bits, painted] = [0, 1].map(() => new Uint8Array(stride * height));
  const paints: { colour: Colour; points: Point[] }[] = [];
  let hasPalePaint = false;
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const colour = colourAt(raster, pixel);
      let bit = +(colour === colours[1]);
      if (!(bit | +(colour === colours[0]))) {
        bit = +(contrastOf(colour, colours[1]) <= tolerance);
        if (!bit && contrastOf(colour, colours[0]) > tolerance) {
          const chroma = chromaOf(colour);
          if (chroma < LEAST_CHROMA) return undefined;
          if (chroma < LEAST_CONTRAST) hasPalePaint = true;
          else {
            const paint = paints.find((known) => contrastOf(known.colour, colour) < LEAST_CONTRAST);
            if (!paint && paints.push({ colour, points: [[x, y]] }) > MOST_PAINTS) return undefined;
            if (paint && paint.points.length < MOST_MARK_PIXELS) paint.points.push([x, y]);
          }
          painted[y * stride + (x >> 3)] |= 0x80 >> (x & 7);
        }
      }
      bits[y * stride + (x >> 3)] |= bit << (7 - (x & 7));
    }
  }
  const dots = paints
    .filter(({ points }) => !hasPalePaint || points.length >= FEWEST_SMOOTH_MARK_PIXELS)
    .map(({ colour, points }) => ({ at: middleOfDot(points), colour, certainty: 1 }));
  const marks = dots.filter((dot): dot is Mark => dot.at !== undefined);
  const bitmapOf = (bits: Uint8Array): Bitmap => ({ kind: "bitmap", width, height, bits, stride, colours });
  const withWalls = (bit: number) =>
    bitmapOf(bit || !(paints.length || hasPalePaint) ? bits : bits.map((byte, i) => byte | painted[i]));
  const paint = hasPalePaint || marks.length < dots.length ? bitmapOf(painted) : undefined;
  return { colours, withWalls, marks, paint, hasPalePaint };
}

/** Room for JPEG noise. */
function toleranceOf([first, second]: Colour[]): number {
  return contrastOf(first, second) / 4;
}

/** The commonest colour, and the commonest of those that stand out from it; nothing if a third tone is seen already. */
function twoTonesOf(raster: Raster): [Colour, Colour] | undefined {
  const counts = new Map<Colour, number>();
  for (let i = 0; i < 1024; i++) {
    // An irrational step cannot fall into step with the rows.
    const colour = colourAt(raster, Math.floor(((i * Math.SQRT2) % 1) * raster.width * raster.height));
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const [first, ...others] = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  const second = others.find((colour) => contrastOf(colour, first) >= LEAST_CONTRAST);
  if (second === undefined) return undefined;
  const tones: [Colour, Colour] = [first, second];
  const isThird = (colour: Colour) =>
    chromaOf(colour) < LEAST_CHROMA && tones.every((tone) => contrastOf(colour, tone) > toleranceOf(tones));
  return others.some(isThird) ? undefined : tones;
}

/** The pixel in the middle, if all lie about as near to it as those of a square would. */
function middleOfDot(points: Point[]): Point | undefined {
  const mean = (axis: number) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const middle: Point = [mean(0), mean(1)];
  if (points.length === MOST_MARK_PIXELS || points.some((point) => distance(point, middle) ** 2 > points.length))
    return undefined;
  return points.reduce((a, b) => (distance(b, middle) < distance(a, middle) ? b : a));
}
