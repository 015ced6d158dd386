import { type Bitmap, bitAt } from "../../image/picture";
import type { Point } from "../../maze/geometry";

/** How a mask's squares lie along one side of the picture. */
export interface Axis {
  /** The first pixel of each square, then the pixel after the last. */
  edges: Int32Array;
  /** The middle pixel of each square. */
  middles: Int32Array;
  /** The square at each pixel, or -1. Pixels after the last square have no entry. */
  squares: Int32Array;
}

/** A maze cut out along its outer wall: one bit for each square, 0 for wall. A square is a pixel or a block of them. */
export interface WallMask extends Bitmap {
  across: Axis;
  down: Axis;
}

/** Where the cells lie among a mask's squares: on every square, or on every second one of every second row. */
export interface CellLayout {
  mask: WallMask;
  spacing: 1 | 2;
  columns: number;
  rows: number;
}

export interface Crop {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function axisOf(edges: Int32Array): Axis {
  const middles = new Int32Array(edges.length - 1);
  const squares = new Int32Array(edges[middles.length]).fill(-1, 0, edges[0]);
  for (let square = 0; square < middles.length; square++) {
    middles[square] = (edges[square] + edges[square + 1] - 1) >> 1;
    for (let pixel = edges[square]; pixel < edges[square + 1]; pixel++) squares[pixel] = square;
  }
  return { edges, middles, squares };
}

export function cutOut(bitmap: Bitmap, { left, top, width, height }: Crop, wallBit: number): WallMask {
  const pixelAxis = (first: number, count: number) => axisOf(new Int32Array(count + 1).map((_, i) => first + i));
  const { stride } = bitmap;
  const source = bitmap.bits.subarray(top * stride + (left >> 3));
  const mask = { ...bitmap, width, height, bits: source, across: pixelAxis(left, width), down: pixelAxis(top, height) };
  const shift = left & 7;
  if (!shift && !wallBit) return mask;

  const bits = new Uint8Array(Math.min(source.length, height * stride));
  const flip = wallBit ? 0xff : 0;
  for (let i = 0; i < bits.length; i++) bits[i] = ((source[i] << shift) | (source[i + 1] >> (8 - shift))) ^ flip;
  return { ...mask, bits };
}

/** Beyond the mask counts as wall. */
export function isFloor(mask: WallMask, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < mask.width && y < mask.height && bitAt(mask, x, y) === 1;
}

export function pointOf({ across, down }: WallMask, [x, y]: Point): Point {
  return [across.middles[x], down.middles[y]];
}

export function squareOfCell({ spacing, columns }: CellLayout, cell: number): Point {
  return [(cell % columns) * spacing + spacing - 1, Math.floor(cell / columns) * spacing + spacing - 1];
}

/** The square at a point of the picture, or the nearest one for a point in the margin. */
export function squareAt({ across, down }: WallMask, [x, y]: Point): Point {
  const along = ({ edges, squares }: Axis, at: number) =>
    squares[Math.min(Math.max(Math.round(at), edges[0]), squares.length - 1)];
  return [along(across, x), along(down, y)];
}
