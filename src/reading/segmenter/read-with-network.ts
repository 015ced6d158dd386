import type { Picture } from "../../image/picture";
import type { Evidence, Hypothesis } from "../evidence";
import { pixelsWhere } from "../planes/plane";
import { corridorEvidence } from "./corridors";
import { fitLattice } from "./fit-lattice";
import { locate, look, polarityOf, type Segmentation, withRegion } from "./locate";
import { marksIn, withBlemishes } from "./marks";
import { STRIDE, segment } from "./network";
import { resample } from "./resample";

/** The share of a maze's pixels that may be undecided: in a clear picture, and in any maze. */
const UNDECIDED = { clear: 0.03, most: 0.25 };
/** The share of a maze's pixels that may look somewhat like the outside. */
const MOST_HAZE = 0.33;
/** By how much two looks must differ on a pixel to need a third. A wall's edge may shift between them. */
const DISPUTE = { wall: 0.8, rare: 0.4 };
/** With more gaps than this there is no outer wall: the picture is noise or a texture. */
const MOST_GAPS = 60;
/** In pixels, over all the looks at one maze. */
const MOST_LOOKED_AT = 1_000_000;

/** Reads any picture of a maze: as cells if a grid fits what the network sees, and otherwise as corridors. */
export async function readWithNetwork(picture: Picture): Promise<Hypothesis | undefined> {
  const first = await locate(picture);
  if (!first) return undefined;
  const polarity = polarityOf(first);
  const read = async (hint: number) => {
    // The first look had no hint, and without one thick walls may be read one way here and the other way there.
    const isSettled = hint === polarity && undecidedShare(first) < UNDECIDED.clear;
    const hinted = isSettled ? first : await look(picture, first.window, hint);
    // Most pictures can be read only one way, whatever the hint.
    if (!hinted || (polarityOf(hinted) === -hint && hint !== polarity) || !qualityOf(hinted)) return undefined;
    const seen = await consensus(picture, hinted, hint);
    const quality = seen && qualityOf(seen);
    return quality && evidenceOf(picture, seen, quality);
  };
  // Looking again at a large picture takes seconds, and a hint seldom saves one.
  if (first.maps.wall.length > MOST_LOOKED_AT && !qualityOf(first)) return undefined;
  const evidence = await read(polarity);
  if (evidence) return { evidence, opposite: () => read(-polarity) };
  const turned = await read(-polarity);
  return turned && { evidence: turned, opposite: () => undefined };
}

/** Averages looks at several scales and both ways up, so that where they differ a passage is unsure. */
async function consensus(picture: Picture, first: Segmentation, hint: number) {
  const { window, planes, pitch } = first;
  const { width, height } = window;
  const area = width * height;
  if (area >= MOST_LOOKED_AT) return first;
  const maps = structuredClone(first.maps);
  // A fine maze gains more from a closer look, and a coarse one from a wider.
  const zooms = (pitch < 22 ? [1.25, 0.85, 1] : [0.78, 1.2, 0.62]).filter((_, i) => (i + 2) * area < MOST_LOOKED_AT);
  for (const [i, zoom] of (zooms.length ? zooms : [1]).entries()) {
    const [across, down] = [width, height].map((side) => STRIDE * Math.ceil((zoom * side) / STRIDE));
    const other = { ...window, step: window.step / zoom, width: across, height: down };
    const opinion = await segment(resample(picture, other), other, hint, i % 2 === 0);
    const columns = Int32Array.from({ length: width }, (_, x) => (x + 0.5) * zoom);
    let disputed = 0;
    for (const name of ["outside", "wall", "floor", "mark", "tunnel"] as const) {
      const limit = name === "mark" || name === "tunnel" ? DISPUTE.rare : name === "wall" ? DISPUTE.wall : 1;
      for (let y = 0; y < height; y++) {
        const values = opinion[name].subarray(Math.floor((y + 0.5) * zoom) * across);
        disputed += averageIn(values, columns, maps[name].subarray(y * width), i + 2, limit);
      }
    }
    if (!disputed) break;
  }

  return withRegion(window, planes, maps);
}

/** Takes a row of one more look into the means of so many. Gives how many values were further from them than `limit`. */
function averageIn(values: Float32Array, columns: Int32Array, means: Float32Array, looks: number, limit: number) {
  let disputed = 0;
  for (let x = 0; x < columns.length; x++) {
    const difference = values[columns[x]] - means[x];
    means[x] += difference / looks;
    disputed += +(Math.abs(difference) > limit);
  }
  return disputed;
}

/** Pixels that are neither wall nor floor, apart from those on the slope from one to the other. */
function undecidedShare({ maps: { wall, floor, width }, region, pitch }: Segmentation): number {
  const reach = Math.ceil(pitch / 10);
  const isSlope = (pixel: number, step: number) => Math.abs(wall[pixel + step] - wall[pixel - step]) > 0.5;
  const isUndecided = (pixel: number) =>
    Math.min(wall[pixel], 2 * floor[pixel]) > 0.2 &&
    wall[pixel] < 0.8 &&
    !isSlope(pixel, reach) &&
    !isSlope(pixel, reach * width);
  return pixelsWhere(region.pixels, isUndecided).length / region.pixels.length;
}

/** Nothing if it is illegible. */
function qualityOf(seen: Segmentation): Evidence["quality"] | undefined {
  const hazy = pixelsWhere(seen.region.pixels, (pixel) => seen.maps.outside[pixel] > 0.2).length;
  const undecided = undecidedShare(seen);
  if (undecided >= UNDECIDED.most || hazy / seen.region.pixels.length >= MOST_HAZE) return undefined;
  return undecided < UNDECIDED.clear ? "clear" : "murky";
}

function evidenceOf(picture: Picture, seen: Segmentation, quality: Evidence["quality"]): Evidence | undefined {
  const marks = marksIn(seen);
  const evidence =
    fitLattice(picture, seen, quality, marks) ?? corridorEvidence(withBlemishes(seen, marks), quality, marks);
  return evidence.grid || evidence.gaps.length <= MOST_GAPS ? evidence : undefined;
}
