import type { Size } from "../picture";

/** Bytes in a pixel: grey, grey and alpha, RGB, or RGBA. */
export type Channels = 1 | 2 | 3 | 4;

/** Pixels as a decoder gives them: row after row with no padding, and perhaps transparent. */
export interface Samples extends Size {
  channels: Channels;
  pixels: Uint8Array;
}

/** The same pixels, in one channel if they are RGB but all grey. */
export function withoutIdleChannels<T extends Pick<Samples, "pixels" | "channels">>(samples: T): T {
  const { pixels, channels } = samples;
  if (channels !== 3) return samples;
  for (let at = 0; at < pixels.length; at += 3) {
    if (pixels[at] !== pixels[at + 1] || pixels[at] !== pixels[at + 2]) return samples;
  }
  const grey = new Uint8Array(pixels.length / 3);
  for (let i = 0; i < grey.length; i++) grey[i] = pixels[3 * i];
  return { ...samples, channels: 1, pixels: grey };
}
