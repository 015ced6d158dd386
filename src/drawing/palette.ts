import type { Bitmap, PaletteRows } from "../image/picture";
import type { Solution } from "../solution";
import { isExploredAt, layersShown, plotRepairs, plotRoute } from "./layers";
import type { Plot } from "./pen";
import { EXPLORED_TINT, mix, REPAIR_COLOUR, type Style } from "./style";
import { wholeView } from "./view";

/** After the bitmap's own two colours: the route's, and one more for repairs or for what was explored. */
const [ROUTE, EXTRA] = [2, 3];

/** Eight one-bit pixels as eight two-bit ones. */
const WIDENED = new Uint16Array(256).map((_, byte) => Number.parseInt(byte.toString(2), 4));

/** A traced bitmap at two bits a pixel, or nothing where its layers need more than four colours. */
export function paletteRows(solution: Solution, bitmap: Bitmap, style: Style): PaletteRows | undefined {
  const { reading, outcome } = solution;
  const layers = layersShown(solution, style);
  const showsExplored = layers.has("explored");
  if (layers.has("walls") || (showsExplored && outcome.status === "solved" && outcome.repairs.length)) return undefined;

  const { width, height, colours } = bitmap;
  const rowBytes = (width + 3) >> 2;
  const rows = widen(bitmap, rowBytes);
  const inkOf =
    (index: number): Plot =>
    (x, y, coverage) => {
      if (coverage < 0.5) return;
      const at = y * rowBytes + (x >> 2);
      const shift = 6 - 2 * (x & 3);
      rows[at] = (rows[at] & ~(3 << shift)) | (index << shift);
    };

  if (showsExplored) {
    const plot = inkOf(EXTRA);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (isExploredAt(solution, x, y) && !reading.isWallAt(x, y)) plot(x, y, 1);
    }
  }
  if (layers.has("route")) {
    plotRoute(solution, wholeView(bitmap), inkOf(ROUTE));
    plotRepairs(solution, wholeView(bitmap), inkOf(EXTRA));
  }
  const extra = showsExplored ? mix(0xffffff, EXPLORED_TINT.colour, EXPLORED_TINT.opacity) : REPAIR_COLOUR;
  return {
    kind: "palette",
    width,
    height,
    palette: [...colours, style.routeColour, extra],
    writeRow: (y, into, at) => into.set(rows.subarray(y * rowBytes, (y + 1) * rowBytes), at),
  };
}

function widen({ bits, stride, height }: Bitmap, rowBytes: number): Uint8Array {
  // Two bytes are written at once, so a row may spill one into the next before that is written.
  const rows = new Uint8Array(rowBytes * height + 1);
  const view = new DataView(rows.buffer);
  for (let y = 0; y < height; y++) {
    for (let i = 0; 2 * i < rowBytes; i++) view.setUint16(y * rowBytes + 2 * i, WIDENED[bits[y * stride + i]]);
  }
  return rows;
}
