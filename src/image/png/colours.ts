import { corrupted } from "../refusals";
import { type Palette, rowExpander } from "../samples/palette";
import { type Channels, withoutIdleChannels } from "../samples/samples";
import { ColourType, type PngHeader } from "./chunks";

/** How a file's rows become pixels of 8 bits a channel. */
export interface Colours {
  channels: Channels;
  /** Present when the rows hold indexes, as grey levels of under 8 bits also are. */
  palette?: Palette;
  converterFor(width: number): (row: Uint8Array) => Uint8Array;
}

/** `entries` and `transparency` are the PLTE and tRNS chunks: sections 11.2.2 and 11.3.1.1. */
export function coloursOf(header: PngHeader, entries?: Buffer, transparency?: Buffer): Colours {
  const { colourType, channels, depth } = header;
  if (colourType === ColourType.Palette) {
    if (!entries?.length || entries.length % 3 !== 0) throw corrupted("png", "it has no valid palette");
    const palette = withoutIdleChannels<Palette>({ channels: 3, pixels: entries.subarray(0, 3 << depth) });
    return indexed(transparency ? withAlpha(palette, (index) => transparency[index] ?? 255) : palette, depth);
  }

  const canHaveKey = colourType === ColourType.Grey || colourType === ColourType.Rgb;
  const key =
    canHaveKey && transparency?.length === 2 * channels
      ? Array.from({ length: channels }, (_, c) => transparency.readUInt16BE(2 * c) & ((1 << depth) - 1))
      : undefined;
  if (depth >= 8) return direct(header, key);
  const levels = Uint8Array.from({ length: 1 << depth }, (_, level) => (level * 255) / ((1 << depth) - 1));
  const palette: Palette = { channels: 1, pixels: levels };
  return indexed(key ? withAlpha(palette, (level) => (level === key[0] ? 0 : 255)) : palette, depth);
}

function indexed(palette: Palette, depth: number): Colours {
  return { channels: palette.channels, palette, converterFor: (width) => rowExpander(palette, depth, width) };
}

function withAlpha({ channels, pixels }: Palette, alphaOf: (index: number) => number): Palette {
  const entries = Array.from({ length: pixels.length / channels }, (_, index) => [
    ...pixels.subarray(index * channels, (index + 1) * channels),
    alphaOf(index),
  ]);
  return { channels: (channels + 1) as Channels, pixels: Uint8Array.from(entries.flat()) };
}

/** Samples of 8 or 16 bits. A pixel whose samples equal `key` is transparent. */
function direct({ channels: stored, depth }: PngHeader, key?: number[]): Colours {
  if (depth === 8 && !key) return { channels: stored, converterFor: () => (row) => row };
  const channels = (key ? stored + 1 : stored) as Channels;
  const converterFor = (width: number) => {
    const pixels = new Uint8Array(width * channels);
    return (row: Uint8Array) => {
      for (let from = 0, to = 0; to < pixels.length; ) {
        let difference = 0;
        for (let c = 0; c < stored; c++) {
          const sample = depth === 8 ? row[from++] : (row[from++] << 8) | row[from++];
          pixels[to++] = depth === 8 ? sample : (sample + 128) / 257;
          if (key) difference |= sample ^ key[c];
        }
        if (key) pixels[to++] = difference === 0 ? 0 : 255;
      }
      return pixels;
    };
  };
  return { channels, converterFor };
}
