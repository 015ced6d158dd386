import type { Picture } from "../image/picture";
import type { Reading, ReadingOptions } from "./reading";

export function readRaster(_picture: Picture, _options: ReadingOptions): Reading {
  throw new Error("Only two-colour bitmaps with exact walls can be read.");
}
