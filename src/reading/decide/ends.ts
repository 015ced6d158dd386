import { type Colour, channelsOf } from "../../image/picture";
import { distance, type Place, type Point } from "../../maze/geometry";
import { type Gap, POSSIBLE } from "../evidence";
import type { Reading } from "./decide";
import { type End, isOutside, openingNear, placeAt } from "./places";

/** Either may be missing: then the picture leaves it unclear. */
export interface Ends {
  start?: End;
  goal?: End;
}

/** A place that a mark points out. */
interface Sign extends Place {
  hue?: "red" | "green" | "blue";
  certainty: number;
  opening?: Gap;
}

/** In pitches: marks this near each other are one drawing or word, and a mark this near an opening points it out. */
const BESIDE = 1.2;
/** A mark or a lone opening that is less certain than this is a doubt. */
const PLAIN = 0.8;
/** So is one of two openings that is less open than this. */
const CLEAR_GAP = 0.75;
/** More marks than this are decoration. */
const MOST_MARKS = 4;
/** In levels: how far one channel must lead the others to name a colour. */
const LEAD = 25;

/**
 * Given points win, and one alone replaces the end that it is nearer to. The ends are found in the picture as it is, so
 * that no edit moves them; only a maze without any can get them by its edits.
 */
export function findEnds(seen: Reading, edited: Reading, given: { start?: Point; goal?: Point }): Ends {
  const start = given.start && placeAt(edited, given.start);
  const goal = given.goal && placeAt(edited, given.goal);
  if (start && goal) return { start, goal };
  const carried = (end: End): End =>
    seen === edited || seen.grid
      ? end
      : { ...(openingNear(edited, end.at, 0.35) ?? placeAt(edited, end.at)), at: end.at, isDoubtful: end.isDoubtful };
  const pair = pairIn(seen)?.map(carried) ?? pairIn(edited);
  if (!pair) return { start, goal };
  const fartherFrom = ({ at }: Place) => pair[+(distance(pair[1].at, at) > distance(pair[0].at, at))];
  return {
    start: start ?? (goal ? fartherFrom(goal) : pair[0]),
    goal: goal ?? (start ? fartherFrom(start) : pair[1]),
  };
}

/** The start and the goal that the picture suggests. */
export function pairIn(reading: Reading): End[] | undefined {
  const signs = signsIn(reading);
  const pair = choosePair(reading, signs);
  if (!pair || pair[0].cells.some((cell) => pair[1].cells.includes(cell))) return undefined;
  // A murky picture's outer wall has false gaps, and a stain beside one looks like an arrow.
  if (reading.quality === "murky" && reading.openings.length > 2)
    for (const end of pair) end.isDoubtful ||= !!openingNear(reading, end.at, BESIDE);
  const isGreen = ({ at }: Place) => +signs.some((sign) => sign.hue === "green" && sign.at === at);
  const isOpening = ({ at }: Place) => +reading.openings.some((opening) => opening.at === at);
  return pair.sort((a, b) => isGreen(b) - isGreen(a) || isOpening(b) - isOpening(a) || upperOrLeftFirst(a, b));
}

function choosePair(reading: Reading, all: Sign[]): End[] | undefined {
  const doubted = (pair: Place[], isDoubtful: boolean) => pair.map(({ at, cells }) => ({ at, cells, isDoubtful }));
  // Beside two plain marks, a much less certain one is a stain.
  const signs = all.filter((sign) => sign.certainty >= Math.max(0.5, (all[1]?.certainty ?? 0) - 0.3));
  const isPlain = (sign: Sign) => sign.certainty >= PLAIN || (sign.opening?.openness ?? 0) >= CLEAR_GAP;
  const isMurky = reading.quality === "murky";
  const inner = signs.filter((sign) => !sign.opening);
  const doors = reading.openings.toSorted((a, b) => b.openness - a.openness);
  const openings = doors.filter((gap) => gap.openness >= 0.5);

  const [reds, greens, blues] = ["red", "green", "blue"].map((hue) => signs.filter((sign) => sign.hue === hue));
  const partners = greens.length || (signs.length > 2 && reading.quality !== "exact") ? greens : blues;
  if (signs.length <= MOST_MARKS && reds.length === 1 && partners.length === 1)
    return doubted([partners[0], reds[0]], signs.length > 2 && !(isPlain(partners[0]) && isPlain(reds[0])));
  if (signs.length === 2 && (openings.length !== 2 || signs.every(isPlain))) {
    // A lone mark among the corridors may be a stain, if two openings tell another story.
    return doubted(
      signs,
      !signs.every(isPlain) ||
        (openings.length === 2 && inner.some((sign) => !sign.hue || inner.length === 1 || isMurky)),
    );
  }
  if (openings.length === 2) {
    const isPointedOut = openings.every((gap) => signs.some((sign) => sign.opening === gap));
    const hasRival = doors[2]?.openness > 0.35 || (inner.some(isPlain) && inner.length <= MOST_MARKS);
    return doubted(openings, (hasRival && !isPointedOut) || openings[1].openness < CLEAR_GAP);
  }
  // Of many gaps, those that even a faint arrow points to are the openings.
  const pointedOut = openings.filter((gap) => all.some((sign) => sign.opening === gap));
  if (pointedOut.length === 2 && !inner.length)
    return doubted(pointedOut, pointedOut[1].openness < PLAIN || all.length > 2);
  if (openings.length === 1 && inner.length === 1)
    return doubted([openings[0], inner[0]], doors.length > 1 || !isPlain(inner[0]) || doors[0].openness < PLAIN);
  if (openings.length > 2 || inner.length > 1)
    return all.length > 2 && all.length <= MOST_MARKS ? doubted(all.slice(0, 2), true) : undefined;

  const [first, second] = [...inner, ...doors, ...all.filter((sign) => !sign.opening && !inner.includes(sign))];
  if (second) return doubted([first, second], true);
  return openings.length && reading.centre
    ? doubted([first, reading.centre], doors[0].openness < PLAIN || isMurky)
    : undefined;
}

/** The surest first. A mark outside the maze counts only where it points to an opening. */
function signsIn(reading: Reading): Sign[] {
  const signs: Sign[] = [];
  for (const { at, colour, certainty } of reading.marks.toSorted((a, b) => b.certainty - a.certainty)) {
    const outside = isOutside(reading, at);
    const opening = openingNear(reading, at, outside ? undefined : BESIDE);
    if (certainty < POSSIBLE || (outside && !opening)) continue;
    const place = outside && opening ? opening : placeAt(reading, at);
    const isRepeat = (sign: Sign) =>
      (opening && sign.opening === opening) || distance(sign.at, place.at) < 0.7 * reading.pitch;
    if (!signs.some(isRepeat)) signs.push({ at: place.at, cells: place.cells, hue: hueOf(colour), certainty, opening });
  }
  return signs;
}

function hueOf(colour: Colour): Sign["hue"] {
  const [red, green, blue] = channelsOf(colour);
  const [lowest, middle, highest] = [red, green, blue].sort((a, b) => a - b);
  if (highest - middle < Math.max(LEAD, (highest - lowest) / 2)) return undefined;
  return highest === red ? "red" : highest === green ? "green" : "blue";
}

/** The upper one starts; of two that are about level, the left one. */
function upperOrLeftFirst({ at: a }: Place, { at: b }: Place): number {
  const [across, down] = [a[0] - b[0], a[1] - b[1]];
  return Math.abs(down) > Math.abs(across) / 10 ? down : across;
}
