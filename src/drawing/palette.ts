import { type Bitmap, bitAt, type PaletteRows } from "../image/picture";
import type { Solution } from "../solution";
import { layersShown, type Marking, plotMarking, plotRoute, routePixelsOf, washesOf } from "./layers";
import { Stencil } from "./stencil";
import { MARK_COLOURS, mix, routeColourOf, type Style } from "./style";
import { wholeView } from "./view";

/** Above this, markings share a colour and differ only in shape, since full colour takes twelve times the memory. */
const MOST_PIXELS_FOR_COLOUR = 25e6;

/** A traced bitmap at two bits a pixel, or nothing where its layers need more than four colours. */
export function paletteRows(
  solution: Solution,
  bitmap: Bitmap,
  style: Style,
  markings: Marking[],
): PaletteRows | undefined {
  const { width, height, bits, stride, colours } = bitmap;
  const view = wholeView(bitmap);
  const layers = layersShown(solution, style);
  // The fourth colour can serve one wash, or the markings.
  const washes = washesOf(solution, layers, view);
  const extras = washes.length + markings.length;
  if (washes.length > 1 || washes[0]?.shadeAt || (extras > 1 && width * height <= MOST_PIXELS_FOR_COLOUR))
    return undefined;

  const route = new Stencil(bitmap);
  if (layers.has("route")) {
    const forEachPixel = routePixelsOf(solution);
    if (forEachPixel) forEachPixel(route.cut);
    else plotRoute(solution, view, route.plot);
  }

  const wash = washes.at(0);
  const extra = extras ? new Stencil(bitmap) : undefined;
  let extraColour = markings.at(0)?.colour ?? MARK_COLOURS.repair;
  if (extra && wash) {
    // A wash lies on walls or on floor, so any of its pixels tells the colour beneath.
    const [x, y] = extra.cutWhere(wash.covers) ?? [0, 0];
    extraColour = mix(colours[bitAt(bitmap, x, y)], wash.colour, wash.opacity);
  }
  for (const marking of markings) plotMarking(marking, solution, view, (extra && !wash ? extra : route).plot);

  const words = new Int32Array((width + 15) >> 4);
  const bytes = new Uint8Array(words.buffer, 0, (width + 3) >> 2);
  return {
    kind: "palette",
    width,
    height,
    palette: [...colours, extraColour, routeColourOf(solution.outcome.status, style.routeColour)],
    writeRow(y, into, at) {
      interleave(bits.subarray(y * stride), route.row(y), extra?.row(y), words);
      into.set(bytes, at);
    },
  };
}

/** Palette indexes, sixteen to a word: 3 under the route, else 2 under the extra colour, else the source's own bit. */
function interleave(source: Uint8Array, route: Uint16Array, extra: Uint16Array | undefined, words: Int32Array): void {
  for (let i = 0; i < words.length; i++) {
    const tinted = extra ? extra[i] : 0;
    const inked = tinted | route[i];
    const low = spaced(((source[2 * i] | (source[2 * i + 1] << 8)) & ~tinted) | route[i]);
    words[i] = inked ? low | (spaced(inked) << 1) : low;
  }
}

/** Two bytes of pixels as four, with a gap before each bit. Each step parts every group of bits in two. */
function spaced(pair: number): number {
  const bytes = (pair | (pair << 8)) & 0x00ff00ff;
  const nibbles = ((bytes >> 4) | (bytes << 8)) & 0x0f0f0f0f;
  const twos = (nibbles | (nibbles << 2)) & 0x33333333;
  return (twos | (twos << 1)) & 0x55555555;
}
