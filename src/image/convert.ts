import { bitAt, channelsOf, type PaletteRows, type Picture, type Raster } from "./picture";

/** The picture with a byte for each channel: one if all its colours are grey, else three. A raster is not copied. */
export function toRaster(picture: Picture | PaletteRows): Raster {
  if (picture.kind === "raster") return picture;
  const { width, height } = picture;
  const colours = (picture.kind === "bitmap" ? picture.colours : picture.palette).map(channelsOf);
  const channels = colours.every(([r, g, b]) => r === g && g === b) ? 1 : 3;
  const pixels = new Uint8Array(width * height * channels);
  const row = new Uint8Array(Math.ceil(width / 4));
  for (let y = 0, at = 0; y < height; y++) {
    if (picture.kind === "palette") picture.writeRow(y, row, 0);
    for (let x = 0; x < width; x++) {
      const colour = colours[picture.kind === "bitmap" ? bitAt(picture, x, y) : (row[x >> 2] >> (6 - 2 * (x & 3))) & 3];
      for (let c = 0; c < channels; c++) pixels[at++] = colour[c];
    }
  }
  return { kind: "raster", width, height, channels, pixels };
}
