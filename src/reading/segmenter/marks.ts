import { type Colour, channelsOf, chromaOf } from "../../image/picture";
import type { Mark } from "../evidence";
import { componentsOf } from "../planes/components";
import { pixelsRound } from "../planes/plane";
import { type Segmentation, toPicture } from "./locate";

/** The network's least chance of a mark that is looked at. */
const FAINTEST = 0.12;
/** A spot of colour: its least chroma in levels, the most of it in square pitches, and the odds that it adds. */
const SPOT = { chroma: 90, area: 2, odds: 25 };
/** In levels: colours are counted in cubes of this side. */
const BIN = 32;

/** The network sees a few cells at a time, so only here is it known that a mark's colour is nowhere else in the maze. */
export function marksIn({ maps, planes, window, pitch, region }: Segmentation): Mark[] {
  const area = maps.width * maps.height;
  const colourAt = (at: number) => (planes[at] << 16) | (planes[area + at] << 8) | planes[2 * area + at];
  const counts = new Int32Array(512);
  for (const at of region.pixels)
    counts[((planes[at] >> 5) << 6) | ((planes[area + at] >> 5) << 3) | (planes[2 * area + at] >> 5)]++;
  const countLike = (colour: Colour) =>
    counts.reduce((sum, count, bin) => {
      const isNear = channelsOf(colour).every(
        (level, i) => Math.abs((((bin >> (6 - 3 * i)) & 7) + 0.5) * BIN - level) < 1.5 * BIN,
      );
      return isNear ? sum + count : sum;
    }, 0);

  return componentsOf(maps, (pixel) => maps.mark[pixel] > FAINTEST).map(({ pixels, centre }) => {
    // A mark's colour is that of its most colourful pixel.
    const colour = pixelsRound(maps, centre, pitch / 4)
      .map(colourAt)
      .reduce((a, b) => (chromaOf(b) > chromaOf(a) ? b : a));
    const chance = pixels.reduce((most, pixel) => Math.max(most, maps.mark[pixel]), 0);
    const count = chromaOf(colour) > SPOT.chroma ? countLike(colour) : 0;
    const odds = count > 0 && count < SPOT.area * pitch ** 2 ? SPOT.odds : 1;
    return { at: toPicture(window, centre), colour, certainty: (odds * chance) / (odds * chance + 1 - chance) };
  });
}
