import { eachEdge, type Lattice } from "../../lattice/lattice";
import { ON_LINE, Probe } from "../measure/probe";
import type { Patch } from "../patch";

/** A first look at each edge of a lattice. Tones are in levels of light. */
export interface Survey {
  /** How much darker the line is than both its sides. Pen that crosses the line adds nothing. */
  depth: Float32Array;
  /** The light at the line's palest place: a way past it, if there is one. */
  palest: Float32Array;
  /** The light beside the line. */
  floor: Float32Array;
  /** Of the ink, in cells. */
  width: Float32Array;
}

/** An edge's two cuts are this share of the way from its middle to the walls at its ends: clear of those and of pen. */
const SPAN = 0.5;

export function surveyEdges(patch: Patch, lattice: Lattice): Survey {
  const [depth, palest, floor, width] = Array.from({ length: 4 }, () => new Float32Array(2 * lattice.xs.length));
  const probe = new Probe(patch, ON_LINE);
  const span = (SPAN * (1 - patch.thickness)) / 2;
  eachEdge(lattice, (edge) => {
    for (let side = -1; side <= 1; side += 2) {
      probe.cutEdge(lattice, edge, 0.5 + side * span);
      depth[edge] += probe.depth / 2;
      floor[edge] += probe.floor / 2;
      width[edge] += (probe.to - probe.from) / 2;
      palest[edge] = Math.max(palest[edge], probe.darkest);
    }
  });
  return { depth, palest, floor, width };
}
