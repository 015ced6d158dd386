import type { Picture, Raster } from "../../image/picture";
import { dilated, eroded } from "../planes/extremes";
import { shrunk } from "../planes/resize";
import type { Reading } from "../reading";
import { readingOf } from "./as-reading";
import { inkOf, withHairlines } from "./ink";
import { likenessOf, traitsOf } from "./likeness";
import { locate } from "./locate";
import { type Network, networkOf } from "./network";
import { barePlan, planOf } from "./plan";
import { regionsOf } from "./regions";
import { brightnessOf, type Tone } from "./tones";

/** One way of telling wall from floor. */
export interface Look {
  tone: Tone;
  /**
   * Sharp sees every hairline. Soft averages a noisy photo's grain away. Bold goes on to drop thin lines too: ruled
   * paper, hatching, grass and carpet.
   */
  focus: "sharp" | "soft" | "bold";
  /** Takes the picture's edge for the outer wall. */
  isCropped?: boolean;
}

/** What a look makes of the picture. */
export interface Sighting {
  look: Look;
  network: Network;
  reading: Reading;
  likeness: number;
  /** Of the largest region's corridors, in pixels of the picture. */
  length: number;
  loops: number;
  /** The walls' width, in corridors. */
  thickness: number;
}

/** How many pixels are looked at: at first, and at most where the corridors prove too fine for that. */
const FIRST_PIXELS = 1.4e6;
const MOST_PIXELS = 20e6;
/** In pixels: the picture's longer side for a soft or a bold look. */
const FAR_SIDE = 320;
/** In pixels: narrower corridors are looked at again more closely, if they look this much like a maze. */
const FINE_WIDTH = 6;
const PROMISING = 0.15;

/** Gives a function that takes a look at the picture. Looks at the same scale share one shrunken copy. */
export function lookerAt(picture: Picture): (look: Look) => Sighting {
  const area = picture.width * picture.height;
  const views = new Map<number, Raster>();
  const factorFor = (pixels: number) => Math.ceil(Math.sqrt(area / pixels));

  function sight(look: Look, factor: number): Sighting {
    const view = views.get(factor) ?? shrunk(picture, factor);
    views.set(factor, view);
    const brightness = brightnessOf(view, look.tone);
    const ink = look.focus === "bold" ? inkOf(eroded(dilated(brightness, 1), 1)) : withHairlines(inkOf(brightness));
    const site = locate(ink, look.isCropped);
    const plan = site ? planOf(view, factor, ink, site) : barePlan(factor);
    // Once detail is blurred away, any scrap of wall looks like a plain mark.
    if (look.focus !== "sharp" || look.isCropped) plan.spots = plan.spots.filter(({ colour }) => colour);
    const network = networkOf(plan);
    const regions = regionsOf(network);
    const main = regions.regions.at(0);
    const result = {
      look,
      network,
      reading: readingOf(network, regions),
      likeness: likenessOf(network, regions, area),
      length: (main?.cells.length ?? 0) * network.plan.scale,
      loops: main?.loops ?? 0,
      thickness: network.plan.wallWidth / network.corridorWidth,
    };
    (globalThis as any).DEBUG?.({
      ...result,
      network,
      m: main ? { c: network.corridorWidth * network.plan.scale, ...traitsOf(network, regions, area) } : {},
    }); //DBG
    return result;
  }

  return (look) => {
    if (look.focus !== "sharp") return sight(look, Math.ceil(Math.max(picture.width, picture.height) / FAR_SIDE));
    const factor = factorFor(FIRST_PIXELS);
    const first = sight(look, factor);
    const finer = Math.max(factorFor(MOST_PIXELS), Math.floor(first.reading.maze.geometry.corridorWidth / FINE_WIDTH));
    // Two colours that blur into a mush may well be a very fine maze; a photo that does is only a photo.
    const isWorthIt =
      first.likeness >= PROMISING || (picture.kind === "bitmap" && look.tone === "dark" && !look.isCropped);
    return finer < factor && isWorthIt ? sight(look, finer) : first;
  };
}
