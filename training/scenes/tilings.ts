// The shapes of cells. Lengths are in pitches: about the way from the middle of one corridor to that of the next.
import { between, type Point } from "../../src/maze/geometry";
import type { Random } from "./random";

export type Shape = "square" | "hexagonal" | "triangular" | "round" | "octagonal" | "organic";

export interface Tiling {
  polygons: Point[][];
  /** The point this share of the way along the line that a wall or a corridor takes between two points. */
  along(from: Point, to: Point, share: number): Point;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}

export function onCircle([x, y]: Point, radius: number, turns: number): Point {
  return [x + radius * Math.cos(2 * Math.PI * turns), y + radius * Math.sin(2 * Math.PI * turns)];
}

export function tile(shape: Shape, columns: number, rows: number, random: Random): Tiling {
  if (shape === "round") return rings(Math.max(2, Math.round(columns / 2) - 1), random);
  const polygonAt = POLYGONS[shape];
  const polygons = range(rows).flatMap((y) => range(columns).map((x) => polygonAt(x, y)));
  return { polygons, along: between };
}

function hexagon(x: number, y: number): Point[] {
  const centre: Point = [x + (y % 2) / 2, (y * Math.sqrt(3)) / 2];
  return range(6).map((corner) => onCircle(centre, 1 / Math.sqrt(3), (corner + 0.5) / 6));
}

const POLYGONS: Record<Exclude<Shape, "round">, (x: number, y: number) => Point[]> = {
  square: (x, y) => range(4).map((corner) => [x + (((corner + 1) >> 1) & 1), y + (corner >> 1)]),
  hexagonal: hexagon,
  organic: (x, y) =>
    hexagon(x, y).map(([u, v]) => [u + 0.16 * Math.sin(3.1 * v + 1.7 * u), v + 0.16 * Math.sin(2.9 * u - 1.3 * v)]),
  triangular(x, y) {
    const [base, tip] = (x + y) % 2 ? [y, y + 1] : [y + 1, y];
    return [0, 2, 1].map((corner) => [0.7 * (x + corner), 1.2 * (corner === 1 ? tip : base)]);
  },
  octagonal(x, y) {
    const [long, short] = [0.65, 0.35];
    const corners = (x + y) % 2 ? 4 : 8;
    const radius = Math.hypot(short, corners === 4 ? short : long);
    const lean = corners === 4 ? 1 / 8 : Math.atan2(short, long) / (2 * Math.PI);
    const turns = range(4).flatMap((side) => (corners === 4 ? [side / 4 + lean] : [side / 4 - lean, side / 4 + lean]));
    return turns.map((turn) => onCircle([x, y], radius, turn));
  },
};

function rings(count: number, random: Random): Tiling {
  const hub = random.between(0.6, 1.8);
  const spokes = random.pick([4, 6, 6, 8]);
  const length = random.pick([1, 1, 1, 1.6, 2.5, 4]);
  const cellsIn = (ring: number) => {
    const fitting = (2 * Math.PI * (hub + ring)) / (length * spokes);
    return spokes * 2 ** Math.max(0, Math.floor(Math.log2(fitting) + 0.3));
  };
  const at = (ring: number, turns: number) => onCircle([0, 0], hub + ring, turns);
  const polygons = [range(cellsIn(0)).map((i) => at(0, i / cellsIn(0)))];
  for (const ring of range(count)) {
    const [cells, split] = [cellsIn(ring), cellsIn(ring + 1) / cellsIn(ring)];
    for (const i of range(cells)) {
      const outer = range(split + 1).map((part) => at(ring + 1, (i + part / split) / cells));
      polygons.push([at(ring, (i + 1) / cells), at(ring, i / cells), ...outer]);
    }
  }
  const along: Tiling["along"] = (from, to, share) => {
    const [inner, outer] = [Math.hypot(...from), Math.hypot(...to)];
    if (Math.min(inner, outer) < 0.1) return between(from, to, share);
    const turn = Math.atan2(from[0] * to[1] - from[1] * to[0], from[0] * to[0] + from[1] * to[1]);
    const angle = Math.atan2(from[1], from[0]) + share * turn;
    return onCircle([0, 0], inner + share * (outer - inner), angle / (2 * Math.PI));
  };
  return { polygons, along };
}
