import { chromaOf, type Picture } from "../../image/picture";
import type { Evidence, Hypothesis, Mark } from "../evidence";
import { type Component, componentsOf } from "../planes/components";
import { pixelsRound } from "../planes/plane";
import { corridorEvidence } from "./corridors";
import { fitLattice } from "./fit-lattice";
import { locate, polarityOf, type Segmentation, toPicture, withRegion } from "./locate";
import { STRIDE, segment } from "./network";
import { resample } from "./resample";

/** The share of a maze's pixels that may be neither plainly wall nor plainly not: in a clear picture, and in any maze. */
const UNDECIDED = { clear: 0.13, most: 0.33 };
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
    const seen = await consensus(picture, first, hint, isSettled);
    return seen && evidenceOf(picture, seen);
  };
  const evidence = await read(polarity);
  if (evidence) return { evidence, opposite: () => read(-polarity) };
  const turned = await read(-polarity);
  return turned && { evidence: turned, opposite: () => undefined };
}

/** Averages looks at several scales and both ways up, so that where they differ a passage is unsure. */
async function consensus(picture: Picture, first: Segmentation, hint: number, countsFirst: boolean) {
  const { window, planes, pitch } = first;
  const { width, height } = window;
  const area = width * height;
  const maps = countsFirst ? structuredClone(first.maps) : await segment(planes, window, hint);
  // A fine maze gains more from a closer look, and a coarse one from a wider.
  const zooms = (pitch < 22 ? [1.25, 0.85, 1] : [0.78, 1.2, 0.62]).filter((_, i) => (i + 2) * area < MOST_LOOKED_AT);
  for (const [i, zoom] of (zooms.length ? zooms : area < MOST_LOOKED_AT ? [1] : []).entries()) {
    const [across, down] = [width, height].map((side) => STRIDE * Math.ceil((zoom * side) / STRIDE));
    const other = { ...window, step: window.step / zoom, width: across, height: down };
    const opinion = await segment(resample(picture, other), other, hint, i % 2 === 0);
    const columns = Int32Array.from({ length: width }, (_, x) => (x + 0.5) * zoom);
    for (const name of ["outside", "wall", "floor", "mark", "tunnel"] as const) {
      const [means, values] = [maps[name], opinion[name]];
      for (let y = 0, at = 0; y < height; y++) {
        const row = Math.floor((y + 0.5) * zoom) * across;
        for (let x = 0; x < width; x++, at++) means[at] += (values[row + columns[x]] - means[at]) / (i + 2);
      }
    }
  }
  return withRegion(window, planes, maps);
}

function undecidedShare({ maps, region }: Segmentation): number {
  let count = 0;
  for (const pixel of region.pixels) count += +(Math.abs(maps.wall[pixel] - 0.5) < 0.3);
  return count / region.pixels.length;
}

function evidenceOf(picture: Picture, seen: Segmentation): Evidence | undefined {
  const undecided = undecidedShare(seen);
  const hazy = seen.region.pixels.filter((pixel) => seen.maps.outside[pixel] > 0.2).length / seen.region.pixels.length;
  if (Math.max(undecided, hazy) > UNDECIDED.most) return undefined;
  const quality = undecided < UNDECIDED.clear ? "clear" : "murky";
  const marks = componentsOf(seen.maps, (pixel) => seen.maps.mark[pixel] > 0.2).map((blob) => markOf(blob, seen));
  const evidence = fitLattice(picture, seen, quality, marks) ?? corridorEvidence(seen, quality, marks);
  return evidence.grid || evidence.gaps.length <= MOST_GAPS ? evidence : undefined;
}

/** A mark's colour is that of its most colourful pixel. */
function markOf({ pixels, centre }: Component, { maps, planes, window, pitch }: Segmentation): Mark {
  const area = maps.width * maps.height;
  const colours = pixelsRound(maps, centre, pitch / 4).map(
    (at) => (planes[at] << 16) | (planes[area + at] << 8) | planes[2 * area + at],
  );
  return {
    at: toPicture(window, centre),
    colour: colours.reduce((a, b) => (chromaOf(b) > chromaOf(a) ? b : a)),
    certainty: pixels.reduce((most, pixel) => Math.max(most, maps.mark[pixel]), 0),
  };
}
