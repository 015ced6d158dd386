import type { Picture } from "../../image/picture";
import type { Point } from "../../maze/geometry";
import { decide } from "../decide/decide";
import type { Evidence, Hypothesis } from "../evidence";
import type { Lattice } from "../lattice/lattice";
import { latticeEvidence } from "../lattice/lattice-evidence";
import { clearRoom, findRoom } from "../lattice/room";
import { explainsPicture } from "./explains";
import { patchesAt } from "./lines/find-patch";
import { growLattice } from "./lines/grow-lattice";
import { isWholeMaze } from "./lines/outline";
import { settle } from "./lines/settle";
import type { Patch } from "./patch";
import { wallOf, weighEdges } from "./weigh-edges";

/** Where to look for a grid, as shares of the picture. The middle comes last, because a logo may be there. */
const STARTS: Point[] = [
  [0.61, 0.59],
  [0.38, 0.41],
  [0.4, 0.63],
  [0.63, 0.38],
  [0.5, 0.5],
];

/** Reads a rectangular maze by following its lines, or gives nothing if no grid accounts for the picture's ink. */
export function readGrid(picture: Picture): Hypothesis | undefined {
  const found = track(picture, [false, true]);
  return found && { evidence: found.evidence, opposite: () => track(picture, [!found.negative])?.evidence };
}

function track(picture: Picture, negatives: boolean[]): { evidence: Evidence; negative: boolean } | undefined {
  let hasRefused = false;
  for (const [across, down] of STARTS) {
    for (const patch of patchesAt(picture, [across * picture.width, down * picture.height])) {
      if (!negatives.includes(patch.luminance.negative)) continue;
      const grown = growLattice(patch);
      if (!isWholeMaze(patch, grown)) continue;
      const { lattice, thickness } = settle(patch, grown);
      const evidence = measure({ ...patch, thickness }, lattice);
      if (evidence) return { evidence, negative: patch.luminance.negative };
      // A poor start can leave a lattice astray, but a maze that is turned down twice will be from any start.
      if (hasRefused) return undefined;
      hasRefused = true;
    }
  }
  return undefined;
}

function measure(patch: Patch, lattice: Lattice): Evidence | undefined {
  const { openness, smudges, normAt } = weighEdges(patch, lattice);
  // Only plain walls count, since bits of a logo make poor ones.
  const room = findRoom(lattice, (edge) => openness[edge] < wallOf(0.5).openness);
  if (room) clearRoom(lattice, openness, room);
  const { thickness } = patch;
  const evidence = latticeEvidence({ quality: "clear", lattice, thickness, openness, smudges, room, marks: [] });
  return explainsPicture(decide(evidence), patch, lattice, normAt) ? evidence : undefined;
}
