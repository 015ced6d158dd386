import { distance, type Place, type Point } from "../maze/geometry";
import { hueGap, hueOf, tintOf } from "./marks/tint";
import type { Mark, Reading } from "./reading";

/** Either may be missing: then the picture leaves it unclear. */
export interface Endpoints {
  start?: Place;
  goal?: Place;
}

/** Hues in degrees, and how far a mark's may be from them. */
const GREEN = { hue: 120, spread: 55 };
const RED = { hue: 0, spread: 25 };
/** A mark with less tint (0 to 255) than this is plain: black, white or grey. */
const LEAST_TINT = 25;
const DULL_TINT = 60;
/** More coloured marks than this are decoration. */
const MOST_MARKS = 4;
/** In corridors: a mark this near an opening or the centre only points it out. */
const BESIDE = 2.5;

/** Given points win over a pair of marks, which wins over openings. */
export function findEndpoints(reading: Reading, given: { start?: Point; goal?: Point }): Endpoints {
  const start = given.start && reading.placeAt(given.start);
  const goal = given.goal && reading.placeAt(given.goal);
  const pair = pairIn(reading);
  if (!pair) return { start, goal };
  // One given point replaces the end that it is nearer to.
  const fartherFrom = ({ at }: Place) => pair[+(distance(pair[1].at, at) > distance(pair[0].at, at))];
  return {
    start: start ?? (goal ? fartherFrom(goal) : pair[0]),
    goal: goal ?? (start ? fartherFrom(start) : pair[1]),
  };
}

/** The start and the goal, where the picture leaves no doubt about them. */
export function pairIn({ marks, openings, centre, maze }: Reading): Place[] | undefined {
  const isBeside = (a: Place, b: Place) => distance(a.at, b.at) <= BESIDE * maze.geometry.corridorWidth;
  const [greens, reds] = [GREEN, RED].map((colour) => marks.filter((mark) => isOfColour(mark, colour)));
  const coloured = marks.filter(isColoured);
  const rankOf = (place: Place) =>
    +reds.some((mark) => isBeside(mark, place)) - +greens.some((mark) => isBeside(mark, place));
  const inOrder = (pair: Place[]) =>
    pair.toSorted((a, b) => (greens.length && rankOf(a) - rankOf(b)) || upperOrLeftFirst(a, b));

  const isDecorated = coloured.length > MOST_MARKS;
if (!isDecorated && greens.length === 1 && reds.length === 1) return [greens[0], reds[0]];
  // One coloured mark and one plain one are a pair only for want of anything better.
  const mixed = openings.length >= 2 && coloured.length ? [] : marks;
  const pair = [coloured, mixed].find(({ length }) => length === 2);
  if (pair && !isBeside(pair[0], pair[1]) && !isLopsided(pair)) return inOrder(pair);

  const inner = marks.filter((mark) => !openings.some((opening) => isBeside(mark, opening)));
  // Several coloured marks in the corridors probably include the real ends, and there is no telling which.
  if (!isDecorated && inner.filter(isColoured).length > 1) return undefined;
if (isDecorated && openings.length !== 2) return undefined;
  if (openings.length === 2) return inOrder(openings);
  if (openings.length !== 1) return undefined;
  if (inner.length === 1) return isOfColour(inner[0], GREEN) ? [inner[0], openings[0]] : [openings[0], inner[0]];
  return centre && [openings[0], centre];
}

/** A bright mark and a dull one were not drawn as a pair: one is a decoy, or a stain. */
function isLopsided(pair: Mark[]): boolean {
  const [dull, bright] = pair.map(({ colour }) => tintOf(colour)).sort((a, b) => a - b);
  return dull >= LEAST_TINT && dull < DULL_TINT && dull < bright * 0.75;
}

function isColoured({ colour }: Mark): boolean {
  return tintOf(colour) >= LEAST_TINT;
}

function isOfColour(mark: Mark, { hue, spread }: typeof GREEN): boolean {
  return isColoured(mark) && hueGap(hueOf(mark.colour), hue) <= spread;
}

/** The upper one starts; of two that are about level, the left one. */
function upperOrLeftFirst({ at: a }: Place, { at: b }: Place): number {
  const [across, down] = [a[0] - b[0], a[1] - b[1]];
  return Math.abs(down) > Math.abs(across) / 10 ? down : across;
}
