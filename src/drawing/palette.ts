import { type Bitmap, bitAt, type PaletteRows, type Size } from "../image/picture";
import type { Point } from "../maze/geometry";
import { VISITED } from "../search/visit-bits";
import type { Solution } from "../solving/solution";
import { layersShown, type Marking, plotMarking, plotRoute, routePixelsOf, washesOf } from "./layers";
import type { Plot } from "./pen";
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
  const explored = layers.has("explored") && !markings.length ? exploredRows(solution, bitmap) : undefined;
  const extra = extras && !explored ? new Stencil(bitmap) : undefined;
  let extraColour = markings.at(0)?.colour ?? MARK_COLOURS.repair;
  if (explored && wash) extraColour = mix(colours[explored.floorBit], wash.colour, wash.opacity);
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
      interleave(bits.subarray(y * stride), route.row(y), (explored ?? extra)?.row(y), words);
      into.set(bytes, at);
    },
  };
}

/** The explored floor as a stencil's rows. It asks once for each row of cells, where a wash asks for every pixel. */
function exploredRows({ reading: { maze }, outcome }: Solution, bitmap: Bitmap) {
  const axes = maze.geometry.axes?.();
  if (!axes || !outcome.start?.cells.length) return undefined;
  const { bits, stride, width } = bitmap;
  const floorBit = bitAt(bitmap, ...maze.geometry.centreOf(outcome.start.cells[0]));
  const [visited, floor] = [0, 1].map(() => new Uint16Array((width + 15) >> 4));
  let known = -1;
  const row = (y: number) => {
    const cellRow = axes.rowAt[y] ?? -1;
    if (cellRow < 0) return undefined;
    if (cellRow !== known) packVisited(maze.cells.subarray(cellRow * maze.columns), axes.columnAt, visited);
    known = cellRow;
    for (let i = 0, at = y * stride; i < floor.length; i++, at += 2)
      floor[i] = visited[i] & ((bits[at] | (bits[at + 1] << 8)) ^ (floorBit - 1));
    return floor;
  };
  return { row, floorBit };
}

function packVisited(cells: Uint8Array, columnAt: Int32Array, into: Uint16Array): void {
  into.fill(0);
  for (let x = columnAt.indexOf(0); x < columnAt.length; ) {
    const entry = x >> 4;
    let sixteen = 0;
    for (const end = Math.min(columnAt.length, (x | 15) + 1); x < end; x++)
      sixteen |= (cells[columnAt[x]] & VISITED) << ((x & 15) ^ 7);
    into[entry] = sixteen / VISITED;
  }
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

/** Where one colour goes: a bit for each pixel, sixteen to an entry, in a bitmap's order. */
class Stencil {
  readonly cut: (x: number, y: number) => void;
  readonly row: (y: number) => Uint16Array;

  constructor(private readonly size: Size) {
    const stride = (size.width + 15) >> 4;
    const holes = new Uint16Array(stride * size.height);
    this.cut = (x, y) => {
      holes[(Math.imul(y, stride) + (x >> 4)) | 0] |= 1 << ((x & 15) ^ 7);
    };
    this.row = (y) => holes.subarray(y * stride);
  }

  readonly plot: Plot = (x, y, coverage) => {
    if (coverage >= 0.5) this.cut(x, y);
  };

  /** Gives the first pixel that it cut, if any. */
  cutWhere(covers: (x: number, y: number) => boolean): Point | undefined {
    const { width, height } = this.size;
    let first: Point | undefined;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!covers(x, y)) continue;
        this.cut(x, y);
        first ??= [x, y];
      }
    }
    return first;
  }
}
