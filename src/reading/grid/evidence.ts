import { eachEdge, type Lattice } from "./lattice";
import { type Norm, normsOf } from "./norms";
import type { Patch } from "./patch";
import { Probe } from "./probe";
import { SLACK, surveyEdges } from "./survey";
import { isInColour } from "./view";

/** What an edge looks like. The first three may be walked through. */
export const Look = {
  Open: 0,
  /** Covered by ink that spreads to both sides, as no wall's does. */
  Smudge: 1,
  /** Scraps of a thin line. */
  Trace: 2,
  /** A wall, but faint, broken or half hidden by a blot. */
  Marred: 3,
  Wall: 4,
} as const;

export interface Evidence {
  /** A `Look` for each edge. */
  looks: Uint8Array;
  /** How convincing a wall each edge is, from 0 to about 1. */
  strengths: Float32Array;
  normAt(post: number): Norm;
}

/** Shares of the local contrast: less is paper grain, more is ink, and a plain wall has at least the last. */
const [GRAIN, INK, PLAIN] = [0.2, 0.35, 0.6];
/** In wall widths: walls vary up to the first, and smudges are wider than the second. */
const [THIN, FAT] = [1.45, 1.65];
/** Where a close look cuts an edge, from its middle (0) to the walls at its ends. */
const CUTS = [-0.8, -0.45, 0, 0.45, 0.8];
/** Samples in a close look for each in the survey, and how far it lets a wall lie from its line, in cells. */
const [DETAIL, CLOSE_SLACK] = [3, 0.1];
/** In cells: ink that reaches this far to both sides of the line runs along the corridor. */
const ALONG_CORRIDOR = 0.5;

/** Settles most edges from the survey, and takes a close look at the few that are neither plainly wall nor open. */
export function weighEvidence(patch: Patch, lattice: Lattice): Evidence {
  const survey = surveyEdges(patch, lattice);
  const normAt = normsOf(lattice, survey);
  const looks = new Uint8Array(survey.depth.length);
  const strengths = new Float32Array(looks.length);
  const lookClosely = closeLook(patch, lattice);
  const isColouredWall = colouredWallTest(patch, lattice);

  eachEdge(lattice, (edge) => {
    const norm = normAt(edge >> 1);
    const depth = survey.depth[edge] / norm.contrast;
    const cover = (norm.floor - survey.palest[edge]) / norm.contrast;
    const width = survey.width[edge] / norm.width;
    if (depth > PLAIN && cover > PLAIN && width < THIN) {
      looks[edge] = Look.Wall;
      strengths[edge] = Math.min(depth, width, 1 / width);
    } else if (depth > GRAIN || cover > INK) [looks[edge], strengths[edge]] = lookClosely(edge, norm);
    if (looks[edge] === Look.Open && isColouredWall?.(edge, norm)) [looks[edge], strengths[edge]] = [Look.Wall, PLAIN];
  });
  return { looks, strengths, normAt };
}

function closeLook(patch: Patch, lattice: Lattice) {
  const probe = new Probe(patch, DETAIL);
  return (edge: number, norm: Norm): [look: number, strength: number] => {
    const cuts = CUTS.map((cut) => {
      probe.cutEdge(lattice, edge, 0.5 + (cut * (1 - norm.width)) / 2, CLOSE_SLACK);
      const depth = probe.depth / norm.contrast;
      return {
        isInked: norm.floor - probe.darkest > INK * norm.contrast,
        line: depth > GRAIN && probe.to - probe.from < FAT * norm.width ? depth : 0,
        spread: Math.min(-probe.from, probe.to),
      };
    });
    const inner = cuts.slice(1, -1);
    const isCovered = cuts.every((cut) => cut.isInked);
    const line = meanOf(cuts.map((cut) => cut.line));
    const fatness = (2 * meanOf(inner.map((cut) => cut.spread))) / norm.width;

    if (fatness > FAT && inner.every((cut) => cut.isInked && !cut.line)) {
      const isPen = !isCovered && inner.some((cut) => cut.spread > ALONG_CORRIDOR);
      return isPen ? [Look.Open, 0] : [Look.Smudge, GRAIN / fatness];
    }
    if (isCovered || cuts.every((cut) => cut.line)) return [line > INK ? Look.Wall : Look.Marred, Math.max(line, INK)];
    return [line > 0.5 ? Look.Marred : line > GRAIN ? Look.Trace : Look.Open, line];
  };
}

/** The channel that hides pen would also hide a red wall among black ones, so open edges are tried in the other. */
function colouredWallTest(patch: Patch, lattice: Lattice) {
  const { view } = patch;
  if (!isInColour(view.picture)) return undefined;
  const probe = new Probe({ ...patch, view: { ...view, byBrightest: !view.byBrightest } });
  return (edge: number, norm: Norm): boolean => {
    for (let i = 1; i < CUTS.length - 1; i++) {
      probe.cutEdge(lattice, edge, 0.5 + (CUTS[i] * (1 - norm.width)) / 2, SLACK);
      if (probe.depth < INK * norm.contrast || probe.to - probe.from > FAT * norm.width) return false;
    }
    return true;
  };
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
