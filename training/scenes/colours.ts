import type { Random } from "./random";

export type Rgb = [red: number, green: number, blue: number];

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [255, 255, 255];

export function css(colour: Rgb, alpha = 1): string {
  return `rgba(${colour.map(Math.round)},${alpha})`;
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((level, i) => level + share * (to[i] - level)) as Rgb;
}

export function brightnessOf([red, green, blue]: Rgb): number {
  return (red + green + blue) / 3;
}

/** In levels, in the channel where they differ most. */
function contrastOf(a: Rgb, b: Rgb): number {
  return Math.max(...a.map((level, i) => Math.abs(level - b[i])));
}

export function hue(turns: number): Rgb {
  const level = (peak: number) => Math.abs(((6 * turns + 9 - peak) % 6) - 3);
  return [0, 2, 4].map((peak) => 255 * Math.max(0, Math.min(1, 2 - level(peak)))) as Rgb;
}

export function anyColour(random: Random): Rgb {
  return [random.between(0, 255), random.between(0, 255), random.between(0, 255)];
}

export function greyish(random: Random, low: number, high: number, cast = 0): Rgb {
  const level = random.between(low, high);
  return BLACK.map(() => Math.max(0, Math.min(255, level + random.around(cast)))) as Rgb;
}

export function vivid(random: Random): Rgb {
  const pure = hue(random.pick([0, 0, 1 / 3, 2 / 3, random.share(), random.share()]));
  return mix(pure, random.pick([BLACK, WHITE]), random.pick([0, random.between(0, 0.6)]));
}

/** The first colour offered that stands out from all the others, or else the best of a few. */
export function standingOut(offer: () => Rgb, others: Rgb[], contrast = 90): Rgb {
  const worth = (colour: Rgb) => Math.min(contrast, ...others.map((other) => contrastOf(colour, other)));
  return Array.from({ length: 8 }, offer).reduce((a, b) => (worth(b) > worth(a) ? b : a));
}

export type Scheme = "print" | "ink" | "dark" | "any";

export function wallAndFloor(scheme: Scheme, contrast: number, random: Random): { wall: Rgb; floor: Rgb } {
  const light = () => (random.chance(0.5) ? WHITE : greyish(random, 175, 255, 22));
  const dark = () => (random.chance(0.45) ? BLACK : greyish(random, 0, 85, 28));
  const [floorOf, wallOf] = {
    print: [light, dark],
    ink: [light, () => random.pick([anyColour(random), vivid(random), greyish(random, 90, 200, 15)])],
    dark: [dark, () => random.pick([light(), light(), vivid(random), greyish(random, 70, 160)])],
    any: [() => mix(anyColour(random), greyish(random, 40, 240), random.share()), () => anyColour(random)],
  }[scheme];
  const floor = floorOf();
  return { floor, wall: standingOut(wallOf, [floor], contrast) };
}
