import { distance, type Point } from "../../maze/geometry";
import { stridesOf } from "../../maze/route";
import { STEP } from "./clearance";
import type { Network } from "./network";

/** Which cell each pixel of the plan belongs to: the nearest by way of the floor. Walls and the outside have 0. */
export function ownersOf(network: Network, cells: Int32Array[]): Int32Array {
  const clearances = network.clearance.values;
  const strides = stridesOf(network);
  const owners = new Int32Array(clearances.length);
  const queue = new Int32Array(clearances.length);
  let tail = 0;
  for (const region of cells) for (const cell of region) queue[tail++] = owners[cell] = cell;
  for (let head = 0, steps = 1; head < tail; steps++) {
    for (const end = tail; head < end; head++) {
      const owner = owners[queue[head]];
      // The corner of a dead end is twice its clearance away, in straight steps. Anything further is outside.
      if (steps * STEP > 2 * clearances[owner] + STEP) continue;
      for (let direction = 0; direction < 4; direction++) {
        const next = queue[head] + strides[direction];
        if (!clearances[next] || owners[next]) continue;
        owners[next] = owner;
        queue[tail++] = next;
      }
    }
  }
  return owners;
}

/** The pixel with an owner that is nearest to a point, which may be off the plan. */
export function nearestTo(point: Point, furthest: number, { columns, rows }: Network, owners: Int32Array) {
  const [x0, y0] = point.map(Math.round);
  let nearest: number | undefined;
  for (let reach = 2; nearest === undefined && reach < 2 * furthest; reach *= 2) {
    let least = Math.min(reach, furthest);
    for (let y = Math.max(0, y0 - reach); y <= Math.min(rows - 1, y0 + reach); y++) {
      for (let x = Math.max(0, x0 - reach); x <= Math.min(columns - 1, x0 + reach); x++) {
        if (!owners[y * columns + x] || distance(point, [x, y]) > least) continue;
        nearest = y * columns + x;
        least = distance(point, [x, y]);
      }
    }
  }
  return nearest;
}
