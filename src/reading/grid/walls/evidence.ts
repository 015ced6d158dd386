import { eachEdge, type Lattice } from "../lattice";
import { GRAIN, INK, Look } from "../look";
import { ON_LINE, Probe } from "../measure/probe";
import type { Patch } from "../patch";
import { closeLook } from "./close-look";
import { type Norms, normsOf } from "./norms";
import { surveyEdges } from "./survey";

export interface Evidence {
  /** A `Look` for each edge. */
  looks: Uint8Array;
  /** How convincing a wall each edge is, from 0 to about 1. */
  strengths: Float32Array;
  normAt: Norms;
}

/** A plain wall has at least this share of the local contrast, and at most this many times the local width. */
const PLAIN = { contrast: 0.6, width: 1.4 };

/** Settles most edges from the survey, and takes a close look at the few that are neither plainly wall nor open. */
export function weighEvidence(patch: Patch, lattice: Lattice): Evidence {
  const survey = surveyEdges(patch, lattice);
  const normAt = normsOf(lattice, survey);
  const looks = new Uint8Array(survey.depth.length);
  const strengths = new Float32Array(looks.length);
  const lookClosely = closeLook(patch, lattice);
  // The channel that hides pen would also hide a red wall among black ones, so open edges get a glance in the other.
  const other = { ...patch, view: { ...patch.view, byBrightest: !patch.view.byBrightest } };
  const glance = new Probe(other, ON_LINE);
  const lookAgain = closeLook(other, lattice);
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
    if (looks[edge] === Look.Open) {
      glance.cutEdge(lattice, edge, 0.5);
      if (glance.depth > PLAIN.contrast * norm.contrast) [looks[edge], strengths[edge]] = lookAgain(edge, norm);
    }
    if (looks[edge] === Look.Smudge && depth > PLAIN.contrast) fatLines.add(edge);
  });
  for (const edge of boldWalls(lattice, fatLines)) [looks[edge], strengths[edge]] = [Look.Wall, 1];
  return { looks, strengths, normAt };
}

/** A smudge is a spot. A fat line that runs on past a post is a bold wall, such as a border. */
function boldWalls({ columns }: Lattice, fatLines: Set<number>): number[] {
  return [...fatLines].filter((edge) => {
    const onward = edge & 1 ? 2 * (columns + 1) : 2;
    return fatLines.has(edge - onward) || fatLines.has(edge + onward);
  });
}
