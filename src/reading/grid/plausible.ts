// Tests of a finished plan. A picture that fails one is better left to the corridor reader.

import { type Block, edgeOf, type Lattice, rimOf } from "./lattice";
import { isUnclear } from "./look";
import type { Decision } from "./walls/decide";

/** The least share of the cells that a maze's two largest parts hold: a sealed maze has two. */
const TOGETHER = 0.9;
/** Loops to a cell. A maze with no dead ends has 0.1, and one read at half its pitch 0.25 or more. */
const MOST_LOOPS = 0.2;
/** In cells: walls this thick could be corridors. Without an opening to vouch for it, far less is suspect. */
const THICK = { open: 0.4, closed: 0.2 };
/** Unclear edges to a cell: in a poster, where pen is expected, and elsewhere. */
const MOST_UNCLEAR = { poster: 0.08, other: 0.02 };

export interface Findings extends Decision {
  lattice: Lattice;
  looks: Uint8Array;
  /** Of a wall, in cells. */
  thickness: number;
  openings: number;
  room?: Block;
}

/** One way in and a room to reach: its ends are not in doubt, so any other ink in it is pen or dirt. */
export function isPoster({ openings, room }: Findings): boolean {
  return openings === 1 && room !== undefined;
}

/** Not counting the ways across the room. */
export function loopsOf({ loops, room }: Findings): number {
  return loops - (room ? (room.columns - 1) * (room.rows - 1) : 0);
}

export function isPlausible(findings: Findings): boolean {
  return isCrisp(findings) && isMazeLike(findings) && !isInsideOut(findings) && !hasMoat(findings);
}

/** A thick wall cannot be told from a smudge, and one unclear edge may be a missing opening, so those allow none. */
function isCrisp(findings: Findings): boolean {
  const { lattice, looks, thickness, openings } = findings;
  let unclear = 0;
  for (let edge = 0; edge < looks.length; edge++) if (isUnclear(looks[edge])) unclear++;
  const share = unclear / (lattice.columns * lattice.rows);
  if (isPoster(findings)) return share <= MOST_UNCLEAR.poster;
  return share <= (thickness > THICK.open || openings < 2 ? 0 : MOST_UNCLEAR.other);
}

function isMazeLike(findings: Findings): boolean {
  const { lattice, parts } = findings;
  const cells = lattice.columns * lattice.rows;
  return parts[0] + (parts[1] ?? 0) >= TOGETHER * cells && loopsOf(findings) <= MOST_LOOPS * cells;
}

/** Thick walls form a maze of their own, which the real route cuts in two. */
function isInsideOut({ thickness, openings, parts }: Findings): boolean {
  return parts.length > 1 && thickness > (openings ? THICK.open : THICK.closed);
}

/** Whether a corridor runs unbroken along three sides or more, so that the outer wall is really a frame. */
function hasMoat({ lattice, walls }: Findings): boolean {
  const ring = rimOf(lattice).filter(({ direction }, i, rim) => rim[i + 1]?.direction === direction);
  const barriers = ring.filter(({ cell, direction }) => walls[edgeOf(lattice, cell, (direction + 1) % 4)]);
  return new Set(barriers.map(({ direction }) => direction)).size <= 1;
}
