// Finds the maze in the picture, and the scale at which the network sees it best.
import type { Picture } from "../../image/picture";
import type { Point } from "../../maze/geometry";
import { Polarity } from "../evidence";
import { type Component, componentsOf } from "../planes/components";
import { sampledQuantile } from "../planes/ranks";
import { type Maps, STRIDE, segment } from "./network";
import { resample, type Window } from "./resample";

/** The network's reading of a window, and the maze in it. */
export interface Segmentation {
  window: Window;
  planes: Uint8Array;
  maps: Maps;
  region: Component;
  /** In pixels of the window. */
  pitch: number;
}

/** In pixels: the first glances at the whole picture, what a maze is given if its pitch allows, and the most. */
const AREA = { glances: [288 ** 2, 640 ** 2], usual: 420 ** 2, most: 2100 ** 2 };
/** In pixels of a window: the range of pitches that the network reads well. */
const PITCH = { finest: 15, coarsest: 28 };
/** In pitches: how much is kept round the maze, where arrows and words point to its openings. */
const MARGIN = 2.5;

export function toPicture({ left, top, step }: Window, [x, y]: Point): Point {
  return [left + (x + 0.5) * step - 0.5, top + (y + 0.5) * step - 0.5];
}

export function toWindow({ left, top, step }: Window, [x, y]: Point): Point {
  return [(x + 0.5 - left) / step - 0.5, (y + 0.5 - top) / step - 0.5];
}

/** Glances at the whole picture, then zooms to the maze until its extent and pitch hold still. */
export async function locate(picture: Picture): Promise<Segmentation | undefined> {
  for (const area of AREA.glances) {
    const step = Math.sqrt((picture.width * picture.height) / area);
    let seen = await look(picture, windowOver([0, 0, picture.width, picture.height], step, 8), 0);
    for (let zooms = 0; seen; zooms++) {
      const next = windowFor(seen, picture);
      if (zooms === 3 || (zooms && isMuchTheSame(seen.window, next))) return seen;
      seen = await look(picture, next, 0);
    }
  }
  return undefined;
}

export async function look(picture: Picture, window: Window, hint: number): Promise<Segmentation | undefined> {
  const planes = resample(picture, window);
  return withRegion(window, planes, await segment(planes, window, hint));
}

export function withRegion(window: Window, planes: Uint8Array, maps: Maps): Segmentation | undefined {
  const [region] = componentsOf(maps, (pixel) => maps.outside[pixel] < 0.5 || maps.floor[pixel] > 0.3);
  if (!region) return undefined;
  const pitch = sampledQuantile(maps.pitch, 0.4, region.pixels, 500);
  return region.pixels.length > 2 * pitch ** 2 ? { window, planes, maps, region, pitch } : undefined;
}

/** Whether the pixels taken for wall are the darker or the lighter ones. */
export function polarityOf({ planes, maps, region }: Segmentation): Polarity {
  const area = maps.width * maps.height;
  const { pixels } = region;
  const meanUnder = (chances: Float32Array) => {
    let sum = 0;
    let total = 0;
    for (let i = 0; i < pixels.length; i++) {
      const pixel = pixels[i];
      sum += chances[pixel] * (planes[pixel] + planes[area + pixel] + planes[2 * area + pixel]);
      total += chances[pixel];
    }
    return sum / total;
  };
  return meanUnder(maps.wall) < meanUnder(maps.floor) ? Polarity.DarkWalls : Polarity.LightWalls;
}

function windowFor({ window, region, pitch }: Segmentation, picture: Picture): Window {
  // A maze that runs off the window may go on to the picture's edge.
  const margin = (room: number) => (room < pitch / 2 ? Number.POSITIVE_INFINITY : MARGIN * pitch);
  const [left, top] = toPicture(window, [region.left - margin(region.left), region.top - margin(region.top)]).map(
    (at) => Math.max(0, at),
  );
  const [right, bottom] = toPicture(window, [
    region.right + margin(window.width - region.right),
    region.bottom + margin(window.height - region.bottom),
  ]);
  const box: Extent = [left, top, Math.min(picture.width, right), Math.min(picture.height, bottom)];
  const stepFor = (area: number) => Math.sqrt(((box[2] - left) * (box[3] - top)) / area);
  const drawnPitch = pitch * window.step;
  const step = Math.max(drawnPitch / PITCH.coarsest, Math.min(drawnPitch / PITCH.finest, stepFor(AREA.usual)));
  return windowOver(box, Math.max(step, stepFor(AREA.most)), 8);
}

type Extent = [left: number, top: number, right: number, bottom: number];

/** `spare` is in pixels of the window: the network must see where the picture ends. */
function windowOver([left, top, right, bottom]: Extent, step: number, spare: number): Window {
  const [width, height] = [right - left, bottom - top].map(
    (side) => STRIDE * Math.ceil((side / step + 2 * spare) / STRIDE),
  );
  return { left: (left + right - width * step) / 2, top: (top + bottom - height * step) / 2, step, width, height };
}

function isMuchTheSame(last: Window, next: Window): boolean {
  const slack = STRIDE * next.step;
  const reaches = (from: "left" | "top", side: "width" | "height") =>
    last[from] - slack < next[from] &&
    last[from] + last[side] * last.step + slack > next[from] + next[side] * next.step;
  return Math.abs(Math.log2(next.step / last.step)) < 0.4 && reaches("left", "width") && reaches("top", "height");
}
