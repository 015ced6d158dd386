import type { Edit } from "../../maze/edit";
import { between, distance, type Point } from "../../maze/geometry";
import type { Slot } from "../evidence";
import { decide, type Reading } from "./decide";

/** A new reading with these corrections made in order. What a user has drawn is never in doubt. */
export function withEdits(reading: Reading, edits: Edit[]): Reading {
  if (!edits.length) return reading;
  const walls = new Map<number, boolean>();
  for (const edit of edits) {
    const dabs = reading.grid || edit.radius < 1 ? edit.points : dabsOf(edit);
    const slots = dabs.flatMap((dab) => reading.slotsAt(dab, edit.radius));
    if (!slots.length) continue;
    const wasWall = walls.get(slots[0].id) ?? isShut(reading, slots[0], edit.points[0]);
    for (const { id } of slots) walls.set(id, edit.make === "opposite" ? !wasWall : edit.make === "wall");
  }
  return decide(reading.revised(walls));
}

/** What was decided of an unsure passage counts, and not how it looks. */
function isShut(reading: Reading, slot: Slot, point: Point): boolean {
  const passage = reading.unsure.find(
    ({ at }) => distance(at, point) < reading.pitch && reading.slotsAt(at, 0)[0].id === slot.id,
  );
  return passage ? !reading.opened.has(passage) : slot.isWall;
}

/** Points along a brush stroke, close enough that the brush leaves no gaps. */
function dabsOf({ points, radius }: Edit): Point[] {
  return points.flatMap((to, i) => {
    const from = points[i - 1] ?? to;
    const count = Math.ceil((2 * distance(from, to)) / radius) || 1;
    return Array.from({ length: count }, (_, dab) => between(from, to, (dab + 1) / count));
  });
}
