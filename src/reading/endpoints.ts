import { channelsOf } from "../image/picture";
import { distance, type Place, type Point } from "../maze/geometry";
import type { Mark, Reading } from "./reading";

/** Either may be missing: then the picture leaves it unclear. */
export interface Endpoints {
  start?: Place;
  goal?: Place;
}

/** Given points win over a pair of marks, which wins over openings. */
export function findEndpoints(reading: Reading, given: { start?: Point; goal?: Point }): Endpoints {
  const start = given.start && reading.placeAt(given.start);
  const goal = given.goal && reading.placeAt(given.goal);
  const pair = pairIn(reading);
  if (!pair) return { start, goal };
  // One given point replaces the end that it is nearer to.
  const fartherFrom = ({ at }: Place) => pair[+(distance(pair[1].at, at) > distance(pair[0].at, at))];
  return { start: start ?? (goal ? fartherFrom(goal) : pair[0]), goal: goal ?? (start ? fartherFrom(start) : pair[1]) };
}

function pairIn({ marks, openings, centre }: Reading): Place[] | undefined {
  if (marks.length === 2) return marks.toSorted((a, b) => greenness(b) - greenness(a) || upperOrLeftFirst(a, b));
  if (openings.length === 2) return openings.toSorted(upperOrLeftFirst);
  return openings.length === 1 && centre ? [openings[0], centre] : undefined;
}

function greenness({ colour }: Mark): number {
  const [red, green, blue] = channelsOf(colour);
  return +(green > 1.3 * Math.max(red, blue));
}

function upperOrLeftFirst({ at: a }: Place, { at: b }: Place): number {
  return a[1] - b[1] || a[0] - b[0];
}
