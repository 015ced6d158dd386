import { type Bitmap, bitAt, type PaletteRows } from "../image/picture";
import type { Solution } from "../solution";
import { layersShown, plotRepairs, plotRoute, washesOf } from "./layers";
import { Stencil } from "./stencil";
import { mix, REPAIR_COLOUR, type Style } from "./style";
import { wholeView } from "./view";

/** A traced bitmap at two bits a pixel, or nothing where its layers need more than four colours. */
export function paletteRows(solution: Solution, bitmap: Bitmap, style: Style): PaletteRows | undefined {
  const { outcome } = solution;
  const { width, height, bits, stride, colours } = bitmap;
  const view = wholeView(bitmap);
  const layers = layersShown(solution, style);
  const traced = layers.has("route") && outcome.status === "solved" ? outcome : undefined;
  // The fourth colour can serve one wash, or the repairs.
  const washes = washesOf(solution, layers, view);
  const extras = washes.length + (traced?.repairs.length ? 1 : 0);
  if (extras > 1) return undefined;

  const route = new Stencil(bitmap);
  if (traced?.trace.forEachPixel) traced.trace.forEachPixel(route.cut);
  else if (traced) plotRoute(solution, view, route.plot);

  const wash = washes.at(0);
  const extra = extras ? new Stencil(bitmap) : undefined;
  let extraColour = REPAIR_COLOUR;
  if (extra && wash) {
    // A wash lies on walls or on floor, so any of its pixels tells the colour beneath.
    const [x, y] = extra.cutWhere(wash.covers) ?? [0, 0];
    extraColour = mix(colours[bitAt(bitmap, x, y)], wash.colour, wash.opacity);
  } else if (extra) plotRepairs(solution, view, extra.plot);

  const words = new Int32Array((width + 15) >> 4);
  const bytes = new Uint8Array(words.buffer, 0, (width + 3) >> 2);
  return {
    kind: "palette",
    width,
    height,
    palette: [...colours, extraColour, style.routeColour],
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
