import { eachEdge, type Lattice } from "../../lattice/lattice";
import { GRAIN, INK } from "../ink";
import { ON_LINE, Probe } from "../measure/probe";
import type { Patch } from "../patch";
import { closeLook, type Verdict, wallOf } from "./close-look";
import { type Norms, normsOf } from "./norms";
import { surveyEdges } from "./survey";

interface Weighed {
  /** For each edge, the chance that it is open. */
  openness: Float32Array;
  smudges: Set<number>;
  normAt: Norms;
}

/** A plain wall has at least this share of the local contrast, and at most this many times the local width. */
const PLAIN = { contrast: 0.6, width: 1.4 };

/** Settles most edges from the survey, and takes a close look at the few that are neither plainly wall nor open. */
export function weighEdges(patch: Patch, lattice: Lattice): Weighed {
  const survey = surveyEdges(patch, lattice);
  const normAt = normsOf(lattice, survey);
  const openness = new Float32Array(survey.depth.length).fill(1);
  const smudges = new Set<number>();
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
    let verdict: Verdict = { openness: 1 };
    if (depth > PLAIN.contrast && cover > PLAIN.contrast && width < PLAIN.width)
      verdict = wallOf(Math.min(depth, width, 1 / width));
    else if (depth > GRAIN || cover > INK || norm.isFrail) verdict = lookClosely(edge, norm);
    if (verdict.openness === 1) {
      glance.cutEdge(lattice, edge, 0.5);
      if (glance.depth > PLAIN.contrast * norm.contrast) verdict = lookAgain(edge, norm);
    }
    // A line too faint to stop anyone is still the first suspect if it makes a loop.
    openness[edge] = verdict.openness === 1 && Math.min(depth, cover) > GRAIN / 3 ? 0.85 : verdict.openness;
    if (verdict.isSmudge) smudges.add(edge);
    if (verdict.isSmudge && depth > PLAIN.contrast) fatLines.add(edge);
  });
  for (const edge of boldWalls(lattice, fatLines)) {
    openness[edge] = wallOf(1).openness;
    smudges.delete(edge);
  }
  return { openness, smudges, normAt };
}

/** A smudge is a spot. A fat line that runs on past a post is a bold wall, such as a border. */
function boldWalls({ columns }: Lattice, fatLines: Set<number>): number[] {
  return [...fatLines].filter((edge) => {
    const onward = edge & 1 ? 2 * (columns + 1) : 2;
    return fatLines.has(edge - onward) || fatLines.has(edge + onward);
  });
}
