import { distance, type Place, type Point } from "../maze/geometry";
import { isColoured, isLopsided, nameOf } from "./marks/names";
import type { Mark, Reading } from "./reading";

/** Either may be missing: then the picture leaves it unclear. */
export interface Endpoints {
  start?: Place;
  goal?: Place;
}

type IsBeside = (a: Place, b: Place) => boolean;

/** In corridors: a mark this near an opening only points it out, and two this near each other are a word. */
const BESIDE = 2.5;
/** More coloured marks than this are decoration. */
const MOST_MARKS = 4;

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
export function pairIn(reading: Reading): Place[] | undefined {
  const isBeside = (a: Place, b: Place) => distance(a.at, b.at) <= BESIDE * reading.maze.geometry.corridorWidth;
  const pair = markedPair(reading, isBeside) ?? openingPair(reading, isBeside);
  const isGreen = (place: Place) => {
    const marks = "colour" in place ? [place as Mark] : reading.marks.filter((mark) => isBeside(mark, place));
    return +marks.some((mark) => nameOf(mark) === "green");
  };
  // With one opening, the way leads in from it.
  const isInward = reading.openings.length === 1 && pair?.[0] === reading.openings[0];
  return pair?.toSorted((a, b) => isGreen(b) - isGreen(a) || (isInward ? 0 : upperOrLeftFirst(a, b)));
}

function markedPair({ marks, openings }: Reading, isBeside: IsBeside): Mark[] | undefined {
  const coloured = marks.filter(isColoured);
  if (coloured.length > MOST_MARKS) return undefined;
  // Among other colours, the usual pairs still stand out.
  const [greens, blues, reds] = ["green", "blue", "red"].map((name) => marks.filter((mark) => nameOf(mark) === name));
  const partners = greens.length ? greens : blues;
  if (reds.length === 1 && partners.length === 1) return [partners[0], reds[0]];
  // One coloured mark and one plain one are a pair only for want of openings.
  const pair = coloured.length === 2 || (coloured.length && openings.length >= 2) ? coloured : marks;
  return pair.length === 2 && !isBeside(pair[0], pair[1]) && !isLopsided(pair) ? pair : undefined;
}

function openingPair({ marks, openings, centre }: Reading, isBeside: IsBeside): Place[] | undefined {
  const coloured = marks.filter(isColoured);
  const inner = marks.filter((mark) => !openings.some((opening) => isBeside(mark, opening)));
  if (coloured.length > MOST_MARKS) return openings.length === 2 ? openings : undefined;
  // One of several coloured marks in the corridors, or a lone red, green or blue one, is probably an end. Only a lone
  // opening is clearly the other.
  const isEndLike = (mark: Mark) => (coloured.length > 1 ? isColoured(mark) : nameOf(mark));
  if (coloured.length + openings.length > 2 && inner.some(isEndLike)) return undefined;
  if (openings.length === 2) return openings;
  const other = inner.length === 1 ? inner[0] : centre;
  return openings.length === 1 && other ? [openings[0], other] : undefined;
}

/** The upper one starts; of two that are about level, the left one. */
function upperOrLeftFirst({ at: a }: Place, { at: b }: Place): number {
  const [across, down] = [a[0] - b[0], a[1] - b[1]];
  return Math.abs(down) > Math.abs(across) / 10 ? down : across;
}
