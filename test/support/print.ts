// Ordinary printed mazes with two openings, drawn from the one-pixel ones.
import { bitAt, channelsOf, type Raster } from "../../src/image/picture";
import type { Point } from "../../src/maze/geometry";
import { bitmapMaze, type STYLES } from "./bitmaps";

export interface PrintDesign {
  seed: number;
  style?: (typeof STYLES)[number];
  columns: number;
  rows: number;
  /** In pixels. */
  wall: number;
  corridor: number;
  margin: number;
  ink?: number;
  paper?: number;
}

/** `moves` has each cell's legal moves, and `pointAt` takes a position in cells from the top left corner. */
export function drawPrint(design: PrintDesign) {
  const { seed, style = "backtracker", columns, rows, wall, corridor, margin, ink = 0, paper = 0xffffff } = design;
  const { bitmap, start, goal } = bitmapMaze(style, columns, rows, seed);
  const pitch = wall + corridor;
  const [width, height] = [columns, rows].map((cells) => cells * pitch + wall + 2 * margin);
  const raster: Raster = { kind: "raster", width, height, channels: 3, pixels: new Uint8Array(3 * width * height) };
  const inBitmap = (pixel: number) => 2 * Math.floor((pixel - margin) / pitch) + +((pixel - margin) % pitch >= wall);
  const colours = [ink, paper].map(channelsOf);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isInside = x >= margin && y >= margin && x < width - margin && y < height - margin;
      raster.pixels.set(colours[isInside ? bitAt(bitmap, inBitmap(x), inBitmap(y)) : 1], 3 * (y * width + x));
    }
  }

  const moves = new Uint8Array(columns * rows).map((_, cell) => {
    const [x, y] = [2 * (cell % columns) + 1, 2 * Math.floor(cell / columns) + 1];
    const isOpen = (u: number, v: number) => (v > 0 && v < 2 * rows ? bitAt(bitmap, u, v) : 0);
    return isOpen(x + 1, y) | (isOpen(x, y + 1) << 1) | (isOpen(x - 1, y) << 2) | (isOpen(x, y - 1) << 3);
  });
  const pointAt = (column: number, row: number) =>
    [column, row].map((cells) => margin + (wall - 1) / 2 + cells * pitch) as Point;
  return { raster, moves, pointAt, openings: [start, goal].map(([x, y]) => pointAt(x / 2, y / 2)) };
}

/** Paints a rectangle that reaches this far to each side of its centre. */
export function paintBox({ width, pixels }: Raster, [x, y]: Point, [reachX, reachY]: Point, colour: number) {
  for (let v = Math.ceil(y - reachY); v <= y + reachY; v++)
    for (let u = Math.ceil(x - reachX); u <= x + reachX; u++) pixels.set(channelsOf(colour), 3 * (v * width + u));
}
