// The maze as it was read, drawn afresh with nothing of its picture.
import type { Colour } from "../image/picture";
import type { Place, Point } from "../maze/geometry";
import { cellsOf, Move, STEPS } from "../maze/maze";
import type { Solution } from "../solving/solution";
import { layersShown, stretchesOf, type Wash, washesOf } from "./layers";
import { routePenOf, tenths } from "./route-files";
import { hexOf, mix, routeWidthOf, type Style } from "./style";
import { wholeView } from "./view";

/** In the SVG's pixels. Half a cell is a tile. */
const [TILE, WALL_WIDTH, ROUTE_WIDTH, DOT_RADIUS] = [10, 2, 4, 6];
const MARGIN = 2 * TILE;
/** Neither is the route's red, in which a dot would be lost. */
const END_COLOURS = [0x00a040, 0x1f4fd8];
/** Squares, or else pixels. More would make a file that nothing opens. */
const MOST_SQUARES = 50_000_000;

/** A grid as tiles: posts and walls on even rows and columns, and cells on odd ones. */
interface Squares {
  width: number;
  height: number;
  isWall(x: number, y: number): boolean;
  /** The start and the goal, each unless it is an opening. */
  ends: (Point | undefined)[];
  /** Every tile of the route, from opening to opening. */
  route: Point[];
}

export function cleanSvg(solution: Solution, style: Style): Uint8Array[] {
  const { picture, reading, outcome } = solution;
  const { maze } = reading;
  const layers = layersShown(solution, style);
  layers.delete("walls");
  const washes = washesOf(solution, layers, wholeView(picture));
  const routeAlong = (lines: ArrayLike<number>[], width: number) => {
    const pen = routePenOf(outcome.status, style, width);
    return (layers.has("route") ? lines : []).map(
      (line) => `<polyline ${pen} points="${Array.from(line, tenths).join(" ")}"/>`,
    );
  };

  const tiles = tilesOf(solution);
  if (!tiles) {
    checkSquares(picture.width * picture.height);
    const lines = "trace" in outcome ? stretchesOf(outcome.trace) : [];
    return svgOf(picture.width, picture.height, 0.5, [
      '<g transform="translate(-0.5 -0.5)" shape-rendering="crispEdges">',
      ...squaresOf(picture.width, picture.height, (x, y) =>
        reading.isWallAt(x, y) ? 0x000000 : washedAt(washes, x, y),
      ),
      "</g>",
      ...routeAlong(lines, routeWidthOf(picture, maze.geometry.corridorWidth)),
    ]);
  }

  const washOf = (column: number, row: number) => {
    const [x, y] = maze.geometry.centreOf(row * maze.columns + column);
    return washedAt(washes, Math.round(x), Math.round(y));
  };
  const corners = tiles.route.filter(
    (_, i, route) => (route[i - 1]?.[0] !== route[i + 1]?.[0]) === (route[i - 1]?.[1] !== route[i + 1]?.[1]),
  );
  const [width, height] = [tiles.width, tiles.height].map((count) => (count - 1) * TILE + 2 * MARGIN);
  return svgOf(width, height, MARGIN, [
    `<g transform="scale(${2 * TILE})" shape-rendering="crispEdges">`,
    ...squaresOf(maze.columns, maze.rows, washOf),
    "</g>",
    `<path stroke="#000000" stroke-width="${WALL_WIDTH}" stroke-linecap="square" d="${wallLinesOf(tiles)}"/>`,
    ...routeAlong(corners.length ? [corners.flat().map((tile) => tile * TILE)] : [], ROUTE_WIDTH),
    ...tiles.ends.flatMap((end, i) =>
      end
        ? `<circle cx="${end[0] * TILE}" cy="${end[1] * TILE}" r="${DOT_RADIUS}" fill="${hexOf(END_COLOURS[i])}"/>`
        : [],
    ),
  ]);
}

/** Posts and dashes, with S and G for ends that are not openings, and stars along the route. */
export function cleanText(solution: Solution, { layers }: Style): Uint8Array[] {
  const tiles = tilesOf(solution);
  if (!tiles) throw new Error("Only a flat maze on a rectangular grid can be written as text; export it as .svg.");
  const keyOf = ([x, y]: Point) => y * tiles.width + x;
  const marks = new Map((layers.includes("route") ? tiles.route : []).map((tile) => [keyOf(tile), "*"]));
  for (const [i, end] of tiles.ends.entries()) if (end) marks.set(keyOf(end), "SG"[i]);
  return Array.from({ length: tiles.height }, (_, y) => {
    let row = "";
    for (let x = 0; x < tiles.width; x++) {
      const mark = marks.get(keyOf([x, y])) ?? " ";
      if (x % 2) row += tiles.isWall(x, y) ? "---" : ` ${mark} `;
      else row += y % 2 ? (tiles.isWall(x, y) ? "|" : mark) : "+";
    }
    return Buffer.from(`${row.trimEnd()}\n`);
  });
}

/** Nothing for a maze with no grid, or with tunnels beneath it. */
function tilesOf({ reading, outcome }: Solution): Squares | undefined {
  const { maze } = reading;
  const { columns, rows, cells, geometry } = maze;
  if (!reading.grid || cells.length !== columns * rows) return undefined;
  const [width, height] = [2 * columns + 1, 2 * rows + 1];
  checkSquares(width * height);
  const tileOf = (cell: number): Point => [2 * (cell % columns) + 1, 2 * Math.floor(cell / columns) + 1];
  const cellAt = (x: number, y: number) =>
    x > 0 && x < width && y > 0 && y < height ? (y >> 1) * columns + (x >> 1) : -1;

  /** The side of an opening's cell that leads out of the maze and faces the opening in the picture. */
  const gapOf = (cell: number, { at }: Place): Point | undefined => {
    const [[x, y], centre] = [tileOf(cell), geometry.centreOf(cell)];
    const sides = STEPS.filter(([dx, dy]) => !(cells[cellAt(x + 2 * dx, y + 2 * dy)] & Move.Any)).map(([dx, dy]) => {
      const inner = cellAt(x - 2 * dx, y - 2 * dy);
      const [u, v] = inner < 0 ? [centre[0] - dx, centre[1] - dy] : geometry.centreOf(inner);
      return {
        tile: [x + dx, y + dy] as Point,
        facing: (at[0] - centre[0]) * (centre[0] - u) + (at[1] - centre[1]) * (centre[1] - v),
      };
    });
    return sides.sort((a, b) => b.facing - a.facing).find(({ facing }) => facing > 0)?.tile;
  };
  const openings = reading.openings.filter(({ openness }) => openness > 0.5);
  const gaps = new Set(openings.flatMap((opening) => opening.cells.map((cell) => `${gapOf(cell, opening)}`)));

  const way = "trace" in outcome ? Array.from(cellsOf(outcome.route, maze)) : [];
  const endCells = [way.at(0) ?? outcome.start?.cells.at(0), way.at(-1) ?? outcome.goal?.cells.at(0)];
  const [entrance, exit] = [outcome.start, outcome.goal].map((end, i) => {
    const cell = endCells[i];
    const gap = end && cell !== undefined ? gapOf(cell, end) : undefined;
    return gap && gaps.has(`${gap}`) ? [gap] : [];
  });
  const inner = way.map(tileOf).flatMap(([x, y], i, all): Point[] =>
    i
      ? [
          [(x + all[i - 1][0]) / 2, (y + all[i - 1][1]) / 2],
          [x, y],
        ]
      : [[x, y]],
  );
  // Two openings speak for themselves. Otherwise both ends are marked, as a reader expects.
  const isPlain = entrance.length && exit.length && openings.length === 2;
  return {
    width,
    height,
    isWall(x, y) {
      if (x % 2 === y % 2) return x % 2 === 0;
      const isOpen = x % 2 ? cells[cellAt(x, y - 1)] & Move.South : cells[cellAt(x - 1, y)] & Move.East;
      return !isOpen && !gaps.has(`${x},${y}`);
    },
    ends: endCells.map((cell) => (isPlain || cell === undefined ? undefined : tileOf(cell))),
    route: inner.length ? [...entrance, ...inner, ...exit] : [],
  };
}

/** Path data in which each straight run of walls is one line. */
function wallLinesOf({ width, height, isWall }: Squares): string {
  const lines: string[] = [];
  for (let y = 0; y < height; y += 2) {
    for (const [from, to, isSet] of runsOf(width >> 1, (i) => isWall(2 * i + 1, y))) {
      if (isSet) lines.push(`M${2 * from * TILE} ${y * TILE}H${2 * to * TILE}`);
    }
  }
  for (let x = 0; x < width; x += 2) {
    for (const [from, to, isSet] of runsOf(height >> 1, (i) => isWall(x, 2 * i + 1))) {
      if (isSet) lines.push(`M${x * TILE} ${2 * from * TILE}V${2 * to * TILE}`);
    }
  }
  return lines.join("");
}

/** A path for each colour among some unit squares. */
function squaresOf(width: number, height: number, colourAt: (x: number, y: number) => Colour | undefined): string[] {
  const paths = new Map<Colour, string>();
  for (let y = 0; y < height; y++) {
    for (const [from, to, colour] of runsOf(width, (x) => colourAt(x, y))) {
      if (colour !== undefined) paths.set(colour, `${paths.get(colour) ?? ""}M${from} ${y}H${to}v1H${from}z`);
    }
  }
  return Array.from(paths, ([colour, path]) => `<path fill="${hexOf(colour)}" d="${path}"/>`);
}

function* runsOf<Value>(length: number, valueAt: (i: number) => Value): Generator<[from: number, to: number, Value]> {
  for (let from = 0, to = 1; from < length; from = to++) {
    const value = valueAt(from);
    while (to < length && valueAt(to) === value) to++;
    yield [from, to, value];
  }
}

function washedAt(washes: Wash[], x: number, y: number): Colour | undefined {
  let colour: Colour | undefined;
  for (const wash of washes) {
    if (wash.covers(x, y)) colour = mix(colour ?? 0xffffff, wash.shadeAt?.(x, y) ?? wash.colour, wash.opacity);
  }
  return colour;
}

function svgOf(width: number, height: number, margin: number, elements: string[]): Uint8Array[] {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-margin} ${-margin} ${width} ${height}" fill="none">`,
    `<rect x="${-margin}" y="${-margin}" width="${width}" height="${height}" fill="#ffffff"/>`,
    ...elements,
    "</svg>",
  ].map((element) => Buffer.from(`${element}\n`));
}

function checkSquares(count: number): void {
  if (count <= MOST_SQUARES) return;
  throw new Error(
    `This maze is too large to export (the limit is ${MOST_SQUARES / 1e6} million tiles or pixels); save it as PNG.`,
  );
}
