import type { Picture } from "../../image/picture";
import { pairIn } from "../endpoints";
import type { Reading, ReadingOptions } from "../reading";
import { type Look, lookerAt, type Sighting } from "./look";

/** The looks to try, each with a weight for how common such pictures are. A good enough sighting ends the search. */
const LOOKS: [Look, weight: number][] = [
  [{ tone: "dark" }, 1],
  [{ tone: "light" }, 0.9],
  [{ tone: "dark", bold: true }, 0.85],
  [{ tone: "light", bold: true }, 0.75],
  [{ tone: "dark", soft: true }, 0.68],
  [{ tone: "dark", cropped: true }, 0.65],
  [{ tone: "dark", cropped: true, bold: true }, 0.6],
];
/** The likeness from which a sighting is a maze. */
const MAZE_LIKE = 0.5;
/** What a sighting is worth without a clear start and goal, and with more openings than any puzzle has. */
const NO_ENDS = 0.7;
const RIDDLED = { openings: 5, worth: 0.4 };
/** A sighting replaces one that is a maze only if it keeps this share of its corridors. */
const KEPT = 0.8;

/** Reads a maze of any shape: looks at it in several ways, and keeps what looks most like a maze. */
export function readCorridors(picture: Picture, { swapped }: ReadingOptions): Reading {
  const sight = lookerAt(picture);
  let best = sight(LOOKS[0][0]);
  let most = meritOf(best);
  for (const [look, weight] of LOOKS.slice(1)) {
    if (most >= weight) break;
    if (isSettled(best) && look.tone !== best.look.tone) continue;
    const next = sight(look);
    if (weight * meritOf(next) <= most || losesWalls(next, best)) continue;
    best = next;
    most = weight * meritOf(next);
  }
  (globalThis as any).BEST = best.reading; //DBG
  const { reading, likeness } = swapped
    ? sight({ ...best.look, tone: best.look.tone === "dark" ? "light" : "dark" })
    : best;
  if (likeness >= MAZE_LIKE) return reading;
  return { ...reading, doubt: "This does not look like a maze; if it is one, give its start and goal." };
}

function meritOf({ reading, likeness }: Sighting): number {
  if (reading.openings.length >= RIDDLED.openings) return likeness * RIDDLED.worth;
  return likeness * (pairIn(reading) ? 1 : NO_ENDS);
}

/** Walls much thinner than the corridors between them cannot be the floor. */
function isSettled({ likeness, thickness }: Sighting): boolean {
  return likeness >= MAZE_LIKE && thickness < 0.6;
}

/** A look that misses real walls can still see a fine maze, with tempting openings, but it is a smaller or loopier one. */
function losesWalls(next: Sighting, best: Sighting): boolean {
  if (best.likeness < MAZE_LIKE || next.look.tone !== best.look.tone || !next.look.bold || best.look.bold) return false;
  return next.length < KEPT * best.length || next.loops > best.loops;
}
