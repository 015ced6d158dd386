import type { Colour, Size } from "../image/picture";

export const LAYERS = ["route", "explored", "walls"] as const;
export type Layer = (typeof LAYERS)[number];

export interface Style {
  layers: readonly Layer[];
  routeColour: Colour;
}

export const DEFAULT_STYLE: Style = { layers: ["route"], routeColour: 0xe6192d };

/** A pale wash, so that it differs from the solid route by more than hue. */
export const EXPLORED_TINT = { colour: 0x2f9bff, opacity: 0.45 };
export const WALL_TINT = { colour: 0x7a1fd9, opacity: 0.85 };
/** Blue, because green on the red route is lost to many eyes. */
export const REPAIR_COLOUR: Colour = 0x008cff;

/** The route's width, as a share of the corridor's: fine in a coarse maze, and bold enough to read in a dense one. */
const [FINEST, BOLDEST] = [0.3, 0.85];
/** The share of the picture's longer side at which a line can be followed at a glance. */
const LEGIBLE = 1 / 220;

export function routeWidthOf({ width, height }: Size, corridorWidth: number): number {
  const legible = LEGIBLE * Math.max(width, height);
  return Math.max(1, FINEST * corridorWidth, Math.min(BOLDEST * corridorWidth, legible));
}

/** A repair's ring: wide enough to find, with the smudge in plain view inside it. */
export function ringOf(corridorWidth: number): { radius: number; width: number } {
  return { radius: 3 * corridorWidth, width: Math.max(1, 0.8 * corridorWidth) };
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
