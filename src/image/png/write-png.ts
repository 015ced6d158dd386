import { constants, type ZlibOptions } from "node:zlib";
import { pixelRowsOf } from "../convert";
import { physData } from "../density";
import { channelsOf, type PaletteRows, type Raster } from "../picture";
import { ColourType, chunk, SIGNATURE, strideOf, uint32 } from "./chunks";
import { deflateStripe, joinStripes, type Stripe } from "./deflate";
import { Filter, filterUp } from "./filters";

const STRIPE_BYTES = 1 << 21;
/** The size of Node's thread pool. */
const STRIPES_IN_FLIGHT = 4;
/** Bytes between the places where a stripe is compared with the row above; a prime, to miss any wall spacing. */
const SAMPLE_STEP = 251;

/** Upscales and prints are mostly repeats, which a quick search finds. */
const FOR_REPEATS: ZlibOptions = { level: 3 };
/** One-pixel mazes and photos have next to no repeats: skipping the search is several times faster and no larger. */
const FOR_NOISE: ZlibOptions = { strategy: constants.Z_HUFFMAN_ONLY };

/** The first piece is the signature and the header chunk. */
export async function writePng(picture: Raster | PaletteRows): Promise<Uint8Array[]> {
  const layout =
    picture.kind === "palette"
      ? ({ depth: 2, channels: 1, colourType: ColourType.Palette } as const)
      : { depth: 8, channels: picture.channels, colourType: picture.channels === 1 ? ColourType.Grey : ColourType.Rgb };
  const header = [
    uint32(picture.width),
    uint32(picture.height),
    Uint8Array.of(layout.depth, layout.colourType, 0, 0, 0),
  ];
  const stripes = await deflateRows(picture, strideOf(layout, picture.width));
  return [
    Buffer.concat([SIGNATURE, ...chunk("IHDR", Buffer.concat(header))]),
    ...(picture.kind === "palette" ? chunk("PLTE", Uint8Array.from(picture.palette.flatMap(channelsOf))) : []),
    ...(picture.density ? chunk("pHYs", physData(picture.density)) : []),
    ...joinStripes(stripes).flatMap((piece) => chunk("IDAT", piece)),
    ...chunk("IEND", new Uint8Array()),
  ];
}

/** Makes each stripe while the pool deflates those before it, in a few buffers that go round. */
async function deflateRows(picture: Raster | PaletteRows, stride: number): Promise<Stripe[]> {
  const writeRow = rowWriterOf(picture);
  const rowsInStripe = Math.min(picture.height, Math.ceil(STRIPE_BYTES / stride));
  const buffers: Uint8Array[] = [];
  const stripes: Promise<Stripe>[] = [];
  for (let top = 0; top < picture.height; top += rowsInStripe) {
    await stripes.at(-STRIPES_IN_FLIGHT);
    const turn = stripes.length % STRIPES_IN_FLIGHT;
    buffers[turn] ??= new Uint8Array(rowsInStripe * stride);
    const scanlines = buffers[turn].subarray(0, (picture.height - top) * stride).fill(Filter.None);
    for (let y = top, at = 1; at < scanlines.length; y++, at += stride) writeRow(y, scanlines, at);

    const repeats = mostlyRepeats(scanlines, stride);
    if (repeats || picture.kind === "raster") filterUp(scanlines, stride);
    stripes.push(deflateStripe(scanlines, repeats ? FOR_REPEATS : FOR_NOISE));
  }
  return Promise.all(stripes);
}

function rowWriterOf(picture: Raster | PaletteRows): PaletteRows["writeRow"] {
  if (picture.kind === "palette") return (y, into, at) => picture.writeRow(y, into, at);
  const { rowAt } = pixelRowsOf(picture);
  return (y, into, at) => into.set(rowAt(y), at);
}

/** Whether at least two bytes in five are the same as the byte above. */
function mostlyRepeats(scanlines: Uint8Array, stride: number): boolean {
  let balance = 0;
  for (let at = stride; at < scanlines.length; at += SAMPLE_STEP) {
    balance += scanlines[at] === scanlines[at - stride] ? 3 : -2;
  }
  return balance >= 0;
}
