import type { Edit } from "../../maze/edit";
import { stridesOf } from "../../maze/route";
import { STEP } from "./clearance";
import { WALL } from "./ink";
import { type Network, pointOf } from "./network";
import { type Plan, toPicture, toPlan } from "./plan";

/** In corridors: the radius of the gap that opens a false wall. */
const GAP_RADIUS = 0.35;
/** Costs are small whole numbers, so that each can have its own queue. */
const INK_PER_TOLL = 16;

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
 * The first wall on the way from one cell to another that crosses the least ink: Dijkstra's search, in which floor is
 * nearly free. `owners` tells the floor inside the maze; the outside costs as much as wall.
 */
export function faintestWall(network: Network, owners: Int32Array, from: number, to: number): Edit | undefined {
  const { plan, columns } = network;
  const ink = plan.ink.values;
  const clearances = network.clearance.values;
  const strides = stridesOf(network);
  const before = new Int32Array(ink.length);
  const byCost: number[][] = [[from]];
  before[from] = from;
  for (let cost = 0; cost < byCost.length && !before[to]; cost++) {
    for (const pixel of byCost[cost] ?? []) {
      for (let direction = 0; direction < 4; direction++) {
        const next = pixel + strides[direction];
        if (next < columns || next >= ink.length - columns || before[next]) continue;
        before[next] = pixel;
        // Floor beside a wall costs a little, so that a pinhole is the only tight place on the way.
        const toll = owners[next] ? +(clearances[next] <= STEP) : Math.round(Math.max(ink[next], WALL) / INK_PER_TOLL);
        const total = cost + toll;
        byCost[total] ??= [];
        byCost[total].push(next);
      }
    }
  }
  const way: number[] = [];
  for (let pixel = to; before[pixel] && pixel !== from; pixel = before[pixel]) way.push(pixel);
  way.reverse();
  // A wall has no clearance at all. Without one, what parts the two is the narrowest place, a pinhole.
  const first = way.reduce((best, pixel, i) => (clearances[pixel] < clearances[way[best]] ? i : best), 0);
  const end = way.findIndex((pixel, i) => i > first && owners[pixel]);
  const points = way.slice(first, end < 0 ? undefined : end).map((pixel) => toPicture(plan, pointOf(network, pixel)));
  return points.length ? { points, radius: GAP_RADIUS * network.corridorWidth * plan.scale, make: "floor" } : undefined;
}
