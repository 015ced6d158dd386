import type { Picture } from "../image/picture";
import { readBitmap } from "./bitmap/read-bitmap";
import { readRaster } from "./read-raster";
import type { Reading, ReadingOptions } from "./reading";

/** Reads exactly where the pixels allow it, and by eye where they do not. */
export function readPicture(picture: Picture, options: ReadingOptions): Reading {
  return readBitmap(picture, options) ?? readRaster(picture, options);
}
