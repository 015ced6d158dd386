import type { Mark } from "../reading";
import { hueGap, hueOf, tintOf } from "./tint";

/** In degrees: each colour's hue, and how far a mark's may be from it. */
const NAMES = [
  { name: "red", hue: 0, spread: 25 },
  { name: "green", hue: 120, spread: 45 },
  { name: "blue", hue: 225, spread: 40 },
] as const;
/** Tints (0 to 255) below which a mark is plain (black, white or grey), and below which it is dull. */
const PLAIN = 25;
const DULL = 60;
/** The share of its partner's tint that a dull mark must have. */
const MATCHING = 0.75;

export function isColoured({ colour }: Mark): boolean {
  return tintOf(colour) >= PLAIN;
}

export function nameOf(mark: Mark): (typeof NAMES)[number]["name"] | undefined {
  return isColoured(mark)
    ? NAMES.find(({ hue, spread }) => hueGap(hueOf(mark.colour), hue) <= spread)?.name
    : undefined;
}

/** A bright mark and a dull one were not drawn as a pair: one is a decoy, or a stain. */
export function isLopsided(pair: Mark[]): boolean {
  const [dull, bright] = pair.map(({ colour }) => tintOf(colour)).sort((a, b) => a - b);
  return dull >= PLAIN && dull < Math.min(DULL, MATCHING * bright);
}
