import { toRaster } from "../convert";
import { jfifSegment, pixelsAMetre, SCREEN_DENSITY } from "../density";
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

export function writeWithVips(picture: Raster | PaletteRows, format: keyof typeof OPTIONS): Promise<Uint8Array[]> {
  const { width, height, channels, pixels } = toRaster(picture);
  const { density } = picture;
  return withVips("raster", (vips) => {
    const image = vips.Image.newFromMemory(pixels, width, height, channels, vips.BandFormat.uchar);
    const [xres, yres] = pixelsAMetre(density ?? SCREEN_DENSITY).map((dots) => dots / 1000);
    const file = image.copy({ xres, yres }).writeToBuffer(`.${format}`, { ...OPTIONS[format], keep: "none" });
    // libvips counts the JFIF header among the metadata that it leaves out.
    return format === "jpeg" && density ? [file.subarray(0, 2), jfifSegment(density), file.subarray(2)] : [file];
  }).catch((error) => {
    throw error instanceof VipsError
      ? tooLarge(picture, `the ${nameOf(format)} encoder ran out of memory`, "save it as PNG")
      : error;
  });
}
