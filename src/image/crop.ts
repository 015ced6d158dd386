import type { Picture } from "./picture";

export type Box = [x: number, y: number, width: number, height: number];

/** A copy of part of a picture. The box must lie inside it. */
export function cropped(picture: Picture, [left, top, width, height]: Box): Picture {
  if (picture.kind === "raster") {
    const rowBytes = width * picture.channels;
    const pixels = new Uint8Array(rowBytes * height);
    for (let y = 0; y < height; y++) {
      const from = ((top + y) * picture.width + left) * picture.channels;
      pixels.set(picture.pixels.subarray(from, from + rowBytes), y * rowBytes);
    }
    return { ...picture, width, height, pixels };
  }
  const stride = Math.ceil(width / 8);
  const bits = new Uint8Array(stride * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let i = 0, from = (top + y) * picture.stride + (left >> 3); i < stride; i++, from++) {
      bits[to++] = ((picture.bits[from] << 8) | picture.bits[from + 1]) >> (8 - (left & 7));
    }
  }
  return { ...picture, width, height, stride, bits };
}

export function contains([left, top, width, height]: Box, [x, y]: number[]): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}
