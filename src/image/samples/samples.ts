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

const WHITE = 255;
const BLACK = 0;
/** Black must show this many times the contrast that white does: walls paler than about 67% grey. */
const BLACK_ADVANTAGE = 2;
/** About how many pixels are looked at to choose the ground. */
const SAMPLED_PIXELS = 100_000;

/** Lays transparent pixels on white, or on black where white would hide what is drawn. */
export function flatten(samples: Samples): Samples & { channels: 1 | 3 } {
  const { width, height, channels, pixels } = samples;
  if (channels === 1 || channels === 3) return { ...samples, channels };
  const ground = contrastOn(BLACK, samples) > BLACK_ADVANTAGE * contrastOn(WHITE, samples) ? BLACK : WHITE;
  const colours = channels === 2 ? 1 : 3;
  const flat = new Uint8Array(width * height * colours).fill(ground);
  // A row at a time, so that the compiler has the loop ready after the first few.
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width * channels, (y + 1) * width * channels);
    flattenRow(row, colours, ground, flat.subarray(y * width * colours));
  }
  return { width, height, channels: colours, pixels: flat };
}

function flattenRow(row: Uint8Array, colours: number, ground: number, into: Uint8Array): void {
  for (let from = 0, to = 0; from < row.length; from += colours + 1, to += colours) {
    const alpha = row[from + colours];
    if (alpha === 0) continue;
    into[to] = blend(row[from], alpha, ground);
    if (colours === 1) continue;
    into[to + 1] = blend(row[from + 1], alpha, ground);
    into[to + 2] = blend(row[from + 2], alpha, ground);
  }
}

function blend(value: number, alpha: number, ground: number): number {
  return alpha === 255 ? value : ((value * alpha + ground * (255 - alpha) + 127) / 255) | 0;
}

/** The summed differences between neighbours, across and down, over a spread of pixels. */
function contrastOn(ground: number, { width, height, channels, pixels }: Samples): number {
  const count = width * height;
  const alpha = channels - 1;
  const difference = (a: number, b: number) => {
    if ((pixels[a + alpha] | pixels[b + alpha]) === 0) return 0;
    let sum = 0;
    for (let c = 0; c < alpha; c++) {
      sum += Math.abs(
        blend(pixels[a + c], pixels[a + alpha], ground) - blend(pixels[b + c], pixels[b + alpha], ground),
      );
    }
    return sum;
  };
  // An irrational step cannot fall in with the spacing of the walls.
  const step = Math.max(1, (count / SAMPLED_PIXELS) * Math.SQRT2);
  let contrast = 0;
  for (let place = 1; place < count; place += step) {
    const at = Math.floor(place) * channels;
    contrast += difference(at, at - channels) + (place < width ? 0 : difference(at, at - width * channels));
  }
  return contrast;
}
