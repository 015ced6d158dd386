/// <reference path="./gifenc.d.ts" />
import { GIFEncoder } from "gifenc";
import { type Colour, channelsOf, type Size } from "./picture";

export interface Frame {
  /** A palette index for each pixel. It is read at once, so the next frame may reuse it. */
  indexes: Uint8Array;
  milliseconds: number;
}

const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;

/** A GIF that loops. The palette has up to 255 colours, and each frame stores only what it changes. */
export function writeAnimation({ width, height }: Size, colours: Colour[], frames: Iterable<Frame>): Uint8Array[] {
  const gif = GIFEncoder();
  const shown = new Uint8Array(width * height).fill(UNCHANGED);
  const changes = new Uint8Array(shown.length);
  let palette: number[][] | undefined = Array.from({ length: 256 }, (_, i) => channelsOf(colours[i] ?? 0));
  for (const { indexes, milliseconds } of frames) {
    for (let i = 0; i < shown.length; i++) changes[i] = indexes[i] === shown[i] ? UNCHANGED : indexes[i];
    shown.set(indexes);
    const options = { palette, delay: milliseconds, transparent: true, transparentIndex: UNCHANGED };
    gif.writeFrame(changes, width, height, { ...options, dispose: LEAVE_IN_PLACE });
    palette = undefined;
  }
  gif.finish();
  return [gif.bytes()];
}
