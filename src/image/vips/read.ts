import { densityOf } from "../density";
import { type Format, nameOf } from "../format";
import type { Density, Picture } from "../picture";
import { checkSize, corrupted, Refusal, truncated } from "../refusals";
import { pictureOf } from "../samples/picture-builder";
import { type Image, VipsError, withVips } from "./runtime";
import { fieldOf, samplesOf } from "./samples";

type RasterFormat = Exclude<Format, "bmp" | "svg" | "heic" | "pdf">;

/** What libjpeg says of the sound files that some cameras and scanners write. */
const HARMLESS_WARNING = /extraneous bytes|Invalid SOS parameters|unknown JFIF revision|Unknown Adobe color/;

/** Reads one page of a TIFF, counted from 0, or the first frame of anything else. */
export function readWithVips(file: Uint8Array, format: RasterFormat, page = 0): Promise<Picture> {
  const read = (failOn: "warning" | "error") =>
    withVips("raster", (vips) => {
      // Our own limits stand in for libtiff's, which refuses a strip of over 50 MB.
      const options = { access: "sequential", fail_on: failOn, ...(format === "tiff" && { page, unlimited: true }) };
      const image = vips.Image[`${format}loadBuffer`](file, options);
      checkSize(format, image, format === "tiff" && fieldOf(image, "bits-per-sample") === 1);
      return { samples: samplesOf(image), density: uprightDensityOf(image, format) };
    });
  // To libjpeg, damaged pixel data is only worth a warning, and it fills the gap with grey.
  return read(format === "jpeg" ? "warning" : "error")
    .catch((error) => (HARMLESS_WARNING.test(error.message) ? read("error") : Promise.reject(error)))
    .then(({ samples, density }) => ({ ...pictureOf(samples), density }), refuseAs(format));
}

export function countTiffPages(file: Uint8Array): Promise<number> {
  return withVips(
    "raster",
    (vips) => fieldOf(vips.Image.tiffloadBuffer(file, { unlimited: true }), "n-pages") ?? 1,
  ).catch(refuseAs("tiff"));
}

function uprightDensityOf(image: Image, format: Format): Density | undefined {
  // libvips makes up a density where the file has none, but then names no unit.
  if (format !== "png" && !image.getTypeof("resolution-unit")) return undefined;
  const [across, down] = [1000 * image.xres, 1000 * image.yres];
  return (fieldOf(image, "orientation") ?? 1) > 4 ? densityOf(down, across) : densityOf(across, down);
}

function refuseAs(format: Format): (error: unknown) => never {
  return (error) => {
    throw error instanceof VipsError ? refusalFor(error, format) : error;
  };
}

function refusalFor({ message }: VipsError, format: Format): Refusal {
  const name = nameOf(format);
  if (/premature end of JPEG|unexpected end|bad seek/i.test(message)) return truncated(format);
  if (/out of memory|insufficient memory|too large|too big|maximum supported|dimensions/i.test(message)) {
    return new Refusal(`This ${name} picture is too large to decode; scale it down or save it as PNG.`);
  }
  if (/unsupported|not supported|not configured|not implemented|whole number of bytes|sorry/i.test(message)) {
    return new Refusal(`This is a rare kind of ${name} that Maze Solver does not read; save it as PNG.`);
  }
  return corrupted(format, "its data is damaged or truncated");
}
