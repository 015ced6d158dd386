// The framing of a PNG file: section 5 of https://www.w3.org/TR/png-3/.
import { crc32 } from "node:zlib";
import type { Size } from "../picture";
import { checkSize, corrupted, truncated } from "../refusals";
import type { Channels } from "../samples/samples";

export const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** A chunk's length, type and CRC. */
const FRAME_BYTES = 12;

/** The data of every chunk, by type. Throws unless the file is whole and every CRC is right. */
export function readChunks(file: Buffer): Map<string, Buffer[]> {
  if (file.length < SIGNATURE.length) throw truncated("png");
  if (!SIGNATURE.equals(file.subarray(0, SIGNATURE.length))) throw corrupted("png", "its signature is wrong");
  const chunks = new Map<string, Buffer[]>();
  for (let at = SIGNATURE.length; !chunks.has("IEND"); ) {
    const end = at + FRAME_BYTES + (at + FRAME_BYTES > file.length ? 0 : file.readUInt32BE(at));
    if (end > file.length) throw truncated("png");
    if (crc32(file.subarray(at + 4, end - 4)) !== file.readUInt32BE(end - 4)) {
      throw corrupted("png", `the CRC checksum of the chunk at byte ${at} is wrong`);
    }
    const type = file.toString("latin1", at + 4, at + 8);
    if (!chunks.has(type)) chunks.set(type, []);
    chunks.get(type)?.push(file.subarray(at + 8, end - 4));
    at = end;
  }
  return chunks;
}

/** The pieces of a chunk, with its data left where it is. */
export function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const name = Buffer.from(type, "latin1");
  const crc = data.length > 0 ? crc32(data, crc32(name)) : crc32(name);
  return [Buffer.concat([uint32(data.length), name]), data, uint32(crc)];
}

export function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

export const ColourType = { Grey: 0, Rgb: 2, Palette: 3, GreyAlpha: 4, Rgba: 6 } as const;

/** Section 11.2.1: the samples in a pixel, and the bits that a sample may have. */
const LAYOUTS: Record<number, { channels: Channels; depths: number[] } | undefined> = {
  [ColourType.Grey]: { channels: 1, depths: [1, 2, 4, 8, 16] },
  [ColourType.Rgb]: { channels: 3, depths: [8, 16] },
  [ColourType.Palette]: { channels: 1, depths: [1, 2, 4, 8] },
  [ColourType.GreyAlpha]: { channels: 2, depths: [8, 16] },
  [ColourType.Rgba]: { channels: 4, depths: [8, 16] },
};

export interface PngHeader extends Size {
  colourType: number;
  channels: Channels;
  depth: number;
  isInterlaced: boolean;
}

export function readHeader(data: Buffer | undefined): PngHeader {
  if (data?.length !== 13) throw corrupted("png", "it has no header");
  const [depth, colourType, compression, filtering, interlacing] = data.subarray(8);
  const layout = LAYOUTS[colourType];
  if (!layout?.depths.includes(depth) || compression !== 0 || filtering !== 0 || interlacing > 1) {
    throw corrupted("png", "its header is not valid");
  }
  const size = { width: data.readUInt32BE(0), height: data.readUInt32BE(4) };
  checkSize("png", size, depth === 1);
  return { ...size, colourType, channels: layout.channels, depth, isInterlaced: interlacing === 1 };
}

/** The bytes in a scanline of `width` pixels, with the filter type that leads it. */
export function strideOf({ channels, depth }: Pick<PngHeader, "channels" | "depth">, width: number): number {
  return 1 + Math.ceil((width * channels * depth) / 8);
}
