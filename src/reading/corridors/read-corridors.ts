import type { Picture, Raster } from "../../image/picture";
import { pairIn } from "../endpoints";
import { dilated, eroded } from "../planes/extremes";
import { shrunk, stretched } from "../planes/resize";
import type { Reading, ReadingOptions } from "../reading";
import { readingOf } from "./as-reading";
import { inkOf, withHairlines } from "./ink";
import { likenessOf, measuresOf } from "./likeness";
import { locate } from "./locate";
import { networkOf } from "./network";
import { barePlan, planOf } from "./plan";
import { regionsOf } from "./regions";
import { brightnessOf, OPPOSITE, type Tone } from "./tones";

interface Look {
  tone: Tone;
  bold: boolean;
  prior: number;
}

const LOOKS: Look[] = [
  { tone: "dark", bold: false, prior: 1 },
  { tone: "light", bold: false, prior: 0.9 },
  { tone: "dark", bold: true, prior: 0.85 },
  { tone: "light", bold: true, prior: 0.75 },
  { tone: "warm", bold: true, prior: 0.6 },
];
const FIRST_PIXELS = 1.4e6;
const MOST_PIXELS = 16e6;
const BOLD_SIDE = 320;
const FINE_WIDTH = 6;

export function readCorridors(picture: Picture, { swapped }: ReadingOptions): Reading {
  const views = new Map<number, Raster>();
  const viewAt = (factor: number) =>
    views.get(factor) ?? (views.set(factor, shrunk(picture, factor)).get(factor) as Raster);
  const factorFor = (pixels: number) => Math.ceil(Math.sqrt((picture.width * picture.height) / pixels));
  const planFor = (
    { tone, bold }: Look,
    factor = bold ? Math.ceil(Math.max(picture.width, picture.height) / BOLD_SIDE) : factorFor(FIRST_PIXELS),
  ): ReturnType<typeof planOf> => {
    const view = viewAt(factor);
    const brightness = brightnessOf(view, tone);
    const ink = bold ? inkOf(eroded(dilated(brightness, 1), 1)) : withHairlines(inkOf(brightness));
    const site = locate(ink);
    if (!site) return barePlan(ink, factor);
    const finer = Math.max(factorFor(MOST_PIXELS), Math.floor((factor * site.corridorWidth) / (FINE_WIDTH + 1)));
    if (!bold && site.corridorWidth < FINE_WIDTH && finer < factor) return planFor({ tone, bold, prior: 0 }, finer);
    return planOf(view, factor, ink, site);
  };
  const attempt = (look: Look) => {
    const network = networkOf(planFor(look));
    const regions = regionsOf(network);
    const likeness = likenessOf(network, regions);
    const reading = readingOf(network, regions);
    const merit = likeness * look.prior * (pairIn(reading) ? 1 : 0.7);
    (globalThis as any).DEBUG?.({
      look,
      network,
      reading,
      likeness,
      merit,
      m: regions.regions.length && measuresOf(network, regions),
    });
    return { look, reading, likeness, merit };
  };
  let best = attempt(LOOKS[0]);
  for (const look of LOOKS.slice(1)) {
    if (best.merit >= look.prior && !(globalThis as any).ALL) break;
    const next = attempt(look);
    if (next.merit > best.merit) best = next;
  }
  if (swapped) best = attempt({ ...best.look, tone: OPPOSITE[best.look.tone] });
  if (best.likeness >= 0.5) return best.reading;
  return { ...best.reading, doubt: "This does not look like a maze; if it is one, give its start and goal." };
}
