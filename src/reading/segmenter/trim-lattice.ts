// The network can take a frame, an axis or a title bar for one more row of the maze.
import type { Passage } from "../../maze/maze";
import { type Block, edgeOf, postAt, rimOf, ringOf } from "../lattice/lattice";
import type { Measurements } from "../lattice/lattice-evidence";

/** The grid without such rows. A small maze or a weave stays as it is. */
export function trimmed(measured: Measurements): Measurements {
  const { lattice, openness, tunnels } = measured;
  const { columns, rows } = lattice;
  if (Math.min(columns, rows) < 7 || tunnels?.size) return measured;
  const isOpen = ({ cell, direction }: Passage) => openness[edgeOf(lattice, cell, direction)] > 0.5;
  const [rim, ring] = [rimOf(lattice), ringOf(lattice)];
  const inner = rimOf(lattice, { left: 1, top: 1, columns: columns - 2, rows: rows - 2 });
  // A frame makes a moat: a corridor right round, with no way out.
  const isFramed = ring.every(isOpen) && !rim.some(isOpen) && inner.filter(isOpen).length <= 2;
  const [east, south, west, north] = [0, 1, 2, 3].map((side) => {
    const openOn = (passages: Passage[], direction: number) =>
      passages.filter((way) => way.direction === direction && isOpen(way)).length;
    const length = side & 1 ? columns : rows;
    // Anything else lies beyond a whole wall, and is either open to the outside or has no corridor along it.
    const isExtra =
      openOn(inner, side) <= 2 && (openOn(rim, side) > length / 2 || openOn(ring, (side + 1) % 4) < length / 4);
    return +(isFramed || isExtra);
  });
  return cropped(measured, { left: west, top: north, columns: columns - west - east, rows: rows - north - south });
}

function cropped(measured: Measurements, { left, top, columns, rows }: Block): Measurements {
  const { lattice, openness } = measured;
  const posts = Array.from({ length: (columns + 1) * (rows + 1) }, (_, post) =>
    postAt(lattice, left + (post % (columns + 1)), top + Math.floor(post / (columns + 1))),
  );
  const [xs, ys] = [lattice.xs, lattice.ys].map((all) => Float32Array.from(posts, (post) => all[post]));
  const edges = posts.flatMap((post) => [2 * post, 2 * post + 1]);
  return {
    ...measured,
    lattice: { columns, rows, xs, ys },
    openness: Float32Array.from(edges, (edge) => openness[edge]),
  };
}
