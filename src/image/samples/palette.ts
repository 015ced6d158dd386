import { asView } from "../bytes";
import { type Colour, channelsOf } from "../picture";
import { type Channels, withoutIdleChannels } from "./samples";

/** The pixel that each index stands for, one after another. An index past the end gives zeros. */
export interface Palette {
  channels: Channels;
  pixels: Uint8Array;
}

export function paletteOf(colours: Colour[]): Palette & { channels: 1 | 3 } {
  return withoutIdleChannels({ channels: 3, pixels: Uint8Array.from(colours.flatMap(channelsOf)) });
}

/**
 * Makes a function that turns a row of `width` indexes, of `depth` bits each, into pixels.
 * What it returns holds until its next call.
 */
export function rowExpander({ channels, pixels }: Palette, depth: number, width: number) {
  // Each of the 256 bytes has its run of pixels ready in a table, to be copied a word at a time.
  const perByte = 8 / depth;
  const runBytes = perByte * channels;
  const runWords = Math.ceil(runBytes / 4);
  const runs = new Uint8Array(256 * runWords * 4);
  for (let byte = 0; byte < 256; byte++) {
    for (let i = 0; i < perByte; i++) {
      const index = (byte >> (8 - depth * (i + 1))) & ((1 << depth) - 1);
      for (let c = 0; c < channels; c++) runs[byte * runWords * 4 + i * channels + c] = pixels[index * channels + c];
    }
  }
  const words = new Int32Array(runs.buffer);
  const rowBytes = Math.ceil(width / perByte);
  const padded = new Uint8Array(rowBytes * runBytes + 3);
  const view = asView(padded);
  const row = padded.subarray(0, width * channels);
  return (indexes: Uint8Array, at = 0): Uint8Array => {
    copyRuns(indexes.subarray(at, at + rowBytes), words, runBytes, view);
    return row;
  };
}

function copyRuns(indexes: Uint8Array, runs: Int32Array, runBytes: number, into: DataView): void {
  const runWords = runs.length >> 8;
  for (let word = 0; word < runWords; word++) {
    // A run that is not whole words spills into the next one, so the spilling word goes first and is overwritten.
    const part = runWords - 1 - word;
    for (let i = 0, at = 4 * part; i < indexes.length; i++, at += runBytes) {
      into.setInt32(at, runs[indexes[i] * runWords + part], true);
    }
  }
}
