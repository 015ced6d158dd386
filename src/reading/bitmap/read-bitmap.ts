import type { Picture } from "../../image/picture";
import { wallsBetween } from "../../maze/false-wall";
import { distance, type Point } from "../../maze/geometry";
import { Direction, type Maze } from "../../maze/maze";
import type { Reading, ReadingOptions } from "../reading";
import { mergeBlocks } from "./blocks";
import { type FloorPlan, isFloor, type Layout, nearestFloor, pointOf, squareAt, squareOfCell } from "./floor-plan";
import { latticeCells, latticeSizeOf } from "./lattice";
import { hasOnePixelCorridors } from "./narrowness";
import { findFloorPlan, gapsIn, rimSquare } from "./outer-wall";
import { painted } from "./paint";
import { pixelCells } from "./pixels";
import { geometryOf, placeOf } from "./plan-geometry";
import { type Dot, splitTwoTone } from "./two-tone";

/** With more gaps than this, and no lattice, the rim is no wall: the picture is noise or dithering. */
const MOST_GAPS = 12;

/** Reads a maze whose every pixel is exactly wall or floor: one-pixel corridors, or a clean enlargement of a lattice. */
export function readBitmap(picture: Picture, { swapped }: ReadingOptions): Reading | undefined {
  const split = picture.kind === "bitmap" ? { bitmap: picture, dots: [], dotPixels: [] } : splitTwoTone(picture);
  const found = split && findFloorPlan(split.bitmap, swapped);
  if (!found) return undefined;
  const { dots, dotPixels } = split;
  const points = dotPixels.filter(([x, y]) => found.across.squares[x] >= 0 && found.down.squares[y] >= 0);
  const plan = points.length
    ? painted(found, [{ points, radius: 0, make: "floor" }], (at) => squareAt(found, at))
    : found;

  const lattice = readLattice(plan, dots);
  if (lattice) return lattice;
  if (hasOnePixelCorridors(plan, gapsIn(plan))) return readPixels(plan, dots);
  const blocks = mergeBlocks(plan);
  return blocks && readLattice(blocks, dots);
}

function readLattice(plan: FloorPlan, dots: Dot[]): Reading | undefined {
  const cells = latticeCells(plan);
  if (!cells) return undefined;
  const { columns, rows } = latticeSizeOf(plan);
  return { ...readingOf({ plan, spacing: 2, columns, rows }, { cells }, dots), grid: [columns, rows] };
}

function readPixels(plan: FloorPlan, dots: Dot[]): Reading {
  const reading = readingOf({ plan, spacing: 1, columns: plan.width, rows: plan.height }, pixelCells(plan), dots);
  if (reading.openings.length <= MOST_GAPS) return reading;
  return { ...reading, doubt: "No outer wall was found; if this is a maze, give its start and goal." };
}

function readingOf(layout: Layout, floor: Pick<Maze, "cells" | "floorCells">, dots: Dot[]): Reading {
  const { plan, spacing, columns, rows } = layout;
  const maze = { columns, rows, ...floor, geometry: geometryOf(layout) };
  const placeAt = (point: Point) => placeOf(layout, nearestFloor(plan, squareAt(plan, point)));
  const aim = (point: Point) => (spacing === 2 ? nearestWallSlot(plan, point) : squareAt(plan, point));
  return {
    reader: spacing === 2 ? "lattice" : "pixels",
    maze,
    openings: gapsIn(plan).map(({ first, length }) => placeOf(layout, rimSquare(plan, first + (length >> 1)))),
    marks: dots.map(({ at, colour }) => ({ ...placeAt(at), colour })),
    smudges: [],
    placeAt,
    isWallAt(pixelX, pixelY) {
      const x = plan.across.squares[pixelX] ?? -1;
      const y = plan.down.squares[pixelY] ?? -1;
      return x >= 0 && y >= 0 && !isFloor(plan, x, y);
    },
    edited(edits) {
      const clicks = spacing === 2 ? edits.map((edit) => ({ ...edit, radius: 0 })) : edits;
      const changed = painted(plan, clicks, aim);
      return readLattice(changed, dots) ?? readPixels(changed, dots);
    },
    likeliestFalseWall(start, goal) {
      // Exact walls are all equally convincing, so the one nearest the goal is offered.
      const candidates = wallsBetween(maze, start, goal, 2 / spacing).map(({ cell, direction }) => {
        const [x, y] = squareOfCell(layout, cell);
        return pointOf(plan, direction === Direction.East ? [x + 1, y] : [x, y + 1]);
      });
      if (!candidates.length) return undefined;
      const nearest = candidates.reduce((a, b) => (distance(b, goal.at) < distance(a, goal.at) ? b : a));
      return { points: [nearest], radius: 0, make: "floor" };
    },
  };
}

/** The nearest square of a lattice that is neither cell nor pillar, and so can be wall or passage. */
function nearestWallSlot(plan: FloorPlan, point: Point): Point {
  const [x, y] = squareAt(plan, point);
  if ((x + y) & 1) return [x, y];
  const beside: Point[] = [
    [x + 1, y],
    [x, y + 1],
    [x - 1, y],
    [x, y - 1],
  ];
  return beside
    .filter(([u, v]) => u >= 0 && v >= 0 && u < plan.width && v < plan.height)
    .reduce((a, b) => (distance(pointOf(plan, b), point) < distance(pointOf(plan, a), point) ? b : a));
}
