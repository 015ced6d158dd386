// Ink on the floor. The network sees a few cells at a time, so only here is it known how rare such ink is.
import { type Colour, channelsOf, chromaOf } from "../../image/picture";
import { distance } from "../../maze/geometry";
import type { Mark } from "../evidence";
import { componentsOf } from "../planes/components";
import { pixelsRound, pixelsWhere, pointOf } from "../planes/plane";
import { sampledQuantile } from "../planes/ranks";
import { type Segmentation, toPicture, toWindow } from "./locate";

/** The network's least chance of a mark that is looked at. */
const FAINTEST = 0.12;
/** A spot of colour: its least chroma in levels, the most of it in square pitches, and the odds that it adds. */
const SPOT = { chroma: 90, area: 2, odds: 25 };
/** A blemish: its least contrast in levels, the most of them all in square pitches, and its chance of being wall. */
const BLEMISH = { levels: 24, area: 0.3, wall: 0.55 };
/** In levels: colours are counted in cubes of this side. */
const BIN = 32;

/** A mark is far likelier if its colour is nowhere else in the maze. */
export function marksIn({ maps, planes, window, pitch, region }: Segmentation): Mark[] {
  const area = maps.width * maps.height;
  const colourAt = (at: number) => (planes[at] << 16) | (planes[area + at] << 8) | planes[2 * area + at];
  const counts = new Int32Array(512);
  for (let i = 0; i < region.pixels.length; i++) {
    const at = region.pixels[i];
    counts[((planes[at] >> 5) << 6) | ((planes[area + at] >> 5) << 3) | (planes[2 * area + at] >> 5)]++;
  }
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

/** On a floor that is otherwise spotless, ink that is no mark may be a faded wall, however pale. */
export function withBlemishes(seen: Segmentation, marks: Mark[]): Segmentation {
  const { maps, planes, region, pitch, window } = seen;
  const green = planes.subarray(maps.wall.length);
  const floor = pixelsWhere(region.pixels, (pixel) => maps.floor[pixel] > 0.5 && maps.outside[pixel] < 0.03);
  const usual = sampledQuantile(green, 0.5, floor, 99);
  const inked = pixelsWhere(floor, (pixel) => Math.abs(green[pixel] - usual) > BLEMISH.levels);
  const centres = marks.filter(({ certainty }) => certainty > 0.5).map(({ at }) => toWindow(window, at));
  const blemishes = pixelsWhere(inked, (pixel) =>
    centres.every((centre) => distance(centre, pointOf(maps, pixel)) > pitch),
  );
  if (blemishes.length > BLEMISH.area * pitch ** 2) return seen;
  const wall = maps.wall.slice();
  for (const pixel of blemishes) wall[pixel] = BLEMISH.wall;
  return { ...seen, maps: { ...maps, wall } };
}
