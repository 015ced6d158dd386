import type { Lattice } from "../../lattice/lattice";
import { quantile } from "../../planes/ranks";
import type { Survey } from "./survey";

/** How walls and floor look in one part of the picture, under its own shade or glare. */
export interface Norm {
  floor: number;
  contrast: number;
  width: number;
  /** The walls here are much thinner than elsewhere, as glare leaves them in a scan, and may have crumbled to dots. */
  isFrail: boolean;
}

/** Posts along a tile's side: walls enough to outvote a smudge, in light that hardly changes. */
const TILE = 4;
/** The edge at this rank of depth is a wall even beside a room, where few are. */
const WALL_RANK = 0.93;
/** A tile with less than this share of the usual contrast has no walls to go by. */
const FAINTEST = 0.22;
/** As a share of the usual width. */
const FRAIL = 0.68;

export type Norms = (post: number) => Norm;

export function normsOf(lattice: Lattice, survey: Survey): Norms {
  const across = Math.ceil(lattice.columns / TILE);
  const down = Math.ceil(lattice.rows / TILE);
  const norms = Array.from({ length: across * down }, (_, tile) =>
    normOf(survey, innerEdgesRound(lattice, (tile % across) * TILE, Math.floor(tile / across) * TILE)),
  );
  const usual = (key: "contrast" | "width") =>
    quantile(
      Float32Array.from(norms, (norm) => norm[key]),
      0.5,
    );
  const [contrast, width] = [usual("contrast"), usual("width")];
  for (const norm of norms) if (norm.contrast < FAINTEST * contrast) Object.assign(norm, { contrast, width });
  for (const norm of norms) norm.isFrail = norm.width < FRAIL * width;
  return (post) => {
    const column = Math.min(lattice.columns - 1, post % (lattice.columns + 1));
    const row = Math.min(lattice.rows - 1, Math.floor(post / (lattice.columns + 1)));
    return norms[Math.floor(row / TILE) * across + Math.floor(column / TILE)];
  };
}

/** The border is left out, because it is often bolder than the rest. */
function innerEdgesRound({ columns, rows }: Lattice, left: number, top: number): number[] {
  const edges = [];
  const x = Math.min(left, columns - TILE);
  const y = Math.min(top, rows - TILE);
  for (let row = Math.max(0, y - 1); row <= y + TILE && row < rows; row++) {
    for (let column = Math.max(0, x - 1); column <= x + TILE && column < columns; column++) {
      const post = row * (columns + 1) + column;
      if (row > 0) edges.push(2 * post);
      if (column > 0) edges.push(2 * post + 1);
    }
  }
  return edges;
}

function normOf({ depth, floor, width }: Survey, edges: number[]): Norm {
  const deep = quantile(depth, WALL_RANK, edges);
  const walls = edges.filter((edge) => depth[edge] >= deep / 2);
  return {
    floor: quantile(floor, 0.5, edges),
    contrast: quantile(depth, 0.5, walls),
    // Widths come in whole samples, so two ranks say more than the median.
    width: (quantile(width, 0.25, walls) + quantile(width, 0.75, walls)) / 2,
    isFrail: false,
  };
}
