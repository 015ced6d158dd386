import type { Lattice } from "./lattice";
import { GRAIN, INK, Look } from "./look";
import type { Norm } from "./norms";
import type { Patch } from "./patch";
import { Probe } from "./probe";

/** Where an edge is cut, from its middle (0) to the walls at its ends. */
const CUTS = [-0.8, -0.45, 0, 0.45, 0.8];
/** Samples in a cut for each in the survey. */
const DETAIL = 3;
/** How far a wall may lie from its line, in cells. */
const SLACK = 0.1;
/** Ink is too fat for a wall once it is wider than the walls nearby by each of: a share of them, cells, and pixels. */
const FAT = { share: 0.5, cells: 0.11, pixels: 1.6 };
/** A wall shows its far face from behind a blot. Ink that gets less than this share of the way there hides none. */
const SHORT_OF_FACE = 0.5;
/** As a share of the local contrast. Anything paler blocks nothing, and may be the edge of a shadow. */
const BLOT = 0.58;
/** In cells: ink that reaches this far to both sides of the line runs along the corridor. */
const ALONG_CORRIDOR = 0.5;
/** The share of a whole wall's ink that makes scraps a wall. */
const MOSTLY = 0.5;
/** As shares of the local contrast: the palest that a wall under other ink can be, and the faintest unbroken line. */
const [SOLID, FAINT] = [0.72, 0.27];

export type Verdict = [look: number, strength: number];

/** Gives a function that cuts an edge finely in five places and judges it by the shape of its ink. */
export function closeLook(patch: Patch, lattice: Lattice): (edge: number, norm: Norm) => Verdict {
  const probe = new Probe(patch, SLACK, DETAIL);
  const leastExcess = Math.max(FAT.cells, FAT.pixels / patch.pitch);
  return (edge, { floor, contrast, width, isFrail }) => {
    const fat = width + Math.max(FAT.share * width, leastExcess);
    const cuts = CUTS.map((cut) => {
      probe.cutEdge(lattice, edge, 0.5 + (cut * (1 - width)) / 2);
      const isThin = probe.to - probe.from < fat && probe.depth > GRAIN * contrast;
      return {
        ink: (floor - probe.darkest) / contrast,
        /** How strong a thin line there is. */
        line: isThin ? probe.depth / contrast : 0,
        /** How far the ink reaches on its shorter side. */
        spread: Math.min(-probe.from, probe.to),
      };
    });
    const inner = cuts.slice(1, -1);
    const cover = Math.min(...cuts.map((cut) => cut.ink));
    const line = meanOf(cuts.map((cut) => cut.line));
    const breadth = 2 * meanOf(inner.map((cut) => cut.spread));
    const isBlotted = inner.every((cut) => cut.ink > BLOT && cut.line < INK);

    if (isBlotted && breadth > fat) {
      const isPen = cover < SOLID && inner.some((cut) => cut.spread > ALONG_CORRIDOR);
      return isPen ? [Look.Open, 0] : [Look.Smudge, (FAINT * fat) / breadth];
    }
    if (line > MOSTLY || cuts.every((cut) => cut.line > FAINT)) return [cover > INK ? Look.Wall : Look.Marred, line];
    if (cover > SOLID && (line > GRAIN || breadth > SHORT_OF_FACE * width))
      return [Look.Marred, Math.max(line, MOSTLY)];
    if (cover > SOLID) return [Look.Smudge, FAINT + Math.max(0, breadth)];
    const isTrace = line > GRAIN || cover > FAINT || (isFrail && inner.some((cut) => cut.line));
    return [isTrace ? Look.Trace : Look.Open, line];
  };
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
