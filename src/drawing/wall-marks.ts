// Which pixels an edit means. Each reader decides that for itself, so they are found by comparing two readings.
import type { Size } from "../image/picture";
import type { Edit } from "../maze/edit";
import { middleOf } from "../maze/edit";
import { distance, type Point } from "../maze/geometry";
import type { Reading } from "../reading/decide/decide";
import { withEdits } from "../reading/decide/edits";
import type { Solution } from "../solving/solution";

/** Pixels side by side in a row. */
export type Run = [x: number, y: number, length: number];

export interface WallChanges {
  opened: Run[];
  closed: Run[];
  /** A point in each gap that was made. */
  gaps: Point[];
}

/** In corridors: how far from an edit's point the wall that it means can lie. */
const REACH = 1.5;

const NONE: WallChanges = { opened: [], closed: [], gaps: [] };
/** Every tile of the panel asks, and a reading outlasts the moves of its endpoints. */
const known = new WeakMap<Reading, WallChanges>();

/** What the user's edits did to the walls. */
export function wallChangesOf({ picture, reading, edited }: Solution): WallChanges {
  if (!edited?.edits.length) return NONE;
  const changes = known.get(reading) ?? compare(edited.from, reading, edited.edits, picture);
  known.set(reading, changes);
  return changes;
}

/** The pixels that these edits would change. */
export function wallsMeantBy(edits: Edit[], { picture, reading }: Solution): Run[] {
  if (!edits.length) return [];
  const { opened, closed } = compare(reading, withEdits(reading, edits), edits, picture);
  return [...opened, ...closed];
}

function compare(before: Reading, after: Reading, edits: Edit[], picture: Size): WallChanges {
  const changes: WallChanges = { opened: [], closed: [], gaps: [] };
  const { corridorWidth } = before.maze.geometry;
  for (const edit of edits) {
    const [middle, first] = [middleOf(edit), changes.opened.length];
    let nearest = { at: middle, away: corridorWidth + 1, isGap: edit.make === "floor" && !isWallAt(after, middle) };
    for (const [y, [left, right]] of rowsNear(edit, edit.radius + REACH * corridorWidth, picture)) {
      for (let x = left; x <= right; x++) {
        const isGap = before.isWallAt(x, y);
        if (isGap === after.isWallAt(x, y)) continue;
        extend(isGap ? changes.opened : changes.closed, x, y);
        const away = distance([x, y], middle);
        if (away < nearest.away) nearest = { at: [x, y], away, isGap };
      }
    }
    if (nearest.isGap && edit.make !== "wall")
      changes.gaps.push(centreNear(nearest.at, changes.opened.slice(first), corridorWidth));
  }
  return changes;
}

/** The middle of the pixels round a point: a click lands anywhere on its wall, or beside it. */
function centreNear(point: Point, runs: Run[], reach: number): Point {
  const near = runs
    .map(([x, y, length]): Point => [x + (length - 1) / 2, y])
    .filter((middle) => distance(middle, point) < reach);
  const mean = (axis: number) => near.reduce((sum, middle) => sum + middle[axis], 0) / near.length;
  return near.length ? [mean(0), mean(1)] : point;
}

function isWallAt(reading: Reading, [x, y]: Point): boolean {
  return reading.isWallAt(Math.round(x), Math.round(y));
}

/** For each row, the first and the last column within reach of the edit. */
function rowsNear({ points }: Edit, reach: number, { width, height }: Size): Map<number, [number, number]> {
  const rows = new Map<number, [number, number]>();
  for (const [x, y] of points) {
    for (let row = Math.max(0, Math.ceil(y - reach)); row <= Math.min(height - 1, y + reach); row++) {
      const [left, right] = rows.get(row) ?? [width, -1];
      rows.set(row, [
        Math.min(left, Math.max(0, Math.ceil(x - reach))),
        Math.max(right, Math.min(width - 1, Math.floor(x + reach))),
      ]);
    }
  }
  return rows;
}

function extend(runs: Run[], x: number, y: number): void {
  const last = runs.at(-1);
  if (last?.[1] === y && last[0] + last[2] === x) last[2]++;
  else runs.push([x, y, 1]);
}
