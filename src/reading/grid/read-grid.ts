import type { Picture } from "../../image/picture";
import type { Point } from "../../maze/geometry";
import type { Reading, ReadingOptions } from "../reading";
import type { Lattice } from "./lattice";
import { patchesAt } from "./lines/find-patch";
import { growLattice } from "./lines/grow-lattice";
import { isWholeMaze } from "./lines/outline";
import { settle } from "./lines/settle";
import type { Patch } from "./patch";
import { type GridPlan, readingOf } from "./plan/grid-reading";
import { openingsOf } from "./plan/openings";
import { isPlausible, isPoster, loopsOf } from "./plausible";
import { findDots, findSpots } from "./spots";
import { hasStrayInk } from "./stray-ink";
import { decideWalls } from "./walls/decide";
import { weighEvidence } from "./walls/evidence";
import { cellsOutside, clearRoom, findRoom, placeOfRoom } from "./walls/room";

/** Where to look for a grid, as shares of the picture. The middle comes last, because a logo may be there. */
const STARTS: Point[] = [
  [0.61, 0.59],
  [0.38, 0.41],
  [0.4, 0.63],
  [0.63, 0.38],
  [0.5, 0.5],
];
/** A whole maze that is turned down this often will be turned down from any start. */
const MOST_REFUSALS = 3;
/** Loops to a cell. So few may be walls that were missed where a poor start left the lattice astray. */
const SUSPECT_LOOPS = 0.01;

interface Attempt {
  plan: GridPlan;
  /** Outside the room. */
  loops: number;
  negative: boolean;
}

/** Reads a rectangular maze by its cells, or gives undefined if no grid accounts for the picture's ink. */
export function readGrid(picture: Picture, { swapped }: ReadingOptions): Reading | undefined {
  const seen = bestOf(attemptsOn(picture, [false, true]));
  const wanted = seen && swapped ? bestOf(attemptsOn(picture, [!seen.negative])) : seen;
  return wanted && readingOf(wanted.plan);
}

/** The first will do, unless its loops call for a second opinion. */
function bestOf(attempts: Generator<Attempt, undefined>): Attempt | undefined {
  const first = attempts.next().value;
  if (!first?.loops || first.loops > SUSPECT_LOOPS * first.plan.lattice.xs.length) return first;
  const second = attempts.next().value;
  return second && second.negative === first.negative && second.loops < first.loops ? second : first;
}

function* attemptsOn(picture: Picture, negatives: boolean[]): Generator<Attempt, undefined> {
  let refusals = 0;
  for (const [across, down] of STARTS) {
    for (const patch of patchesAt(picture, [across * picture.width, down * picture.height])) {
      if (!negatives.includes(patch.view.negative)) continue;
      const grown = growLattice(patch);
      if (!isWholeMaze(patch, grown)) continue;
      const { lattice, thickness } = settle(patch, grown);
      const attempt = attemptWith({ ...patch, thickness }, lattice);
      if (attempt) yield attempt;
      else if (++refusals === MOST_REFUSALS) return;
    }
  }
}

function attemptWith(patch: Patch, lattice: Lattice): Attempt | undefined {
  const { thickness } = patch;
  const evidence = weighEvidence(patch, lattice);
  const { looks, strengths } = evidence;
  const room = findRoom(lattice, looks);
  if (room) clearRoom(lattice, looks, room);
  const decision = decideWalls(lattice, evidence);
  const { walls, smudges } = decision;
  const findings = { ...decision, lattice, looks, thickness, room, openings: openingsOf(lattice, walls).length };
  if (!isPlausible(findings)) return undefined;

  const corridors = cellsOutside(lattice, room);
  const spots = isPoster(findings) ? findDots(patch, lattice, corridors) : findSpots(patch, lattice);
  if (!isPoster(findings) && hasStrayInk(patch, lattice, evidence, corridors, spots)) return undefined;
  const plan = { lattice, thickness, walls, strengths, smudges, spots, centre: room && placeOfRoom(lattice, room) };
  return { plan, loops: loopsOf(findings), negative: patch.view.negative };
}
