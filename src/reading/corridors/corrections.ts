import type { Edit } from "../../maze/edit";
import { stridesOf } from "../../maze/route";
import { WALL } from "./ink";
import { type Network, pointOf } from "./network";
import { type Plan, toPicture, toPlan } from "./plan";

/** In corridors: the radius of the gap that opens a false wall. */
const GAP_RADIUS = 0.35;

export function painted(plan: Plan, edits: Edit[]): Plan {
  const { width, height } = plan.ink;
  const values = plan.ink.values.slice();
  for (const { points, radius, make } of edits) {
    const reach = Math.max(0.75, radius / plan.scale);
    const centres = points.map((point) => toPlan(plan, point));
    for (const [x0, y0] of centres) {
      const isWall = values[Math.round(y0) * width + Math.round(x0)] >= WALL;
      const ink = make === "wall" || (make === "opposite" && !isWall) ? 255 : 0;
      // The plan's rim stays bare, since it is what joins the outside up.
      for (let y = Math.max(2, Math.ceil(y0 - reach)); y <= Math.min(height - 3, y0 + reach); y++)
        for (let x = Math.max(2, Math.ceil(x0 - reach)); x <= Math.min(width - 3, x0 + reach); x++)
          if (Math.hypot(x - x0, y - y0) <= reach) values[y * width + x] = ink;
    }
  }
  return { ...plan, ink: { width, height, values } };
}

/**
 * The first wall on the way from one cell to another that crosses the least ink: Dijkstra's search, in which floor
 * is free. `owners` tells the floor inside the maze, so the way never leads round the outside.
 */
export function faintestWall(network: Network, owners: Int32Array, from: number, to: number): Edit | undefined {
  const { plan, cells, columns } = network;
  const ink = plan.ink.values;
  const strides = stridesOf(network);
  const before = new Int32Array(ink.length);
  const isOpen = (pixel: number, direction: number) => {
    const next = pixel + strides[direction];
    return cells[pixel] ? (cells[pixel] >> direction) & 1 || !cells[next] : !cells[next];
  };
  const byCost: number[][] = [[from]];
  before[from] = from;
  for (let cost = 0; cost < byCost.length && !before[to]; cost++) {
    for (const pixel of byCost[cost] ?? []) {
      for (let direction = 0; direction < 4; direction++) {
        const next = pixel + strides[direction];
        if (next < columns || next >= ink.length - columns || before[next]) continue;
        before[next] = pixel;
        const toll = owners[next] ? +!isOpen(pixel, direction) : Math.max(ink[next], WALL) >> 4;
        byCost[cost + toll] ??= [];
        byCost[cost + toll].push(next);
      }
    }
  }
  let wall: number[] = [];
  for (let pixel = to; before[pixel] && pixel !== from; pixel = before[pixel])
    if (!owners[pixel]) wall = owners[before[pixel]] || wall.length ? [pixel, ...wall] : [pixel];
  if (!wall.length) return undefined;
  const points = wall.map((pixel) => toPicture(plan, pointOf(network, pixel)));
  return { points, radius: GAP_RADIUS * network.corridorWidth * plan.scale, make: "floor" };
}
