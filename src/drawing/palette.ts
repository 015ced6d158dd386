import { type Bitmap, bitAt, type PaletteRows } from "../image/picture";
import { VISITED } from "../search/visit-bits";
import type { Solution } from "../solving/solution";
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
  const source = new Uint16Array(words.length);
  const sourceBytes = new Uint8Array(source.buffer);
  const bytes = new Uint8Array(words.buffer, 0, (width + 3) >> 2);
  return {
    kind: "palette",
    width,
    height,
    palette: [...colours, extraColour, routeColourOf(solution.outcome.status, style.routeColour)],
    writeRow(y, into, at) {
      sourceBytes.set(bits.subarray(y * stride, y * stride + sourceBytes.length));
      interleave(source, route.row(y), (explored ?? extra)?.row(y), words);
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
function interleave(source: Uint16Array, route: Uint16Array, extra: Uint16Array | undefined, words: Int32Array): void {
  const spaced = SPACED;
  for (let i = 0; i < words.length; i++) {
    const tinted = extra ? extra[i] : 0;
    const low = (source[i] & ~tinted) | route[i];
    const high = tinted | route[i];
    words[i] = spaced[low & 0xff] | (spaced[low >> 8] << 16);
    if (high) words[i] |= (spaced[high & 0xff] << 1) | (spaced[high >> 8] << 17);
  }
}

/** A byte of pixels as two, with a gap before each bit. */
const SPACED = Int32Array.from({ length: 256 }, (_, byte) =>
  [4, 5, 6, 7, 0, 1, 2, 3].reduce((pair, bit, place) => pair | (((byte >> bit) & 1) << (2 * place)), 0),
);
