import type { Colour } from "../../../image/picture";
import type { Edit } from "../../../maze/edit";
import { wallsBetween } from "../../../maze/false-wall";
import { distance, type Place, type Point } from "../../../maze/geometry";
import { type Maze, Move } from "../../../maze/maze";
import type { Reading, Smudge } from "../../reading";
import { centreOf, eachInnerEdge, edgeOf, type Lattice, middleOf, pitchOf, postOf } from "../lattice";
import { geometryOf } from "./geometry";
import { Locator } from "./locator";
import { openingsOf } from "./openings";

/** All that is kept of the picture. */
export interface GridPlan {
  lattice: Lattice;
  /** Of a wall, in cells. */
  thickness: number;
  /** For each edge: 1 if it is closed, and how convincing a wall it was. */
  walls: Uint8Array;
  strengths: Float32Array;
  smudges: Smudge[];
  centre?: Place;
  spots: { at: Point; colour: Colour }[];
}

/** In cells: a point or mark outside the maze means an opening that is this near. */
const NEAR_OPENING = 3;

export function readingOf(plan: GridPlan): Reading {
  const { lattice, thickness, walls, strengths, centre } = plan;
  const { columns, rows } = lattice;
  const locator = new Locator(lattice);
  const maze: Maze = { columns, rows, cells: movesOf(lattice, walls), geometry: geometryOf(lattice, thickness) };
  const openings = openingsOf(lattice, walls);

  function isWallAt(x: number, y: number): boolean {
    if (locator.locate(x, y) > (1 + thickness) / 2) return false;
    const isOnSide = Math.abs(locator.east) > (1 - thickness) / 2;
    const isOnEnd = Math.abs(locator.south) > (1 - thickness) / 2;
    if (isOnSide && isOnEnd) {
      const post = postOf(lattice, locator.cell) + (locator.east > 0 ? 1 : 0) + (locator.south > 0 ? columns + 1 : 0);
      return Boolean(walls[2 * post] || walls[2 * post + 1] || walls[2 * post - 2] || walls[2 * (post - columns) - 1]);
    }
    return (isOnSide && walls[locator.sideEdge()] === 1) || (isOnEnd && walls[locator.endEdge()] === 1);
  }

  function openingNear(point: Point): Place | undefined {
    const [nearest] = openings.toSorted((a, b) => distance(a.at, point) - distance(b.at, point));
    return nearest && distance(nearest.at, point) <= NEAR_OPENING * pitchOf(lattice) ? nearest : undefined;
  }

  const isOutside = (point: Point) => locator.locate(...point) > 0.5;

  function placeAt(point: Point): Place {
    const opening = isOutside(point) && openingNear(point);
    if (opening) return opening;
    const isOnFloor = !isOutside(point) && !isWallAt(...point);
    const { cell } = locator;
    const at = isOnFloor ? point : centreOf(lattice, cell);
    return { at, cells: centre?.cells.includes(cell) ? centre.cells : [cell] };
  }

  function edited(edits: Edit[]): Reading {
    const changed = walls.slice();
    for (const { points, make } of edits) {
      const edges = points.flatMap((point) => (locator.locate(...point) <= 1 ? [locator.nearestEdge()] : []));
      for (const edge of new Set(edges)) changed[edge] = make === "opposite" ? 1 - changed[edge] : +(make === "wall");
    }
    return readingOf({ ...plan, walls: changed });
  }

  function likeliestFalseWall(start: Place, goal: Place): Edit | undefined {
    const edges = wallsBetween(maze, start, goal).map(({ cell, direction }) => edgeOf(lattice, cell, direction));
    if (!edges.length) return undefined;
    const weakest = edges.reduce((a, b) => (strengths[b] < strengths[a] ? b : a));
    return { points: [middleOf(lattice, weakest)], radius: maze.geometry.corridorWidth / 2, make: "floor" };
  }

  return {
    reader: "grid",
    maze,
    grid: [columns, rows],
    openings,
    marks: plan.spots
      .filter(({ at }) => !isOutside(at) || openingNear(at))
      .map(({ at, colour }) => ({ ...placeAt(at), colour })),
    centre,
    smudges: plan.smudges.filter(({ cell, direction }) => !walls[edgeOf(lattice, cell, direction)]),
    placeAt,
    isWallAt,
    edited,
    likeliestFalseWall,
  };
}

function movesOf(lattice: Lattice, walls: Uint8Array): Uint8Array {
  const cells = new Uint8Array(lattice.columns * lattice.rows);
  eachInnerEdge(lattice, (edge, cell, next) => {
    if (walls[edge]) return;
    cells[cell] |= edge & 1 ? Move.East : Move.South;
    cells[next] |= edge & 1 ? Move.West : Move.North;
  });
  return cells;
}
