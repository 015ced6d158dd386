import { type Format, nameOf } from "./format";
import type { PaletteRows, Raster } from "./picture";
import { writePng } from "./png/write-png";
import { type Provenance, withProvenance } from "./provenance";
import { MAX_PIXELS, tooLarge } from "./refusals";

export type OutputFormat = Exclude<Format, "svg" | "heic" | "pdf">;

const OUTPUTS: Record<OutputFormat, { extension: RegExp; maxSide: number }> = {
  png: { extension: /\.png$/i, maxSide: Infinity },
  jpeg: { extension: /\.jpe?g$/i, maxSide: 65_500 },
  webp: { extension: /\.webp$/i, maxSide: 16_383 },
  tiff: { extension: /\.tiff?$/i, maxSide: Infinity },
  gif: { extension: /\.gif$/i, maxSide: 65_535 },
  bmp: { extension: /\.bmp$/i, maxSide: Infinity },
};

/** The format that a file name's extension asks for. */
export function outputFormatOf(fileName: string): OutputFormat | undefined {
  return (Object.keys(OUTPUTS) as OutputFormat[]).find((format) => OUTPUTS[format].extension.test(fileName));
}

/** The file's pieces in order, so that nothing giant is concatenated. A PNG or JPEG carries its provenance. */
export async function encodePicture(
  picture: Raster | PaletteRows,
  format: OutputFormat,
  provenance?: Provenance,
): Promise<Uint8Array[]> {
  const pieces = await encode(picture, format);
  return provenance && (format === "png" || format === "jpeg") ? withProvenance(pieces, format, provenance) : pieces;
}

async function encode(picture: Raster | PaletteRows, format: OutputFormat): Promise<Uint8Array[]> {
  if (format === "png") return writePng(picture);
  checkFits(picture, format);
  if (format === "bmp") return (await import("./bmp/write-bmp")).writeBmp(picture);
  return (await import("./vips/write")).writeWithVips(picture, format);
}

/** Only PNG is written a stripe at a time; the others need every pixel in memory. */
function checkFits(picture: Raster | PaletteRows, format: OutputFormat): void {
  const { width, height } = picture;
  const { maxSide } = OUTPUTS[format];
  const refuse = (limit: string) => tooLarge(picture, `the limit for ${nameOf(format)} is ${limit}`, "save it as PNG");
  if (Math.max(width, height) > maxSide) throw refuse(`${maxSide} on a side`);
  if (width * height > MAX_PIXELS) throw refuse(`${MAX_PIXELS / 1e6} megapixels`);
}
