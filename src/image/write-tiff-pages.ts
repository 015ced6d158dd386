// TIFF 6.0, sections 2 and 6. libvips can only write pages of one size, and needs them all in memory at once.
import { deflateSync } from "node:zlib";
import { SCREEN_DENSITY } from "./density";
import type { Density, Raster, Size } from "./picture";

/** A page that has been compressed, so that its pixels can be let go. */
export interface TiffPage extends Size {
  channels: number;
  density: Density;
  strip: Uint8Array;
}

const [SHORT, LONG, RATIONAL] = [3, 4, 5];
const [DEFLATE, GREY, RGB] = [8, 1, 2];
const HEADER = Buffer.from("II*\0\x08\0\0\0", "latin1");
const FIELDS = 11;
/** A count, the fields and the next directory's place. The values that do not fit in a field follow it. */
const DIRECTORY_BYTES = 2 + 12 * FIELDS + 4;
const VALUE_BYTES = 24;

export function tiffPageOf({ width, height, channels, pixels, density = SCREEN_DENSITY }: Raster): TiffPage {
  return { width, height, channels, density, strip: deflateSync(pixels, { level: 3 }) };
}

export function writeTiffPages(pages: TiffPage[]): Uint8Array[] {
  const pieces: Uint8Array[] = [HEADER];
  let at = HEADER.length;
  for (const [index, { width, height, channels, density, strip }] of pages.entries()) {
    const values = at + DIRECTORY_BYTES;
    // A directory must begin on an even byte.
    const padding = new Uint8Array(strip.length % 2);
    at = values + VALUE_BYTES + strip.length + padding.length;
    if (at >= 2 ** 32) throw new Error("The traced pages come to more than a TIFF's 4 GB; solve a page at a time.");
    const fields = [
      [256, LONG, 1, width],
      [257, LONG, 1, height],
      [258, SHORT, channels, channels === 1 ? 8 : values + 16], // Bits in each sample
      [259, SHORT, 1, DEFLATE],
      [262, SHORT, 1, channels === 1 ? GREY : RGB],
      [273, LONG, 1, values + VALUE_BYTES], // Where the strip is
      [277, SHORT, 1, channels],
      [278, LONG, 1, height], // Rows in the strip
      [279, LONG, 1, strip.length],
      [282, RATIONAL, 1, values], // Pixels to the inch
      [283, RATIONAL, 1, values + 8],
    ];
    const directory = [
      shorts(FIELDS),
      ...fields.flatMap(([tag, type, count, value]) => [shorts(tag, type), longs(count, value)]),
      longs(index + 1 < pages.length ? at : 0),
      longs(...density.flatMap((dots) => [Math.round(100 * dots), 100])),
      shorts(8, 8, 8, 0),
    ];
    pieces.push(Buffer.concat(directory), strip, padding);
  }
  return pieces;
}

// Every platform that VS Code runs on is little-endian, as the header says.
const shorts = (...values: number[]) => new Uint8Array(Uint16Array.from(values).buffer);
const longs = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
