import type { PaletteRows, Picture, Raster } from "./picture";
import { paletteOf, rowExpander } from "./samples/palette";

/** The picture with a byte for each channel: one if all its colours are grey, else three. A raster is not copied. */
export function toRaster(picture: Picture | PaletteRows): Raster {
  if (picture.kind === "raster") return picture;
  const { width, height } = picture;
  const { channels, rowAt } = pixelRowsOf(picture);
  const pixels = new Uint8Array(width * height * channels);
  for (let y = 0; y < height; y++) pixels.set(rowAt(y), y * width * channels);
  return { kind: "raster", width, height, channels, pixels };
}

/** The rows that `toRaster` would give, one at a time. Each holds until the next is asked for. */
export function pixelRowsOf(picture: Picture | PaletteRows): { channels: 1 | 3; rowAt(y: number): Uint8Array } {
  const { width } = picture;
  if (picture.kind === "raster") {
    const { channels, pixels } = picture;
    return { channels, rowAt: (y) => pixels.subarray(y * width * channels, (y + 1) * width * channels) };
  }
  if (picture.kind === "bitmap") {
    const palette = paletteOf(picture.colours);
    const expand = rowExpander(palette, 1, width);
    return { channels: palette.channels, rowAt: (y) => expand(picture.bits, y * picture.stride) };
  }
  const palette = paletteOf(picture.palette);
  const expand = rowExpander(palette, 2, width);
  const indexes = new Uint8Array(Math.ceil(width / 4));
  return {
    channels: palette.channels,
    rowAt(y) {
      picture.writeRow(y, indexes, 0);
      return expand(indexes);
    },
  };
}
