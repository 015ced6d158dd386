// What a point means, whether a user gave it or a mark lies there.
import { distance, type Place, type Point } from "../../maze/geometry";
import type { Reading } from "./decide";

/** In pitches: a point outside the maze means an opening that is this near. */
const NEAR_OPENING = 3.5;
/** In pitches: no floor further from a point than this can be what it meant. */
const FURTHEST = 40;

export interface End extends Place {
  /** It was found by a guess, or the point for it lies behind the outer wall. */
  isDoubtful?: boolean;
}

export function isOnFloor({ maze, isWallAt }: Reading, point: Point): boolean {
  const [x, y] = [Math.round(point[0]), Math.round(point[1])];
  return maze.geometry.cellAt(x, y) >= 0 && !isWallAt(x, y);
}

export function isOutside({ maze, isWallAt }: Reading, point: Point): boolean {
  const [x, y] = [Math.round(point[0]), Math.round(point[1])];
  return maze.geometry.cellAt(x, y) < 0 && !isWallAt(x, y);
}

export function openingNear({ openings, pitch }: Reading, point: Point, pitches = NEAR_OPENING) {
  const near = openings.filter(({ at }) => distance(at, point) <= pitches * pitch);
  return near.sort((a, b) => distance(a.at, point) - distance(b.at, point)).at(0);
}

/** A point on a wall means the floor beside it, one on a logo means its room, and one outside means an opening. */
export function placeAt(reading: Reading, point: Point): End {
  const { centre, maze } = reading;
  const outside = isOutside(reading, point);
  const opening = outside
    ? openingNear(reading, point)
    : openingNear(reading, point, isOnFloor(reading, point) ? 0 : 0.7);
  if (opening) return opening;
  const floor = nearestFloor(reading, point);
  if (!floor) return { at: point, cells: [], isDoubtful: true };
  const { at, cells } = reading.placeOn(floor);
  return {
    at: floor === point || cells.length > 1 ? at : maze.geometry.centreOf(cells[0]),
    cells: centre?.cells.includes(cells[0]) ? centre.cells : cells,
    isDoubtful: outside && distance(floor, point) > reading.pitch,
  };
}

function nearestFloor(reading: Reading, point: Point): Point | undefined {
  if (isOnFloor(reading, point)) return point;
  const step = Math.max(1, Math.floor(reading.maze.geometry.corridorWidth / 6));
  let [nearest, least]: [Point | undefined, number] = [undefined, FURTHEST * reading.pitch];
  const consider = (dx: number, dy: number) => {
    const there: Point = [point[0] + dx, point[1] + dy];
    if (Math.hypot(dx, dy) < least && isOnFloor(reading, there)) [nearest, least] = [there, Math.hypot(dx, dy)];
  };
  for (let reach = step; reach < least; reach += step) {
    for (let along = -reach; along <= reach; along += step) {
      consider(along, -reach);
      consider(along, reach);
      consider(-reach, along);
      consider(reach, along);
    }
  }
  return nearest;
}
