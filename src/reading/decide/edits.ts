// Changes to the walls: those that a user made, and those that would give a sealed maze a route.
import type { Edit } from "../../maze/edit";
import { between, distance, type Place, type Point } from "../../maze/geometry";
import { cellsOf } from "../../maze/maze";
import { MOST_COST, wayThroughWalls } from "../../search/through-walls";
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

export interface FalseWall extends Edit {
  /** At its most solid. */
  openness: number;
}

/** Where two places are not joined: the fewest and least convincing walls between them, as edits that open them. */
export function falseWalls(reading: Reading, start: Place, goal: Place): FalseWall[] {
  const { maze, opennessOf, grid } = reading;
  const { centreOf, corridorWidth } = maze.geometry;
  const costOf = (cell: number, direction: number) => {
    const openness = opennessOf(cell, direction);
    return openness < 0 ? Number.POSITIVE_INFINITY : Math.min(MOST_COST, Math.round(-Math.log2(openness)));
  };
  const way = wayThroughWalls(maze, start, goal, costOf);
  if (!way) return [];
  const cells = cellsOf(way, maze);
  const radius = reading.quality === "exact" && !grid ? 0 : corridorWidth / 2;
  const walls: FalseWall[] = [];
  let wall: FalseWall | undefined;
  way.directions.forEach((direction, i) => {
    const [from, to] = [cells[i], cells[i + 1]];
    if (maze.cells[from] & (1 << direction) || !costOf(from, direction)) {
      wall = undefined;
      return;
    }
    if (!wall) {
      wall = { points: [], radius, make: "floor", openness: 1 };
      walls.push(wall);
    }
    wall.points.push(grid ? between(centreOf(from), centreOf(to), 0.5) : centreOf(to));
    wall.openness = Math.min(wall.openness, opennessOf(from, direction));
    if (grid) wall = undefined;
  });
  return walls;
}
