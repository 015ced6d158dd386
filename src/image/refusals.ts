import { type Format, nameOf } from "./format";
import type { Size } from "./picture";

const MAX_ONE_BIT_PIXELS = 1_100_000_000;
export const MAX_PIXELS = 300_000_000;
/** Pixels. Work and memory that go by the row would otherwise escape the limits above. */
const MAX_SIDE = 10_000_000;

/** A fault of the file and not of this program, worded for the user. */
export class Refusal extends Error {}

export function truncated(format: Format): Refusal {
  return new Refusal(`This ${nameOf(format)} file is truncated (it ends too early); save or download it again.`);
}

export function corrupted(format: Format, cause: string): Refusal {
  return new Refusal(`This ${nameOf(format)} file is corrupted (${cause}); save or download it again.`);
}

export function tooLarge({ width, height }: Size, limit: string, remedy = "scale it down or crop it"): Refusal {
  return new Refusal(`This picture is too large (${width} x ${height} pixels, where ${limit}); ${remedy}.`);
}

/** Call this with what a header declares, before allocating anything. */
export function checkSize(format: Format, size: Size, isOneBit: boolean): void {
  const { width, height } = size;
  if (width <= 0 || height <= 0) throw corrupted(format, `its size is given as ${width} x ${height}`);
  if (width * height > (isOneBit ? MAX_ONE_BIT_PIXELS : MAX_PIXELS)) {
    throw tooLarge(
      size,
      `the limit is ${MAX_PIXELS / 1e6} megapixels, or ${MAX_ONE_BIT_PIXELS / 1e9} gigapixels for a 1-bit file`,
    );
  }
  if (Math.max(width, height) > MAX_SIDE) throw tooLarge(size, `the limit is ${MAX_SIDE / 1e6} million on a side`);
}
