import Vips from "wasm-vips";
import type { Raster } from "./picture";

const loading = Vips({ dynamicLibraries: ["vips-resvg.wasm"] });

export async function readWithVips(bytes: Uint8Array): Promise<Raster> {
  const vips = await loading;
  let image = vips.Image.newFromBuffer(bytes).autorot();
  image = image.colourspace(image.bands < 3 ? "b-w" : "srgb");
  if (image.hasAlpha()) image = image.flatten({ background: 255 });
  const { width, height, bands } = image;
  return { kind: "raster", width, height, channels: bands as 1 | 3, pixels: image.writeToMemory() as Uint8Array };
}

export async function writeWithVips({ pixels, width, height, channels }: Raster, format: string): Promise<Uint8Array> {
  const vips = await loading;
  return vips.Image.newFromMemory(pixels, width, height, channels, vips.BandFormat.uchar).writeToBuffer(`.${format}`);
}
