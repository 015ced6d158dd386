import { inflateSync } from "node:zlib";
import { formatOf } from "./format";
import type { Colour, Picture, Raster } from "./picture";

/** A file's pixels as displayed. Throws an error whose message is one sentence for the user. */
export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const format = formatOf(file);
  if (!format) throw new Error("This file is not a picture.");
  if (format === "png" && file[24] === 1 && file[25] === 0 && file[28] === 0) {
    const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
    const stride = Math.ceil(width / 8) + 1;
    const parts = [];
    for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
      if (file.toString("latin1", at + 4, at + 8) === "IDAT")
        parts.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
    }
    const rows = inflateSync(Buffer.concat(parts), { chunkSize: stride * height + 64 });
    let filters = 0;
    for (let y = 0; y < height; y++) filters |= rows[y * stride];
    if (!filters) return { kind: "bitmap", width, height, stride, bits: rows.subarray(1), colours: [0, 0xffffff] };
  }
  if (format !== "bmp") return packed(await (await import("./vips")).readWithVips(file));
  const { width, height, data } = (await import("bmp-ts")).decode(file, { toRGBA: true });
  return packed({ kind: "raster", width, height, channels: 3, pixels: data.filter((_, i) => i % 4 < 3) });
}

function packed(raster: Raster): Picture {
  const { width, height, channels, pixels } = raster;
  const stride = Math.ceil(width / 8);
  const bits = new Uint8Array(stride * height);
  const colours: Colour[] = [];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += channels) {
      const colour =
        channels === 1 ? pixels[at] * 0x10101 : (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2];
      if (!colours.includes(colour) && colours.push(colour) > 2) return raster;
      if (colour !== colours[0]) bits[y * stride + (x >> 3)] |= 0x80 >> (x & 7);
    }
  }
  return { kind: "bitmap", width, height, stride, bits, colours: [colours[0], colours[1] ?? colours[0]] };
}
