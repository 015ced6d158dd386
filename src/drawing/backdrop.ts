import { type Bitmap, channelsOf, countOnes, type Picture, type Raster } from "../image/picture";
import { mix } from "./style";
import { footprintsOf, type View } from "./view";

/** The most picture pixels, each way, that are averaged into one of the view's. */
const WIDEST_FOOTPRINT = 16;

/** The picture itself through a view, in RGB: crisp pixels from close up, averaged ones from afar. */
export function backdropOf(picture: Picture, view: View): Raster {
  const { width, height, scale } = view;
  const canvas: Raster = { kind: "raster", width, height, channels: 3, pixels: new Uint8Array(3 * width * height) };
  const widest = Math.min(WIDEST_FOOTPRINT, picture.width, picture.height);
  if (picture.kind === "bitmap") {
    // An even span takes in as much wall as floor wherever it falls on a lattice, so there is no moiré.
    sampleBitmap(picture, view, Math.min(widest, scale >= 1 ? 1 : 2 * Math.round(0.5 / scale)), canvas.pixels);
  } else if (
    scale === 1 &&
    picture.channels === 3 &&
    width === picture.width &&
    height === picture.height &&
    !view.left &&
    !view.top
  ) {
    canvas.pixels.set(picture.pixels);
  } else {
    sampleRaster(picture, view, Math.min(widest, Math.max(1, Math.round(1 / scale))), canvas.pixels);
  }
  return canvas;
}

function sampleBitmap(bitmap: Bitmap, view: View, span: number, into: Uint8Array): void {
  const { bits, stride, colours } = bitmap;
  const { xs, ys } = footprintsOf(view, bitmap, span);
  const shades = Uint8Array.from(
    Array.from({ length: span * span + 1 }, (_, ones) => channelsOf(mix(...colours, ones / (span * span)))).flat(),
  );
  let out = 0;
  for (const top of ys) {
    for (let column = 0; column < xs.length; column++) {
      const x = xs[column];
      let ones = 0;
      for (let row = 0, at = top * stride + (x >> 3); row < span; row++, at += stride) {
        const run = (((bits[at] << 24) | (bits[at + 1] << 16) | (bits[at + 2] << 8)) << (x & 7)) >>> (32 - span);
        ones += countOnes(run);
      }
      into[out++] = shades[3 * ones];
      into[out++] = shades[3 * ones + 1];
      into[out++] = shades[3 * ones + 2];
    }
  }
}

function sampleRaster(raster: Raster, view: View, span: number, into: Uint8Array): void {
  const { pixels, channels, width } = raster;
  const { xs, ys } = footprintsOf(view, raster, span);
  const nextChannel = channels === 3 ? 1 : 0;
  const share = 1 / (span * span);
  let out = 0;
  for (const top of ys) {
    for (let column = 0; column < xs.length; column++) {
      let [red, green, blue] = [0, 0, 0];
      for (let y = top; y < top + span; y++) {
        for (let i = 0, at = (y * width + xs[column]) * channels; i < span; i++, at += channels) {
          red += pixels[at];
          green += pixels[at + nextChannel];
          blue += pixels[at + 2 * nextChannel];
        }
      }
      into[out++] = red * share + 0.5;
      into[out++] = green * share + 0.5;
      into[out++] = blue * share + 0.5;
    }
  }
}
