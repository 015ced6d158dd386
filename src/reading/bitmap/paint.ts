import { bitAt } from "../../image/picture";
import type { Edit } from "../../maze/edit";
import { distance, type Point } from "../../maze/geometry";
import { type FloorPlan, pointOf, squareAt } from "./floor-plan";

/** A copy of the plan with the edits made. `aim` gives the square that a point of an edit means. */
export function painted(original: FloorPlan, edits: Edit[], aim: (point: Point) => Point): FloorPlan {
  // Not `slice`, which shares the bytes of a Node buffer.
  const plan = { ...original, bits: new Uint8Array(original.bits) };
  for (const edit of edits) {
    const squares = edit.radius < 1 ? edit.points.map(aim) : squaresUnder(plan, edit);
    const [firstX, firstY] = squares[0] ?? [0, 0];
    const isFloor = edit.make === "opposite" ? !bitAt(plan, firstX, firstY) : edit.make === "floor";
    for (const [x, y] of squares) {
      const at = y * plan.stride + (x >> 3);
      plan.bits[at] = isFloor ? plan.bits[at] | (0x80 >> (x & 7)) : plan.bits[at] & ~(0x80 >> (x & 7));
    }
  }
  return plan;
}

/** The squares that a brush covers as it moves through its points, beginning with the one that it was put down on. */
function squaresUnder(plan: FloorPlan, { points, radius }: Edit): Point[] {
  const squares: Point[] = [];
  points.forEach((to, i) => {
    const from = points[i - 1] ?? to;
    const dabs = Math.ceil((2 * distance(from, to)) / radius) || 1;
    for (let dab = 1; dab <= dabs; dab++) {
      const at: Point = [from[0] + ((to[0] - from[0]) * dab) / dabs, from[1] + ((to[1] - from[1]) * dab) / dabs];
      const [left, top] = squareAt(plan, [at[0] - radius, at[1] - radius]);
      const [right, bottom] = squareAt(plan, [at[0] + radius, at[1] + radius]);
      squares.push(squareAt(plan, at));
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) if (distance(pointOf(plan, [x, y]), at) <= radius) squares.push([x, y]);
      }
    }
  });
  return squares;
}
