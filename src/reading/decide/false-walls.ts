import type { Edit } from "../../maze/edit";
import { between, type Place } from "../../maze/geometry";
import { cellsOf } from "../../maze/maze";
import { MOST_COST, wayThroughWalls } from "../../search/through-walls";
import type { Reading } from "./decide";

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
