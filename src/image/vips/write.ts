import { toRaster } from "../convert";
import { nameOf } from "../format";
import type { PaletteRows, Raster } from "../picture";
import { tooLarge } from "../refusals";
import { VipsError, withVips } from "./runtime";

// Each is as faithful to one-pixel walls as its format allows.
const OPTIONS = {
  jpeg: { Q: 85 },
  webp: { lossless: true, effort: 0 },
  tiff: { compression: "deflate", level: 1 },
  gif: { dither: 0 },
};

export function writeWithVips(picture: Raster | PaletteRows, format: keyof typeof OPTIONS): Promise<Uint8Array> {
  const { width, height, channels, pixels } = toRaster(picture);
  return withVips("raster", (vips) => {
    const image = vips.Image.newFromMemory(pixels, width, height, channels, vips.BandFormat.uchar);
    return image.writeToBuffer(`.${format}`, { ...OPTIONS[format], keep: "none" });
  }).catch((error) => {
    throw error instanceof VipsError
      ? tooLarge(picture, `the ${nameOf(format)} encoder ran out of memory`, "save it as PNG")
      : error;
  });
}
