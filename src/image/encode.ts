import { crc32, deflateSync } from "node:zlib";
import { toRaster } from "./convert";
import type { Format } from "./format";
import { channelsOf, type PaletteRows, type Raster } from "./picture";
import { provenanceNote } from "./provenance";

export type OutputFormat = Exclude<Format, "svg">;

const EXTENSIONS = new Map<string, OutputFormat>([
  ["png", "png"],
  ["jpg", "jpeg"],
  ["jpeg", "jpeg"],
  ["webp", "webp"],
  ["tif", "tiff"],
  ["tiff", "tiff"],
  ["gif", "gif"],
  ["bmp", "bmp"],
]);

/** The format that a file name's extension asks for. */
export function outputFormatOf(fileName: string): OutputFormat | undefined {
  return EXTENSIONS.get(/\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? "");
}

/** The file's pieces in order, so that nothing giant is concatenated. */
export async function encodePicture(
  picture: Raster | PaletteRows,
  format: OutputFormat,
  sourceName?: string,
): Promise<Uint8Array[]> {
  const note = sourceName === undefined ? "" : provenanceNote(sourceName);
  if (format !== "png") {
    const file = await (await import("./vips")).writeWithVips(toRaster(picture), format);
    if (format !== "jpeg") return [file];
    const comment = Uint8Array.of(0xff, 0xfe, (note.length + 2) >> 8, note.length + 2);
    return [file.subarray(0, 2), comment, Buffer.from(note), file.subarray(2)];
  }
  const { width, height } = picture;
  const rowBytes = picture.kind === "palette" ? Math.ceil(width / 4) : width * picture.channels;
  const rows = new Uint8Array((rowBytes + 1) * height);
  for (let y = 0; y < height; y++) {
    if (picture.kind === "palette") picture.writeRow(y, rows, y * (rowBytes + 1) + 1);
    else rows.set(picture.pixels.subarray(y * rowBytes, (y + 1) * rowBytes), y * (rowBytes + 1) + 1);
  }
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header.set(picture.kind === "palette" ? [2, 3] : [8, picture.channels - 1], 8);
  return [
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("tEXt", Buffer.from(`Comment\0${note}`)),
    ...(picture.kind === "palette" ? [chunk("PLTE", Buffer.from(picture.palette.flatMap(channelsOf)))] : []),
    chunk("IDAT", deflateSync(rows, { level: 1 })),
    chunk("IEND", Buffer.alloc(0)),
  ];
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.from(`....${type}`), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
