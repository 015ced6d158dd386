import { densityOf } from "../density";
import type { Colour, Density, Size } from "../picture";
import { checkSize, corrupted, Refusal, truncated } from "../refusals";

export const FILE_HEADER_BYTES = 14;
export const INFO_HEADER_BYTES = 40;
/** OS/2's header, which has 16-bit sizes and three bytes for each palette entry. */
const CORE_HEADER_BYTES = 12;
/** The first header with room for an alpha mask. */
const ALPHA_HEADER_BYTES = 56;

const Compression = { None: 0, Rle8: 1, Rle4: 2, BitFields: 3, AlphaBitFields: 6 } as const;

const DEPTHS: Record<number, number[] | undefined> = {
  [Compression.None]: [1, 2, 4, 8, 16, 24, 32],
  [Compression.Rle8]: [8],
  [Compression.Rle4]: [4],
  [Compression.BitFields]: [16, 32],
  [Compression.AlphaBitFields]: [16, 32],
};
/** The bits of red, green, blue and alpha in a pixel when the header does not give them. */
const DEFAULT_MASKS: Record<number, number[] | undefined> = {
  16: [0x7c00, 0x03e0, 0x001f, 0],
  32: [0xff0000, 0x00ff00, 0x0000ff, 0xff000000],
};

export interface BmpHeader extends Size {
  depth: number;
  density?: Density;
  isRunLength: boolean;
  /** For 16 and 32 bits. */
  masks?: number[];
  palette: Colour[];
  /** Where row `y`, counted from the top, starts in the file. */
  rowStart(y: number): number;
}

/** Throws unless the file holds all the pixels that it declares. */
export function readHeader(file: Buffer): BmpHeader {
  const headerBytes = file.readUInt32LE(FILE_HEADER_BYTES);
  const paletteStart = FILE_HEADER_BYTES + headerBytes;
  const pixelsStart = file.readUInt32LE(10);
  const isCore = headerBytes === CORE_HEADER_BYTES;
  if (!isCore && headerBytes < INFO_HEADER_BYTES) throw unusualBmp();
  if (paletteStart > file.length) throw truncated("bmp");

  const width = isCore ? file.readUInt16LE(18) : file.readInt32LE(18);
  const signedHeight = isCore ? file.readUInt16LE(20) : file.readInt32LE(22);
  const height = Math.abs(signedHeight);
  const depth = file.readUInt16LE(isCore ? 24 : 28);
  const compression = isCore ? Compression.None : file.readUInt32LE(30);
  checkSize("bmp", { width, height }, depth === 1);
  if (!DEPTHS[compression]?.includes(depth)) throw unusualBmp();

  const stride = strideOf(width, depth);
  const isRunLength = compression === Compression.Rle8 || compression === Compression.Rle4;
  const hasMasks = compression >= Compression.BitFields;
  const hasAlphaMask = compression === Compression.AlphaBitFields || headerBytes >= ALPHA_HEADER_BYTES;
  const masksStart = FILE_HEADER_BYTES + INFO_HEADER_BYTES;
  // Some programs leave out the last row's padding.
  const pixelBytes = isRunLength ? file.readUInt32LE(34) : stride * (height - 1) + Math.ceil((width * depth) / 8);
  if (pixelsStart + pixelBytes > file.length) throw truncated("bmp");
  if (pixelsStart < Math.max(paletteStart, hasMasks ? masksStart + (hasAlphaMask ? 16 : 12) : 0)) {
    throw corrupted("bmp", "its pixels start inside its header");
  }

  const mask = (index: number) => file.readUInt32LE(masksStart + 4 * index);
  return {
    width,
    height,
    depth,
    density: isCore ? undefined : densityOf(file.readInt32LE(38), file.readInt32LE(42)),
    isRunLength,
    masks: hasMasks ? [mask(0), mask(1), mask(2), hasAlphaMask ? mask(3) : 0] : DEFAULT_MASKS[depth],
    palette: depth > 8 ? [] : readPalette(file.subarray(paletteStart, pixelsStart), isCore ? 3 : 4, depth),
    rowStart: (y) => pixelsStart + stride * (signedHeight < 0 ? y : height - 1 - y),
  };
}

function readPalette(table: Buffer, entryBytes: number, depth: number): Colour[] {
  const length = Math.min(1 << depth, Math.floor(table.length / entryBytes));
  if (length === 0) throw corrupted("bmp", "it has no palette");
  return Array.from({ length }, (_, index) => table.readUIntLE(index * entryBytes, 3));
}

/** Rows are padded to four bytes. */
export function strideOf(width: number, depth: number): number {
  return 4 * Math.ceil((width * depth) / 32);
}

export function unusualBmp(): Refusal {
  return new Refusal("This BMP file is corrupted, or of a rare kind that Maze Solver does not read; save it as PNG.");
}
