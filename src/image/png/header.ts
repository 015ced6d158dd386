import type { Size } from "../picture";
import { checkSize, corrupted } from "../refusals";
import type { Channels } from "../samples/samples";

export const ColourType = { Grey: 0, Rgb: 2, Palette: 3, GreyAlpha: 4, Rgba: 6 } as const;

/** Section 11.2.1: the samples in a pixel, and the bits that a sample may have. */
const LAYOUTS: Record<number, { channels: Channels; depths: number[] } | undefined> = {
  [ColourType.Grey]: { channels: 1, depths: [1, 2, 4, 8, 16] },
  [ColourType.Rgb]: { channels: 3, depths: [8, 16] },
  [ColourType.Palette]: { channels: 1, depths: [1, 2, 4, 8] },
  [ColourType.GreyAlpha]: { channels: 2, depths: [8, 16] },
  [ColourType.Rgba]: { channels: 4, depths: [8, 16] },
};

export interface Header extends Size {
  colourType: number;
  channels: Channels;
  depth: number;
  isInterlaced: boolean;
}

export function readHeader(data: Buffer | undefined): Header {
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
export function strideOf({ channels, depth }: Pick<Header, "channels" | "depth">, width: number): number {
  return 1 + Math.ceil((width * channels * depth) / 8);
}
