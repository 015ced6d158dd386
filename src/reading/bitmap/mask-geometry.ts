import { between, distance, type Geometry, type Line, type Place, type Point, type Trace } from "../../maze/geometry";
import { STEPS } from "../../maze/maze";
import { type Route, turnsOf } from "../../maze/route";
import { type CellLayout, isFloor, pointOf, squareOfCell } from "./wall-mask";

/** A square of floor as a place. A lattice's passage is no cell, so it leads to those on either side. */
export function placeOf({ mask, spacing, columns, rows }: CellLayout, [x, y]: Point): Place {
  const beside = (at: number, count: number) =>
    spacing === 1 ? [at] : [...new Set([(at - 1) >> 1, at >> 1])].filter((index) => index >= 0 && index < count);
  const cells = beside(y, rows).flatMap((row) => beside(x, columns).map((column) => row * columns + column));
  return { at: pointOf(mask, [x, y]), cells };
}

export function geometryOf(layout: CellLayout): Geometry {
  const { mask, spacing, columns, rows } = layout;
  const { across, down } = mask;
  const isOnePixel = [across, down].every(({ edges }) => edges.at(-2) === edges[0] + edges.length - 2);
  const unit = isOnePixel ? "pixel" : "cell";
  return {
    unit,
    corridorWidth: Math.min(across.edges[2] - across.edges[1], down.edges[2] - down.edges[1]),
    centreOf: (cell) => pointOf(mask, squareOfCell(layout, cell)),
    cellAt(pixelX, pixelY) {
      const x = across.squares[pixelX] ?? -1;
      const y = down.squares[pixelY] ?? -1;
      if (x < 0 || y < 0) return -1;
      if (spacing === 2) return Math.min(y >> 1, rows - 1) * columns + Math.min(x >> 1, columns - 1);
      // A wall belongs to the floor beside it, so that a layer seen from afar is not speckled.
      const cell = y * columns + x;
      if (isFloor(mask, x, y)) return cell;
      return isFloor(mask, x + 1, y) ? cell + 1 : isFloor(mask, x, y + 1) ? cell + columns : cell;
    },
    axes: () => ({
      columnAt: across.squares.map((x) => Math.min(x >> (spacing - 1), columns - 1)),
      rowAt: down.squares.map((y) => Math.min(y >> (spacing - 1), rows - 1)),
    }),
    trace: (route, start, goal) => traceOn(layout, route, [start.at, goal.at], unit),
  };
}

/** Typed, for the loops over a giant route. */
const [STEP_X, STEP_Y] = [0, 1].map((axis) => Int8Array.from(STEPS, (step) => step[axis]));

/** A route between two squares of floor, each of which is an end cell of the route or lies next to one. */
function traceOn(layout: CellLayout, route: Route, [from, to]: Point[], unit: Geometry["unit"]): Trace {
  const { directions } = route;
  const ends = [route.firstCell, route.lastCell].map((cell) => pointOf(layout.mask, squareOfCell(layout, cell)));
  const [first, last] = distance(from, to) ? ends : [from, to];
  const [leadIn, leadOut] = [directionFrom(from, first), directionFrom(last, to)];
  const turnsAtFirst = isTurn(leadIn, directions[0] ?? leadOut);
  const turnsAtLast = isTurn(directions.at(-1), leadOut);
  const turns = +turnsAtFirst + turnsOf(route) + +turnsAtLast;

  let line: Line | undefined;
  const makeLine = () => {
    const corners = new Float32Array(2 * (turns + 2));
    corners.set(turnsAtFirst ? [...from, ...first] : from);
    const end = writeTurns(layout, route, corners, turnsAtFirst ? 4 : 2);
    corners.set(turnsAtLast ? [...last, ...to] : to, end);
    return corners;
  };
  const forEachPixel: Trace["forEachPixel"] = (visit) => {
    for (const [x, y] of [from, first, to, between(from, first, 0.5), between(last, to, 0.5)])
      if (Number.isInteger(x + y)) visit(x, y);
    walkPixels(first, directions, layout.spacing, visit);
  };
  const pixels = distance(from, first) + layout.spacing * directions.length + distance(last, to);
  return {
    // A giant route's line is megabytes that only an export needs.
    get line() {
      line ??= makeLine();
      return line;
    },
    turns,
    ...(unit === "pixel" ? { steps: pixels, forEachPixel } : { steps: directions.length }),
  };
}

/** Writes the cells where the route turns into a line from `first` on, and gives the place after them. */
function writeTurns(layout: CellLayout, { firstCell, directions }: Route, line: Line, first: number): number {
  const { mask, spacing } = layout;
  let [x, y] = squareOfCell(layout, firstCell);
  let end = first;
  for (let i = 1; i < directions.length; i++) {
    x += spacing * STEP_X[directions[i - 1]];
    y += spacing * STEP_Y[directions[i - 1]];
    if (directions[i] === directions[i - 1]) continue;
    line[end++] = mask.across.middles[x];
    line[end++] = mask.down.middles[y];
  }
  return end;
}

function walkPixels(from: Point, directions: Uint8Array, spacing: number, visit: (x: number, y: number) => void): void {
  const [stepX, stepY] = [STEP_X, STEP_Y];
  let x = from[0] | 0;
  let y = from[1] | 0;
  for (let i = 0; i < directions.length; i++) {
    const dx = stepX[directions[i]];
    const dy = stepY[directions[i]];
    if (spacing === 2) visit((x + dx) | 0, (y + dy) | 0);
    x = (x + Math.imul(dx, spacing)) | 0;
    y = (y + Math.imul(dy, spacing)) | 0;
    visit(x, y);
  }
}

function directionFrom([x, y]: Point, [toX, toY]: Point): number | undefined {
  return [0, 1, 2, 3].find((way) => STEP_X[way] === Math.sign(toX - x) && STEP_Y[way] === Math.sign(toY - y));
}

function isTurn(before?: number, after?: number): boolean {
  return before !== undefined && after !== undefined && before !== after;
}
