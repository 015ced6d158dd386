import type { Colour, Size } from "../image/picture";
import type { Report } from "../solving/report";

export const LAYERS = ["route", "explored", "distance", "walls"] as const;
export type Layer = (typeof LAYERS)[number];

export interface Style {
  layers: readonly Layer[];
  routeColour: Colour;
}

export const DEFAULT_STYLE: Style = { layers: ["route"], routeColour: 0xe6192d };

/** A pale wash, so that it differs from the solid route by more than hue. */
export const EXPLORED_TINT = { colour: 0x2f9bff, opacity: 0.45 };
export const ABANDONED_TINT = { colour: 0x3c4250, opacity: 0.6 };
/** From near to far. They darken all the way, so that they read without hue, and none is like the red route. */
export const DISTANCE_TINT = { colours: [0xfde725, 0x7ad151, 0x22a884, 0x2a788e, 0x5a5fb0], opacity: 0.75 };
export const WALL_TINT = { colour: 0x7a1fd9, opacity: 0.85 };
export const MARK_COLOURS = {
  /** Blue, because green on the red route is lost to many eyes. */
  repair: 0x008cff,
  opened: 0x00c9a7,
  closed: WALL_TINT.colour,
  doubt: 0xff8c00,
  loop: 0xffb000,
  cutOff: 0x00a5b8,
};

/** A best guess is dashed as well, so that it differs from a route by more than hue. In widths of the line. */
const GUESS = { colour: 0xd6249f, dashes: [1.5, 2.5] };

export function routeColourOf(status: Report["status"], chosen: Colour): Colour {
  return status === "uncertain" ? GUESS.colour : chosen;
}

/** The lengths of a dash and a gap, for a route that has them. */
export function routeDashesOf(status: Report["status"], width: number): number[] | undefined {
  return status === "uncertain" ? GUESS.dashes.map((length) => length * width) : undefined;
}

/** The route's width, as a share of the corridor's: fine in a coarse maze, and bold enough to read in a dense one. */
const [FINEST, BOLDEST] = [0.3, 0.85];
/** The share of the picture's longer side at which a line can be followed at a glance. */
const LEGIBLE = 1 / 220;

export function routeWidthOf({ width, height }: Size, corridorWidth: number): number {
  const legible = LEGIBLE * Math.max(width, height);
  return Math.max(1, FINEST * corridorWidth, Math.min(BOLDEST * corridorWidth, legible));
}

/** A ring's radius in corridors: tight enough to single out one wall, and in a dense maze wide enough to find. */
export const RING = { tightest: 1.1, widest: 3 };
/** The share of the picture's longer side that a ring's radius aims at. */
const FINDABLE = 1 / 60;
/** In pixels: a smaller ring would be a blot. */
const LEAST_RING = 3;

export function ringOf({ width, height }: Size, corridorWidth: number): { radius: number; width: number } {
  const findable = Math.min(FINDABLE * Math.max(width, height), RING.widest * corridorWidth);
  const radius = Math.max(LEAST_RING, RING.tightest * corridorWidth, findable);
  return { radius, width: Math.max(1, findable / 4) };
}

/** `#rrggbb` as a colour. */
export function parseColour(text: string): Colour | undefined {
  return /^#[0-9a-f]{6}$/i.test(text) ? Number.parseInt(text.slice(1), 16) : undefined;
}

export function hexOf(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function mix(under: Colour, over: Colour, opacity: number): Colour {
  const channel = (shift: number) => {
    const level = (under >> shift) & 0xff;
    return Math.round(level + (((over >> shift) & 0xff) - level) * opacity) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}
