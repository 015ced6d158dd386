import { type Lattice, postAt } from "./lattice";
import { quantile } from "./ranks";
import type { Survey } from "./survey";

/** How walls and floor look in one part of the picture, under its own shade or glare. */
export interface Norm {
  floor: number;
  contrast: number;
  width: number;
}

/** Posts along a tile's side: walls enough to outvote a smudge, in light that hardly changes. */
const TILE = 4;
/** Half of all edges are walls, so this rank of depth is a middling wall even where walls are sparse. */
const WALL_RANK = 0.8;
/** A tile with less than this share of the usual contrast has no walls to go by. */
const FAINTEST = 0.22;

/** Gives the norm at any post. */
export function normsOf(lattice: Lattice, survey: Survey): (post: number) => Norm {
  const across = Math.ceil(lattice.columns / TILE);
  const down = Math.ceil(lattice.rows / TILE);
  const norms = Array.from({ length: across * down }, (_, tile) =>
    normOf(survey, innerEdgesRound(lattice, (tile % across) * TILE, Math.floor(tile / across) * TILE)),
  );
  const [contrast, width] = (["contrast", "width"] as const).map((key) =>
    quantile(
      norms.map((norm) => norm[key]),
      0.5,
    ),
  );
  for (const norm of norms) if (norm.contrast < FAINTEST * contrast) Object.assign(norm, { contrast, width });
  return (post) => {
    const column = Math.min(lattice.columns - 1, post % (lattice.columns + 1));
    const row = Math.min(lattice.rows - 1, Math.floor(post / (lattice.columns + 1)));
    return norms[Math.floor(row / TILE) * across + Math.floor(column / TILE)];
  };
}

/** The border is left out, because it is often bolder than the rest. */
function innerEdgesRound(lattice: Lattice, left: number, top: number): number[] {
  const { columns, rows } = lattice;
  const edges = [];
  const [x, y] = [Math.min(left, columns - TILE), Math.min(top, rows - TILE)];
  for (let row = Math.max(0, y - 1); row <= y + TILE && row < rows; row++) {
    for (let column = Math.max(0, x - 1); column <= x + TILE && column < columns; column++) {
      if (row > 0) edges.push(2 * postAt(lattice, column, row));
      if (column > 0) edges.push(2 * postAt(lattice, column, row) + 1);
    }
  }
  return edges;
}

function normOf({ depth, floor, width }: Survey, edges: number[]): Norm {
  const contrast = quantile(
    edges.map((edge) => depth[edge]),
    WALL_RANK,
  );
  const walls = edges.filter((edge) => depth[edge] >= contrast / 2);
  return {
    contrast,
    floor: quantile(
      edges.map((edge) => floor[edge]),
      0.5,
    ),
    width: quantile(
      walls.map((edge) => width[edge]),
      0.5,
    ),
  };
}
