import type { Picture } from "../../image/picture";
import { pairIn } from "../endpoints";
import type { Reading, ReadingOptions } from "../reading";
import { type Look, lookerAt, type Sighting } from "./look";
import { isTossUp } from "./trust";

/** The looks to try, each with a weight for how common such pictures are. A good enough sighting ends the search. */
const LOOKS: [Look, weight: number][] = [
  [{ tone: "dark", focus: "sharp" }, 1],
  [{ tone: "light", focus: "sharp" }, 0.9],
  [{ tone: "dark", focus: "bold" }, 0.85],
  [{ tone: "light", focus: "bold" }, 0.75],
  [{ tone: "dark", focus: "soft" }, 0.7],
  [{ tone: "light", focus: "soft" }, 0.66],
  [{ tone: "dark", focus: "sharp", isCropped: true }, 0.65],
  [{ tone: "dark", focus: "bold", isCropped: true }, 0.6],
  [{ tone: "dark", focus: "sharp", isOnSheet: true }, 0.55],
];
/** The likeness from which a sighting is a maze. */
const MAZE_LIKE = 0.5;
/** What a sighting is worth without a clear start and goal, and with more openings than any puzzle has. */
const NO_ENDS = 0.7;
const RIDDLED = { openings: 4, worth: 0.4 };
/** In corridors: walls thinner than this cannot be the floor. */
const THIN = 0.7;
/** In corridors: "walls" thicker than this, in what is otherwise no convincing maze, are its floor. */
const INSIDE_OUT = 2;
/** The share of a maze's corridors that a bolder look must still see. */
const KEPT = 0.8;

const NOT_A_MAZE = "This does not look like a maze; if it is one, give its start and goal.";
const TOO_FAINT =
  "Some walls are too faint or broken to trust a route; use a sharper picture, or give the start and goal and check the route.";

/** Reads a maze of any shape: looks at it in several ways, and keeps what looks most like a maze. */
export function readCorridors(picture: Picture, { swapped }: ReadingOptions): Reading {
  const sight = lookerAt(picture);
  let best = sight(LOOKS[0][0]);
  let most = meritOf(best);
  for (const [look, weight] of LOOKS.slice(1)) {
    if (most >= weight || !mayImprove(look, best)) continue;
    const next = sight(look);
    if (weight * meritOf(next) <= most || losesWalls(next, best)) continue;
    best = next;
    most = weight * meritOf(next);
  }
  const { network, reading, likeness } = swapped
    ? sight({ ...best.look, tone: best.look.tone === "dark" ? "light" : "dark" })
    : best;
  if (likeness < MAZE_LIKE) return { ...reading, doubt: NOT_A_MAZE };
  const pair = pairIn(reading);
  return pair && isTossUp(network, pair) ? { ...reading, doubt: TOO_FAINT } : reading;
}

function meritOf({ reading, likeness, network }: Sighting): number {
  // Given points overrule doubt, so even the best of the unconvincing must not lead a route along the drawn lines.
  if (likeness < MAZE_LIKE && network.plan.wallWidth > INSIDE_OUT * network.corridorWidth) return 0;
  if (reading.openings.length >= RIDDLED.openings) return likeness * RIDDLED.worth;
  return likeness * (pairIn(reading) ? 1 : NO_ENDS);
}

/** Looking on until some look shows a start and a goal would find wrong ones, so a maze once seen is hard to unseat. */
function mayImprove(look: Look, best: Sighting): boolean {
  const { openings } = best.reading;
  if (best.likeness < MAZE_LIKE) return true;
  const mayBeInverted = best.network.plan.wallWidth >= THIN * best.network.corridorWidth;
  if (look.tone !== best.look.tone) return mayBeInverted && look.focus === best.look.focus;
  if (look.isCropped) return openings.length > 2 && !pairIn(best.reading);
  // A pencilled outline may run across the openings of a maze with bolder walls.
  return look.focus === "bold" && best.hasBoldWalls && openings.length < 2 && !pairIn(best.reading);
}

/** A bold look that misses real walls can still see a maze, but a smaller or loopier one. */
function losesWalls(next: Sighting, best: Sighting): boolean {
  if (best.likeness < MAZE_LIKE || next.look.tone !== best.look.tone || next.look.isCropped) return false;
  return next.reading.openings.length !== 2 || next.length < KEPT * best.length || next.loops > best.loops;
}
