import type { Bitmap, PaletteRows } from "../image/picture";
import type { Solution } from "../solution";
import { isExploredAt, layersShown, plotRepairs, plotRoute } from "./layers";
import { EXPLORED_TINT, mix, REPAIR_COLOUR, type Style } from "./style";
import { wholeView } from "./view";

/** A traced bitmap at two bits a pixel, or nothing where its layers need more than four colours. */
export function paletteRows(solution: Solution, bitmap: Bitmap, style: Style): PaletteRows | undefined {
  const { reading, outcome } = solution;
  const layers = layersShown(solution, style);
  const traced = layers.has("route") && outcome.status === "solved" ? outcome : undefined;
  const showsExplored = layers.has("explored");
  if (layers.has("walls") || (showsExplored && traced?.repairs.length)) return undefined;

  const { width, height, bits, stride, colours } = bitmap;
  const view = wholeView(bitmap);
  const route = new Stencil(bitmap);
  if (traced?.trace.forEachPixel) traced.trace.forEachPixel(route.cut);
  else if (traced) plotRoute(solution, view, route.plot);

  // The fourth colour is for repairs, or else for what was explored.
  const extra = showsExplored || traced?.repairs.length ? new Stencil(bitmap) : undefined;
  if (extra && traced) plotRepairs(solution, view, extra.plot);
  for (let y = 0; extra && showsExplored && y < height; y++) {
    for (let x = 0; x < width; x++) if (!reading.isWallAt(x, y) && isExploredAt(solution, x, y)) extra.cut(x, y);
  }
  const extraColour = showsExplored ? mix(0xffffff, EXPLORED_TINT.colour, EXPLORED_TINT.opacity) : REPAIR_COLOUR;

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

/** Where one colour goes: a bit for each pixel, sixteen to an entry, in a bitmap's order. */
class Stencil {
  private readonly stride: number;
  private readonly holes: Uint16Array;
  readonly cut: (x: number, y: number) => void;

  constructor({ width, height }: Bitmap) {
    const stride = (width + 15) >> 4;
    const holes = new Uint16Array(stride * height);
    [this.stride, this.holes] = [stride, holes];
    this.cut = (x, y) => {
      holes[y * stride + (x >> 4)] |= 1 << ((x & 15) ^ 7);
    };
  }

  readonly plot = (x: number, y: number, coverage: number) => {
    if (coverage >= 0.5) this.cut(x, y);
  };

  row(y: number): Uint16Array {
    return this.holes.subarray(y * this.stride);
  }
}

/** Palette indexes, sixteen to a word: 3 under the route, else 2 under the extra colour, else the source's own bit. */
function interleave(source: Uint8Array, route: Uint16Array, extra: Uint16Array | undefined, words: Int32Array): void {
  for (let i = 0; i < words.length; i++) {
    const tinted = extra ? extra[i] : 0;
    const low = ((source[2 * i] | (source[2 * i + 1] << 8)) & ~tinted) | route[i];
    words[i] = spaced(low) | (spaced(tinted | route[i]) << 1);
  }
}

/** Two bytes of pixels as four, with a gap before each bit. Each step parts every group of bits in two. */
function spaced(pair: number): number {
  const bytes = (pair | (pair << 8)) & 0x00ff00ff;
  const nibbles = ((bytes >> 4) | (bytes << 8)) & 0x0f0f0f0f;
  const twos = (nibbles | (nibbles << 2)) & 0x33333333;
  return (twos | (twos << 1)) & 0x55555555;
}
