import type { Lattice } from "../../lattice/lattice";
import { GRAIN, INK } from "../ink";
import { Probe } from "../measure/probe";
import type { Patch } from "../patch";
import type { Norm } from "./norms";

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
/** In wall widths: how far a stroke on the grid line reaches to both sides of it. */
const ASTRIDE = 0.2;
/** The share of a whole wall's ink that makes scraps a wall. */
const MOSTLY = 0.5;
/** As shares of the local contrast: the palest that a wall under other ink can be, and the faintest unbroken line. */
const [SOLID, FAINT] = [0.72, 0.27];

export interface Verdict {
  openness: number;
  isSmudge?: boolean;
}

/** A wall is never opened, but the less ink it has the sooner it is offered as a false one. */
export function wallOf(strength: number): Verdict {
  return { openness: 2 ** (-4 - 10 * strength) };
}

/** Tones are shares of the local contrast, and lengths are in cells. */
interface Cut {
  ink: number;
  /** How strong a thin line there is, if there is one. */
  line: number;
  /** How far the ink reaches from the grid line on its shorter side. */
  spread: number;
}

/** Gives a function that cuts an edge finely in five places and judges it by the shape of its ink. */
export function closeLook(patch: Patch, lattice: Lattice): (edge: number, norm: Norm) => Verdict {
  const probe = new Probe(patch, SLACK, DETAIL);
  const leastExcess = Math.max(FAT.cells, FAT.pixels / patch.pitch);
  return (edge, norm) => {
    const { floor, contrast, width } = norm;
    const fat = width + Math.max(FAT.share * width, leastExcess);
    const cuts = CUTS.map((cut): Cut => {
      probe.cutEdge(lattice, edge, 0.5 + (cut * (1 - width)) / 2);
      const isThin = probe.to - probe.from < fat && probe.depth > GRAIN * contrast;
      return {
        ink: (floor - probe.darkest) / contrast,
        line: isThin ? probe.depth / contrast : 0,
        spread: Math.min(-probe.from, probe.to),
      };
    });
    return verdictOn(cuts, norm, fat);
  };
}

/** Smudges are the most open of what is shut, the fattest most of all, and scraps of a thin line come next. */
function verdictOn(cuts: Cut[], { width, isFrail }: Norm, fat: number): Verdict {
  const inner = cuts.slice(1, -1);
  const cover = Math.min(...cuts.map((cut) => cut.ink));
  const line = meanOf(cuts.map((cut) => cut.line));
  const breadth = 2 * meanOf(inner.map((cut) => cut.spread));

  const bulgesBothWays = breadth > fat && inner.every((cut) => cut.ink > BLOT && cut.line < INK);
  if (bulgesBothWays) {
    const isPen = cover < SOLID && inner.some((cut) => cut.spread > ALONG_CORRIDOR);
    return isPen ? { openness: 1 } : { openness: 0.4 - (0.05 * fat) / breadth, isSmudge: true };
  }

  // Grain makes faint strokes too, but not all of them astride the line.
  const isFaintLine = cover > FAINT && inner.every((cut) => cut.line > FAINT && cut.spread > ASTRIDE * width);
  if (line > MOSTLY || isFaintLine) return wallOf(line);

  // What is left of solid ink is a blot on one side.
  if (cover > SOLID) {
    const showsWall = line > GRAIN || breadth > SHORT_OF_FACE * width;
    return showsWall ? wallOf(MOSTLY) : { openness: 0.3 - 0.1 * breadth, isSmudge: true };
  }

  const isTrace = line > GRAIN || cover > FAINT || (isFrail && inner.some((cut) => cut.line > 0));
  return { openness: isTrace ? 0.8 - line : 1 };
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
