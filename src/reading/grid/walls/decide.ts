import { Direction } from "../../../maze/maze";
import { rootOf } from "../../planes/pieces";
import type { Smudge } from "../../reading";
import { eachInnerEdge, edgeOf, type Lattice, middleOf, rimOf } from "../lattice";
import { Look } from "../look";
import type { Evidence } from "./evidence";

export interface Decision {
  /** 1 for each edge that cannot be walked through. */
  walls: Uint8Array;
  smudges: Smudge[];
  /** The size in cells of each part that is walled off from the rest, largest first. */
  parts: number[];
  loops: number;
}

/**
 * Opens what is plainly open, and then, least convincing first, each smudge or trace that would otherwise cut the maze
 * in two. One that would only make a short cut may hide a wall, so it stays closed. A wall is never opened.
 */
export function decideWalls(lattice: Lattice, { looks, strengths }: Evidence): Decision {
  const walls = looks.map((look) => (look === Look.Open ? 0 : 1));
  const parents = new Int32Array(lattice.columns * lattice.rows).map((_, cell) => cell);
  const sizes = new Int32Array(parents.length).fill(1);
  function join(cell: number, next: number): boolean {
    const root = rootOf(parents, cell);
    const other = rootOf(parents, next);
    if (root === other) return false;
    parents[other] = root;
    sizes[root] += sizes[other];
    sizes[other] = 0;
    return true;
  }

  let loops = 0;
  const unsure: { edge: number; cell: number; next: number }[] = [];
  eachInnerEdge(lattice, (edge, cell, next) => {
    if (looks[edge] === Look.Open) loops += join(cell, next) ? 0 : 1;
    else if (looks[edge] <= Look.Trace) unsure.push({ edge, cell, next });
  });

  const smudges: Smudge[] = [];
  for (const { edge, cell, next } of unsure.sort((a, b) => strengths[a.edge] - strengths[b.edge])) {
    if (!join(cell, next)) continue;
    walls[edge] = 0;
    const direction = edge & 1 ? Direction.East : Direction.South;
    if (looks[edge] === Look.Smudge) smudges.push({ cell, direction, at: middleOf(lattice, edge) });
  }
  openEntrance(lattice, walls, { looks, strengths });
  return { walls, smudges, loops, parts: [...sizes.filter(Boolean).sort().reverse()] };
}

/** Pen crosses the only entrance more often than any other place, and may leave a trace there. */
function openEntrance(
  lattice: Lattice,
  walls: Uint8Array,
  { looks, strengths }: Pick<Evidence, "looks" | "strengths">,
) {
  const rim = rimOf(lattice).map(({ cell, direction }) => edgeOf(lattice, cell, direction));
  const [faintest] = rim.filter((edge) => looks[edge] === Look.Trace).sort((a, b) => strengths[a] - strengths[b]);
  if (faintest !== undefined && rim.every((edge) => walls[edge])) walls[faintest] = 0;
}
