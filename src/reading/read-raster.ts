import type { Picture } from "../image/picture";
import { readCorridors } from "./corridors/read-corridors";
import { readGrid } from "./grid/read-grid";
import type { Reading, ReadingOptions } from "./reading";

/** A grid gives the puzzle's own cells and sees through smudges, so it comes first. Corridors can have any shape. */
export function readRaster(picture: Picture, options: ReadingOptions): Reading {
  return readGrid(picture, options) ?? readCorridors(picture, options);
}
