// Mazes that are not rectangular grids, drawn from a seed together with their answers.
import { channelsOf, type Raster } from "../../src/image/picture";
import { distance, type Point } from "../../src/maze/geometry";
import { seededRandom } from "./bitmaps";

export const SHAPES = ["round", "hexagonal", "triangular"] as const;
export type Segment = [Point, Point];

export interface Design {
  shape: (typeof SHAPES)[number];
  seed: number;
  /** In cells from the middle to the rim. */
  size?: number;
  /** In pixels. */
  pitch?: number;
  wall?: number;
  openings?: number;
  ink?: number;
  paper?: number;
}

const polar = (radius: number, turns: number): Point => [
  radius * Math.cos(2 * Math.PI * turns),
  radius * Math.sin(2 * Math.PI * turns),
];
const range = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => from + i);

/** Each shape's cells as polygons about a unit wide, the middle one first. Neighbours share corners exactly. */
const TILINGS = {
  round(size: number): Point[][] {
    const countOf = (ring: number) => 6 * 2 ** Math.floor(Math.log2(ring));
    const steps = 2 * countOf(size);
    const arc = (radius: number, from: number, to: number) =>
      range(from, to + 1).map((step) => polar(radius, step / steps));
    const cells = range(1, size).flatMap((ring) => {
      const span = steps / countOf(ring);
      return range(0, countOf(ring)).map((i) => [
        ...arc(ring, i * span, (i + 1) * span),
        ...arc(ring + 1, i * span, (i + 1) * span).reverse(),
      ]);
    });
    return [arc(1, 1, steps), ...cells];
  },
  hexagonal: (size: number) =>
    latticeOf(size).map(([x, y]) => range(0, 6).map((i) => sum([x, y], polar(1 / Math.sqrt(3), (i + 0.5) / 6)))),
  triangular(size: number): Point[][] {
    const reach = Math.ceil(size / 1.5);
    const triangles = latticeOf(reach + 1).flatMap((corner) =>
      [0, 1].map((i) => [corner, sum(corner, polar(1, i / 6)), sum(corner, polar(1, (i + 1) / 6))]),
    );
    const corners = new Set(latticeOf(reach + 1).map(keyOf));
    return triangles
      .filter((triangle) => triangle.every((corner) => corners.has(keyOf(corner))))
      .map((triangle) => triangle.map(([x, y]): Point => [1.5 * x, 1.5 * y]));
  },
};

/** A perfect maze. `doors` are its openings, and `wayBetween` gives the true way from one cell to another. */
export function drawShape({
  shape,
  seed,
  size = 7,
  pitch = 24,
  wall = 3,
  openings = 2,
  ink = 0,
  paper = 0xffffff,
}: Design) {
  const below = seededRandom(seed);
  const side = 2 * Math.ceil((size + 3.5) * pitch);
  const polygons = TILINGS[shape](size).map((polygon) =>
    polygon.map(([x, y]): Point => [side / 2 + x * pitch, side / 2 + y * pitch]),
  );
  const centres = polygons.map(middleOf);
  const borders = bordersOf(polygons);

  const parents = new Map([[0, 0]]);
  for (const trail = [0]; trail.length; ) {
    const cell = trail[trail.length - 1];
    const fresh = borders.filter(
      ({ cells }) => cells.length === 2 && cells.includes(cell) && cells.some((other) => !parents.has(other)),
    );
    if (!fresh.length || (cell === 0 && parents.size > 1 && shape === "round")) trail.pop();
    else {
      const border = fresh[below(fresh.length)];
      border.isOpen = true;
      trail.push(border.cells[+(border.cells[0] === cell)]);
      parents.set(trail[trail.length - 1], cell);
    }
  }
  const angleOf = ({ cells }) => Math.atan2(centres[cells[0]][0] - side / 2, centres[cells[0]][1] - side / 2);
  const rim = borders.filter(({ cells }) => cells.length === 1).sort((a, b) => angleOf(a) - angleOf(b));
  const doors = range(0, openings).map((i) => {
    const border = rim[Math.floor((i * rim.length) / openings)];
    border.isOpen = true;
    return { cell: border.cells[0], at: middleOf(border.segments.flat()) };
  });

  const raster: Raster = {
    kind: "raster",
    width: side,
    height: side,
    channels: 3,
    pixels: new Uint8Array(3 * side * side),
  };
  stroke(
    raster,
    [
      [0, 0],
      [0, 0],
    ],
    4 * side,
    paper,
  );
  const walls = borders.flatMap(({ segments, isOpen }) => (isOpen ? [] : segments));
  for (const segment of walls) stroke(raster, segment, wall, ink);

  const ancestryOf = (cell: number): number[] => (cell ? [cell, ...ancestryOf(parents.get(cell))] : [0]);
  /** The borders that the way crosses, in order. */
  function wayBetween(from: number, to: number): Segment[][] {
    const [up, down] = [ancestryOf(from), ancestryOf(to)];
    const cells = [
      ...up.filter((cell) => !down.includes(cell)),
      ...down.filter((cell) => !up.includes(cell)).reverse(),
    ];
    return cells.map(
      (cell) =>
        borders.find((border) => border.cells.includes(cell) && border.cells.includes(parents.get(cell))).segments,
    );
  }
  return { raster, walls, doors, centres, wayBetween };
}

/** Paints a smooth line with round ends; with both ends at one point, a dot. */
export function stroke({ width, height, pixels }: Raster, [a, b]: Segment, thickness: number, colour: number) {
  const reach = thickness / 2 + 1;
  const channels = channelsOf(colour);
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  for (
    let y = Math.max(0, Math.floor(Math.min(a[1], b[1]) - reach));
    y < Math.min(height, Math.max(a[1], b[1]) + reach);
    y++
  ) {
    for (
      let x = Math.max(0, Math.floor(Math.min(a[0], b[0]) - reach));
      x < Math.min(width, Math.max(a[0], b[0]) + reach);
      x++
    ) {
      const along = Math.min(1, Math.max(0, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy) || 0));
      const cover = Math.min(
        1,
        Math.max(0, thickness / 2 + 0.5 - distance([x, y], [a[0] + along * dx, a[1] + along * dy])),
      );
      for (let c = 0, at = 3 * (y * width + x); c < 3; c++, at++)
        pixels[at] += Math.round(cover * (channels[c] - pixels[at]));
    }
  }
}

export function crosses([a, b]: Segment, [c, d]: Segment): boolean {
  const sideOf = (p: Point, q: Point, r: Point) => (q[0] - p[0]) * (r[1] - p[1]) > (q[1] - p[1]) * (r[0] - p[0]);
  return sideOf(a, b, c) !== sideOf(a, b, d) && sideOf(c, d, a) !== sideOf(c, d, b);
}

export function middleOf(points: Point[]): Point {
  return points.reduce(sum).map((total) => total / points.length) as Point;
}

/** What lies between each pair of neighbours, and between a cell and the outside. */
function bordersOf(polygons: Point[][]) {
  const edges = new Map<string, { segment: Segment; cells: number[] }>();
  polygons.forEach((polygon, cell) => {
    polygon.forEach((corner, i) => {
      const segment: Segment = [corner, polygon[(i + 1) % polygon.length]];
      const key = keyOf(middleOf(segment));
      edges.set(key, { segment, cells: [...(edges.get(key)?.cells ?? []), cell] });
    });
  });
  const borders = new Map<string, { segments: Segment[]; cells: number[]; isOpen?: boolean }>();
  for (const { segment, cells } of edges.values())
    borders.set(`${cells}`, { cells, segments: [...(borders.get(`${cells}`)?.segments ?? []), segment] });
  return [...borders.values()];
}

/** The points of a triangular lattice that are fewer than `reach` steps from the middle, nearest first. */
function latticeOf(reach: number): Point[] {
  const points = range(1 - reach, reach).flatMap((q) =>
    range(1 - reach, reach).flatMap((r): Point[] =>
      Math.abs(q + r) < reach ? [[q + r / 2, (r * Math.sqrt(3)) / 2]] : [],
    ),
  );
  return points.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
}

function sum(a: Point, b: Point): Point {
  return [a[0] + b[0], a[1] + b[1]];
}

/** The odd offset keeps round numbers away from where rounding flips. */
function keyOf(point: Point): string {
  return `${point.map((value) => Math.floor(100 * value + 0.3137))}`;
}
