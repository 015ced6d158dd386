import type { Picture } from "../../image/picture";
import type { Point } from "../../maze/geometry";
import type { Reading, ReadingOptions } from "../reading";
import { hasStrayInk, isCrisp, isEnclosed, isEven, isInsideOut, isMazeLike } from "./checks";
import { decideWalls } from "./decide";
import { weighEvidence } from "./evidence";
import { type GridPlan, readingOf } from "./grid-reading";
import { growLattice } from "./grow-lattice";
import { pointAt } from "./lattice";
import { openingsOf } from "./openings";
import { type Patch, patchesAt } from "./patch";
import { cellsIn, clearRoom, findRoom } from "./room";
import { settleLattice } from "./settle";
import { findSpots, hasDots } from "./spots";

/** Where to look for a grid, as shares of the picture. The middle comes last, because a logo may be there. */
const STARTS: Point[] = [
  [0.61, 0.59],
  [0.38, 0.41],
  [0.4, 0.63],
  [0.63, 0.38],
  [0.5, 0.5],
];
/** In cells. Anything smaller has too few walls to prove that it is a grid. */
const SHORTEST_SIDE = 5;

/** Reads a rectangular maze by its cells, or gives undefined if no grid accounts for the picture's ink. */
export function readGrid(picture: Picture, { swapped }: ReadingOptions): Reading | undefined {
  const seen = findPlan(picture, [false, true]);
  const wanted = seen && swapped ? findPlan(picture, [!seen.negative]) : seen;
  return wanted && readingOf(wanted.plan);
}

function findPlan(picture: Picture, negatives: boolean[]) {
  for (const [across, down] of STARTS) {
    for (const patch of patchesAt(picture, [across * picture.width, down * picture.height])) {
      const { negative } = patch.view;
      const plan = negatives.includes(negative) && planFrom(patch);
      if (plan) return { plan, negative };
    }
  }
  return undefined;
}

function planFrom(patch: Patch): GridPlan | undefined {
  const grown = growLattice(patch);
  if (!grown || Math.min(grown.columns, grown.rows) < SHORTEST_SIDE) return undefined;
  if (!isEven(grown)) return undefined;
  if (!isEnclosed(patch, grown)) return undefined;
  const lattice = settleLattice(patch, grown);
  const evidence = weighEvidence(patch, lattice);
  const room = findRoom(lattice, evidence.looks);
  if (room) clearRoom(lattice, evidence.looks, room);
  const decision = decideWalls(lattice, evidence);
  if (!isMazeLike(lattice, decision, room ? (room.columns - 1) * (room.rows - 1) : 0)) return undefined;

  const centre = room && {
    at: pointAt(lattice, room.left + room.columns / 2, room.top + room.rows / 2),
    cells: cellsIn(lattice, room),
  };
  const inRoom = new Set(centre?.cells);
  const corridors = Array.from({ length: lattice.columns * lattice.rows }, (_, cell) => cell).filter(
    (cell) => !inRoom.has(cell),
  );
  const { thickness } = evidence.norms;
  const { picture } = patch.view;
  const openings = openingsOf(lattice, decision.walls).length;
  if (isInsideOut(thickness, openings, decision)) return undefined;
  const isPoster = Boolean(room) && openings === 1;
  if (!isCrisp(lattice, evidence, isPoster)) return undefined;
  const spots = !isPoster || hasDots(picture, lattice, corridors) ? findSpots(picture, lattice, thickness) : [];
  if (!isPoster && hasStrayInk(patch, lattice, evidence, corridors, spots)) return undefined;
  return {
    lattice,
    thickness,
    walls: decision.walls,
    strengths: evidence.strengths,
    smudges: decision.smudges,
    centre,
    spots,
  };
}
