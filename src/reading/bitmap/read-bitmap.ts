import { type Bitmap, bitAt, darkBitOf, type Picture } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import { type Maze, stridesOf } from "../../maze/maze";
import { isOutlined } from "../decide/decide";
import type { Evidence, Gap, Hypothesis, Mark } from "../evidence";
import { pixelsRound, pointOf as squareOf } from "../planes/plane";
import { mergeBlocks } from "./blocks";
import { latticeCells, latticeSizeOf, pixelCells } from "./cells";
import { geometryOf, placeOf } from "./mask-geometry";
import { hasOnePixelCorridors } from "./narrowness";
import { boxAround, gapsIn, isCutOff, rimSquare } from "./outer-wall";
import { splitTwoTone, type TwoTone } from "./two-tone";
import { type CellLayout, cutOut, isFloor, pointOf, squareAt, type WallMask } from "./wall-mask";

/** Reads a maze whose every pixel is exactly wall or floor: one-pixel corridors, or a clean enlargement of a lattice. */
export function readBitmap(picture: Picture): Hypothesis | undefined {
  const tones =
    picture.kind === "bitmap"
      ? { colours: picture.colours, withWalls: () => picture, marks: [] }
      : splitTwoTone(picture);
  if (!tones) return undefined;
  const darkBit = darkBitOf(tones.colours);
  const [dark, light] = [darkBit, 1 - darkBit].map((wallBit) => readersFor(tones, wallBit));
  // Dark walls are the rule, but a lattice is no accident.
  const orders = [
    [dark.asLattice, light],
    [light.asLattice, dark],
    [dark.asPixels, light],
    [light.asPixels, dark],
  ] as const;
  for (const [read, other] of orders) {
    const evidence = read();
    if (evidence) return { evidence, opposite: () => other.asLattice() ?? other.asPixels() };
  }
  return undefined;
}

/** Where each pixel is known to be a tile, nothing is guessed: not the colour of the walls, a margin or a scale. */
export function readTiles(bitmap: Bitmap, wallBit: number): Evidence {
  const mask = cutOut(bitmap, { ...bitmap, left: 0, top: 0 }, wallBit);
  return readLattice(mask, []) ?? readPixels(mask, []);
}

/** For a picture that is no maze. Two colours are still exactly wall and floor, as in a map; any other is all wall. */
export function readAsPixels(picture: Picture, swapped: boolean): Evidence {
  const isMap = picture.kind === "bitmap" && boxAround(picture, 0) && boxAround(picture, 1);
  const bitmap: Bitmap = isMap
    ? picture
    : { kind: "bitmap", width: 3, height: 3, bits: new Uint8Array(3), stride: 1, colours: [0, 1] };
  return readTiles(bitmap, darkBitOf(bitmap.colours) ^ +(swapped && !!isMap));
}

/** The two ways to read a picture, supposing that one of its colours is the wall. */
function readersFor({ colours, withWalls, marks, paint, hasPalePaint }: TwoTone, wallBit: number) {
  let known: WallMask | undefined;
  const maskOf = () => {
    if (known) return known;
    const bitmap = withWalls(wallBit);
    const box = boxAround(bitmap, wallBit);
    if (!box || Math.min(box.width, box.height) < 3) return undefined;
    // Most of a maze's top row is wall. Looking first spares a giant bitmap a copy in the wrong colour.
    let walls = 0;
    for (let x = box.left; x < box.left + box.width; x++) walls += +(bitAt(bitmap, x, box.top) === wallBit);
    if (4 * walls > box.width) known = cutOut(bitmap, box, wallBit);
    return known;
  };
  return {
    asLattice() {
      const mask = maskOf();
      const exact = mask && !hasPalePaint ? readLattice(mask, marks) : undefined;
      const blocks = mask && !exact && mergeBlocks(mask);
      const merged = blocks && readLattice(blocks, marks);
      if (!blocks || !merged) return exact;
      const { corridorWidth, unit } = merged.maze.geometry;
      // Thin dark lines are outlines or walls far more often than they are corridors.
      const isThreadlike = wallBit !== darkBitOf(colours) && 3 * corridorWidth < merged.pitch;
      // Paint is floor for certain where it has no room to be anything else, or is a drawn solution.
      const isPaintFloor = !paint || (unit === "pixel" ? !hasPalePaint : isDrawnSolution(paint, blocks, merged));
      return isThreadlike || !isPaintFloor || isOutlined(merged.maze) ? undefined : merged;
    },
    asPixels() {
      const mask = maskOf();
      if (!mask || paint) return undefined;
      const isLight = wallBit !== darkBitOf(colours);
      // A white margin round a dark maze is a closed light wall too, so a light maze must show an end.
      if (isLight && !marks.length && !gapsIn(mask).length) return undefined;
      return hasOnePixelCorridors(mask, isLight) || (!isLight && isCutOff(mask)) ? readPixels(mask, marks) : undefined;
    },
  };
}

/** Whether paint runs from cell to cell, as no coloured wall does, and joins two marks or else the two openings. */
function isDrawnSolution(paint: Bitmap, mask: WallMask, { gaps, marks, maze }: Evidence): boolean {
  const { centreOf } = maze.geometry;
  const isPainted = (x: number, y: number) => bitAt(paint, ...pointOf(mask, [x, y])) === 1;
  for (let y = 1; y < mask.height - 1; y++) {
    for (let x = 1 + (y & 1), dx = y & 1, dy = 1 - dx; x < mask.width - 1; x += 2) {
      if (isPainted(x, y) && !(isPainted(x - dx, y - dy) && isPainted(x + dx, y + dy))) return false;
    }
  }
  const isThreaded = ({ at, cells: [cell] }: Gap) => bitAt(paint, ...at) && bitAt(paint, ...centreOf(cell));
  return marks.length ? marks.length === 2 && !gaps.length : gaps.length === 2 && gaps.every(isThreaded);
}

function readLattice(mask: WallMask, marks: Mark[]): Evidence | undefined {
  const cells = latticeCells(mask);
  if (!cells || cells.length < 2) return undefined;
  const { columns, rows } = latticeSizeOf(mask);
  return { ...evidenceOf({ mask, spacing: 2, columns, rows }, { cells }, marks), grid: [columns, rows] };
}

function readPixels(mask: WallMask, marks: Mark[]): Evidence {
  return evidenceOf({ mask, spacing: 1, columns: mask.width, rows: mask.height }, pixelCells(mask), marks);
}

function evidenceOf(layout: CellLayout, floor: Pick<Maze, "cells" | "floorCells">, marks: Mark[]): Evidence {
  const { mask, spacing, columns, rows } = layout;
  const maze = { columns, rows, ...floor, geometry: geometryOf(layout) };
  const strides = stridesOf(maze);
  return {
    quality: "exact",
    maze,
    unsure: [],
    pitch: spacing === 2 ? Math.min(...[mask.across, mask.down].map(({ edges }) => edges[3] - edges[1])) : 1,
    gaps: gapsIn(mask).map(({ first, length }) => ({
      ...placeOf(layout, rimSquare(mask, first + (length >> 1))),
      openness: 1,
    })),
    marks,
    // Where walls are cells themselves, the step off one is free.
    opennessOf: (cell, direction) => (spacing === 2 ? 0 : bitAt(mask, ...squareOf(mask, cell + strides[direction]))),
    isWallAt(pixelX, pixelY) {
      const x = mask.across.squares[pixelX] ?? -1;
      const y = mask.down.squares[pixelY] ?? -1;
      return x >= 0 && y >= 0 && !isFloor(mask, x, y);
    },
    placeOn: (point) => placeOf(layout, squareAt(mask, point)),
    slotsAt(point, radius) {
      const square = spacing === 2 ? nearestWallSlot(mask, point) : squareAt(mask, point);
      const ids = pixelsRound(mask, square, spacing === 2 ? 0 : radius);
      return ids.map((id) => ({ id, isWall: !isFloor(mask, ...squareOf(mask, id)) }));
    },
    revised(walls) {
      // Not `slice`, which shares the bytes of a Node buffer.
      const changed = { ...mask, bits: new Uint8Array(mask.bits) };
      for (const [id, isWall] of walls) {
        const [x, y] = squareOf(mask, id);
        if (isWall === isFloor(changed, x, y)) changed.bits[y * mask.stride + (x >> 3)] ^= 0x80 >> (x & 7);
      }
      return (spacing === 2 && readLattice(changed, marks)) || readPixels(changed, marks);
    },
  };
}

/** The nearest square of a lattice that is neither cell nor pillar, and so can be wall or passage. */
function nearestWallSlot(mask: WallMask, point: Point): Point {
  const [x, y] = squareAt(mask, point);
  if ((x + y) & 1) return [x, y];
  const beside: Point[] = [
    [x + 1, y],
    [x, y + 1],
    [x - 1, y],
    [x, y - 1],
  ];
  return beside
    .filter(([u, v]) => u >= 0 && v >= 0 && u < mask.width && v < mask.height)
    .reduce((a, b) => (distance(pointOf(mask, b), point) < distance(pointOf(mask, a), point) ? b : a));
}
