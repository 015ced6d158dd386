import type { Picture, Raster } from "../../image/picture";
import { dilated, eroded } from "../planes/extremes";
import { shrunk } from "../planes/resize";
import type { Reading } from "../reading";
import { readingOf } from "./as-reading";
import { barePlan, cutPlan } from "./cut-plan";
import { inkOf, withHairlines } from "./ink";
import { likenessOf } from "./likeness";
import { locate } from "./locate";
import { type Network, networkOf } from "./network";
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
  /** Takes all ink that reaches the picture's edge for the desk under the maze, whose grain can outweigh a small one. */
  isOnSheet?: boolean;
}

/** What a look makes of the picture. */
export interface Sighting {
  look: Look;
  network: Network;
  reading: Reading;
  likeness: number;
  /** Of the largest region; its length is in pixels of the picture. */
  length: number;
  loops: number;
  /** Whether a bold look would see these walls. */
  hasBoldWalls: boolean;
}

/** How many pixels a sharp look takes in: at first, and at most where the corridors prove too fine for that. */
const FIRST_PIXELS = 1.4e6;
const MOST_PIXELS = 8e6;
/** In pixels: the picture's longer side for a soft or a bold look, and the thinnest wall that a bold one keeps. */
const FAR_SIDE = 280;
const BOLD_WIDTH = 3.5;
/** In pixels: narrower corridors are looked at again more closely, if they look this much like a maze. */
const FINE_WIDTH = 6;
const PROMISING = 0.15;
/** A bitmap larger than this that shows nothing at first is too fine for the closest look too. */
const MUSH_PIXELS = 4 * MOST_PIXELS;

/** Gives a function that takes a look at the picture. Looks at the same scale share one shrunken copy. */
export function lookerAt(picture: Picture): (look: Look) => Sighting {
  const area = picture.width * picture.height;
  const scaleFor = (pixels: number) => Math.ceil(Math.sqrt(area / pixels));
  const farScale = Math.max(1, Math.round(Math.max(picture.width, picture.height) / FAR_SIDE));
  const views = new Map<number, Raster>();

  function sight(look: Look, scale: number): Sighting {
    const view = views.get(scale) ?? shrunk(picture, scale);
    views.set(scale, view);
    const brightness = brightnessOf(view, look.tone);
    const ink = look.focus === "bold" ? inkOf(eroded(dilated(brightness, 1), 1)) : withHairlines(inkOf(brightness));
    const site = locate(ink, look);
    const plan = site ? cutPlan({ view, scale, ink, isSharp: look.focus === "sharp" }, site) : barePlan(scale);
    const network = networkOf(plan);
    const regions = regionsOf(network);
    const main = regions.regions.at(0);
    return {
      look,
      network,
      reading: readingOf(network, regions),
      likeness: likenessOf(network, regions, area),
      length: (main?.cells.length ?? 0) * plan.scale,
      loops: main?.loops ?? 0,
      hasBoldWalls: plan.wallWidth * plan.scale >= BOLD_WIDTH * farScale,
    };
  }

  return (look) => {
    if (look.focus !== "sharp") return sight(look, farScale);
    const scale = scaleFor(FIRST_PIXELS);
    const first = sight(look, scale);
    const finer = Math.max(scaleFor(MOST_PIXELS), Math.floor(first.reading.maze.geometry.corridorWidth / FINE_WIDTH));
    // Two colours that blur into a mush may well be a very fine maze; a photo that does is only a photo.
    const mayBeFine = picture.kind === "bitmap" && look.tone === "dark" && !look.isCropped && area <= MUSH_PIXELS;
    return finer < scale && (first.likeness >= PROMISING || mayBeFine) ? sight(look, finer) : first;
  };
}
