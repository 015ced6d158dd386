import { type Format, nameOf } from "../format";
import type { Picture } from "../picture";
import { checkSize, corrupted, Refusal, truncated } from "../refusals";
import { pictureOf } from "../samples/picture-builder";
import type { Samples } from "../samples/samples";
import { VipsError, withVips } from "./runtime";
import { fieldOf, samplesOf } from "./samples";

type RasterFormat = Exclude<Format, "bmp" | "svg">;

/** What libjpeg says of the sound files that some cameras and scanners write. */
const HARMLESS_WARNING = /extraneous bytes|Invalid SOS parameters|unknown JFIF revision|Unknown Adobe color/;

/** Reads the first page or frame. */
export async function readWithVips(file: Uint8Array, format: RasterFormat): Promise<Picture> {
  const read = (failOn: "warning" | "error"): Promise<Samples> =>
    withVips("raster", (vips) => {
      const image = vips.Image[`${format}loadBuffer`](file, { access: "sequential", fail_on: failOn });
      checkSize(format, image, format === "tiff" && fieldOf(image, "bits-per-sample") === 1);
      return samplesOf(image);
    });
  // To libjpeg, damaged pixel data is only worth a warning, and it fills the gap with grey.
  const samples = await read(format === "jpeg" ? "warning" : "error")
    .catch((error) => (HARMLESS_WARNING.test(error.message) ? read("error") : Promise.reject(error)))
    .catch((error) => Promise.reject(error instanceof VipsError ? refusalFor(error, format) : error));
  return pictureOf(samples);
}

function refusalFor({ message }: VipsError, format: Format): Refusal {
  const name = nameOf(format);
  if (/premature end of JPEG|unexpected end|bad seek/i.test(message)) return truncated(format);
  if (/out of memory|insufficient memory|too large|too big|maximum supported|dimensions/i.test(message)) {
    return new Refusal(`This ${name} picture is too large to decode; scale it down or save it as PNG.`);
  }
  if (/unsupported|not supported|not configured|not implemented|sorry/i.test(message)) {
    return new Refusal(`This is a rare kind of ${name} that Maze Solver does not read; save it as PNG.`);
  }
  return corrupted(format, "its data is damaged or truncated");
}
