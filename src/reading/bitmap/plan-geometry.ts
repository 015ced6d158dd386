import type { Geometry, Place, Point } from "../../maze/geometry";
import { isFloor, type Layout, pointOf, squareOfCell } from "./floor-plan";
import { traceOn } from "./plan-trace";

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
  const isOnePixel = [across, down].every(({ edges }) => edges.at(-2) === edges[0] + edges.length - 2);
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
    trace: (route, start, goal) => traceOn(layout, route, [start.at, goal.at], unit),
  };
}
