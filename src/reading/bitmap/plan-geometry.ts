import { distance, type Geometry, type Place, type Point, type Trace } from "../../maze/geometry";
import type { Route } from "../../maze/route";
import { type FloorPlan, isFloor, pointOf } from "./floor-plan";

/** Where the cells lie among a plan's squares: on every square, or on every second one of every second row. */
export interface Layout {
  plan: FloorPlan;
  spacing: 1 | 2;
  columns: number;
  rows: number;
}

const STEP_X = Int8Array.of(1, 0, -1, 0);
const STEP_Y = Int8Array.of(0, 1, 0, -1);

export function squareOfCell({ spacing, columns }: Layout, cell: number): Point {
  return [(cell % columns) * spacing + spacing - 1, Math.floor(cell / columns) * spacing + spacing - 1];
}

/** A square of floor as a place. A lattice's passage is no cell, so it leads to those on either side. */
export function placeOf({ plan, spacing, columns, rows }: Layout, [x, y]: Point): Place {
  const beside = (at: number, count: number) =>
    spacing === 1 ? [at] : [...new Set([(at - 1) >> 1, at >> 1])].filter((index) => index >= 0 && index < count);
  const cells = beside(y, rows).flatMap((row) => beside(x, columns).map((column) => row * columns + column));
  return { at: pointOf(plan, [x, y]), cells };
}

export function geometryOf(layout: Layout): Geometry {
  const { plan, spacing, columns, rows } = layout;
  const { across, down } = plan;
  const isOnePixel = across.edges[plan.width] - across.edges[0] === plan.width;
  const unit = isOnePixel ? "pixel" : "cell";
  return {
    unit,
    corridorWidth: Math.min(across.edges[2] - across.edges[1], down.edges[2] - down.edges[1]),
    centreOf: (cell) => pointOf(plan, squareOfCell(layout, cell)),
    cellAt(pixelX, pixelY) {
      const x = across.squares[pixelX] ?? -1;
      const y = down.squares[pixelY] ?? -1;
      if (x < 0 || y < 0) return -1;
      if (spacing === 2) return Math.min(y >> 1, rows - 1) * columns + Math.min(x >> 1, columns - 1);
      // A wall belongs to the floor beside it, so that a layer seen from afar is not speckled.
      const cell = y * columns + x;
      if (isFloor(plan, x, y)) return cell;
      return isFloor(plan, x + 1, y) ? cell + 1 : isFloor(plan, x, y + 1) ? cell + columns : cell;
    },
    trace: (route, start, goal) => trace(layout, route, [start.at, goal.at], unit),
  };
}

function trace(layout: Layout, route: Route, [from, to]: Point[], unit: Geometry["unit"]): Trace {
  if (distance(from, to) === 0) return { line: Float32Array.of(...from), steps: 0, turns: 0 };
  const { directions, firstCell } = route;
  const [across, down] = [layout.plan.across.middles, layout.plan.down.middles];
  const { spacing } = layout;
  let [x, y] = squareOfCell(layout, firstCell);
  const first: Point = [across[x], down[y]];

  // Sized for a turn at every cell. Pages that are never touched cost no memory.
  const line = new Float32Array(2 * directions.length + 6);
  line.set(from);
  let end = 2;
  let heading = directionFrom(from, first) ?? directions[0];
  for (let i = 0; i < directions.length; i++) {
    // Each cell is written, and kept only if the route turns there: no branch to mispredict.
    const direction = directions[i];
    line[end] = across[x];
    line[end + 1] = down[y];
    end += ((direction ^ heading) & 1) << 1;
    heading = direction;
    x += spacing * STEP_X[direction];
    y += spacing * STEP_Y[direction];
  }
  const last: Point = [across[x], down[y]];
  const lastHeading = directionFrom(last, to) ?? heading;
  const tail = heading === undefined || lastHeading === heading ? to : [...last, ...to];
  line.set(tail, end);
  end += tail.length;

  const pixels = spacing * directions.length + distance(from, first) + distance(last, to);
  return { line: line.subarray(0, end), steps: unit === "pixel" ? pixels : directions.length, turns: end / 2 - 2 };
}

function directionFrom([x, y]: Point, [toX, toY]: Point): number | undefined {
  return [0, 1, 2, 3].find((way) => STEP_X[way] === Math.sign(toX - x) && STEP_Y[way] === Math.sign(toY - y));
}
