import { closeLook } from "./close-look";
import { eachEdge, type Lattice } from "./lattice";
import { GRAIN, INK, Look } from "./look";
import { type Norm, type Norms, normsOf } from "./norms";
import type { Patch } from "./patch";
import { Probe } from "./probe";
import { SLACK, surveyEdges } from "./survey";
import { isInColour } from "./view";

export interface Evidence {
  /** A `Look` for each edge. */
  looks: Uint8Array;
  /** How convincing a wall each edge is, from 0 to about 1. */
  strengths: Float32Array;
  normAt: Norms;
}

/** A plain wall has at least this share of the local contrast, and at most this many times the local width. */
const PLAIN = { contrast: 0.6, width: 1.4 };
/** Where a wall of another colour is looked for, as shares of the way along an edge. */
const ALONG = [0.3, 0.5, 0.7];

/** Settles most edges from the survey, and takes a close look at the few that are neither plainly wall nor open. */
export function weighEvidence(patch: Patch, lattice: Lattice): Evidence {
  const survey = surveyEdges(patch, lattice);
  const normAt = normsOf(lattice, survey);
  const looks = new Uint8Array(survey.depth.length);
  const strengths = new Float32Array(looks.length);
  const lookClosely = closeLook(patch, lattice);
  const isColouredWall = colouredWallTest(patch, lattice);
  const fatLines = new Set<number>();

  eachEdge(lattice, (edge) => {
    const norm = normAt(edge >> 1);
    const depth = survey.depth[edge] / norm.contrast;
    const cover = (norm.floor - survey.palest[edge]) / norm.contrast;
    const width = survey.width[edge] / norm.width;
    if (depth > PLAIN.contrast && cover > PLAIN.contrast && width < PLAIN.width) {
      looks[edge] = Look.Wall;
      strengths[edge] = Math.min(depth, width, 1 / width);
    } else if (depth > GRAIN || cover > INK || norm.isFrail) [looks[edge], strengths[edge]] = lookClosely(edge, norm);
    if (looks[edge] === Look.Open && isColouredWall?.(edge, norm))
      [looks[edge], strengths[edge]] = [Look.Wall, PLAIN.contrast];
    if (looks[edge] === Look.Smudge && depth > PLAIN.contrast) fatLines.add(edge);
  });
  for (const edge of boldWalls(lattice, fatLines)) [looks[edge], strengths[edge]] = [Look.Wall, 1];
  return { looks, strengths, normAt };
}

/** The channel that hides pen would also hide a red wall among black ones, so open edges are tried in the other. */
function colouredWallTest(patch: Patch, lattice: Lattice) {
  const { view } = patch;
  if (!isInColour(view.picture)) return undefined;
  const probe = new Probe({ ...patch, view: { ...view, byBrightest: !view.byBrightest } }, SLACK);
  return (edge: number, { contrast }: Norm): boolean => {
    for (let i = 0; i < ALONG.length; i++) {
      probe.cutEdge(lattice, edge, ALONG[i]);
      if (probe.depth < PLAIN.contrast * contrast) return false;
    }
    return true;
  };
}

/** A smudge is a spot. A fat line that runs on past a post is a bold wall, such as a border. */
function boldWalls({ columns }: Lattice, fatLines: Set<number>): number[] {
  return [...fatLines].filter((edge) => {
    const onward = edge & 1 ? 2 * (columns + 1) : 2;
    return fatLines.has(edge - onward) || fatLines.has(edge + onward);
  });
}
