import { asBuffer } from "./bytes";
import { formatOf, whyUnreadable } from "./format";
import type { Picture } from "./picture";
import { readPng } from "./png/read-png";
import { Refusal } from "./refusals";

/** A file's pixels as displayed. For a bad file, throws an error whose message is one sentence for the user. */
export async function decodePicture(bytes: Uint8Array, page = 0): Promise<Picture> {
  const file = asBuffer(bytes);
  const format = formatOf(file);
  // Imported on demand, so that no file waits for another format's codec.
  switch (format) {
    case undefined:
      throw new Refusal(whyUnreadable(file));
    case "png":
      return readPng(file);
    case "bmp":
      return (await import("./bmp/read-bmp")).readBmp(file);
    case "heic":
      return (await import("./read-heic")).readHeic(file);
    case "pdf":
      throw new Refusal("This is a PDF document and not a picture; export a page as PNG.");
    case "svg":
      return (await import("./vips/read-svg")).readSvg(file);
    default:
      return (await import("./vips/read")).readWithVips(file, format, page);
  }
}

/** How many pages a picture file has. The frames of an animation are not pages. */
export async function countPages(bytes: Uint8Array): Promise<number> {
  return formatOf(bytes) === "tiff" ? (await import("./vips/read")).countTiffPages(bytes) : 1;
}
