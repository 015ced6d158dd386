import type { Channels, Samples } from "../samples/samples";
import type { Image } from "./runtime";

/** Decodes an opened image to upright grey or RGB bytes, with its alpha. Colour profiles are not applied. */
export function samplesOf(opened: Image): Samples {
  const image = upright(inBytes(opened));
  const { width, height, bands } = image;
  return { width, height, channels: bands as Channels, pixels: image.writeToMemory() as Uint8Array };
}

export function fieldOf(image: Image, name: string): number | undefined {
  return image.getTypeof(name) === 0 ? undefined : image.getInt(name);
}

function inBytes(image: Image): Image {
  if (image.interpretation === "cmyk") return cmykToRgb(scaledToBytes(image));
  const isGrey = image.bands < 3;
  const isLab = /^lab/.test(`${image.interpretation}`);
  const bytes = isLab ? image.colourspace("srgb") : scaledToBytes(image);
  // A TIFF can carry any number of extra bands.
  return isGrey || bytes.bands <= 4 ? bytes : bytes.extractBand(0, { n: 4 });
}

function scaledToBytes(image: Image): Image {
  if (image.format === "uchar") return image;
  const isFraction = image.format === "float" || image.format === "double";
  return isFraction ? image.linear(255, 0.5, { uchar: true }) : image.cast("uchar", { shift: true });
}

/** The light that the inks let through. A press profile would be slow, and would turn black walls grey. */
function cmykToRgb(inks: Image): Image {
  const light = inks.invert();
  return light
    .extractBand(0, { n: 3 })
    .multiply(light.extractBand(3))
    .linear(1 / 255, 0.5, { uchar: true });
}

function upright(image: Image): Image {
  // Codecs give rows from the top down, and turning needs them all at once.
  return (fieldOf(image, "orientation") ?? 1) > 1 ? image.copyMemory().autorot() : image;
}
