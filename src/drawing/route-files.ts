import type { Line } from "../maze/geometry";
import type { Solution } from "../solution";
import { hexOf, REPAIR_COLOUR, ringOf, routeWidthOf, type Style } from "./style";

export type RouteFormat = "json" | "svg";

/** Corners turned into text at a time, since a giant route is longer than a string may be. */
const CORNERS_A_PIECE = 1 << 16;

/** The route alone, as the pieces of a file. */
export function routeFile(solution: Solution, style: Style, format: RouteFormat): Uint8Array[] {
  const { picture, reading, outcome } = solution;
  if (outcome.status !== "solved") throw new Error("There is no route to save; solve the maze first.");
  const { line } = outcome.trace;
  if (format === "json") return [bytesOf("[["), ...cornersAsText(line, "],["), bytesOf("]]\n")];

  const { width, height } = picture;
  const { corridorWidth } = reading.maze.geometry;
  const ring = ringOf(corridorWidth);
  const [cap, join] = outcome.trace.forEachPixel ? ["square", "miter"] : ["round", "round"];
  const rings = outcome.repairs.map(
    ([x, y]) =>
      `<circle cx="${tenths(x)}" cy="${tenths(y)}" r="${tenths(ring.radius)}" stroke="${hexOf(REPAIR_COLOUR)}" stroke-width="${tenths(ring.width)}"/>\n`,
  );
  return [
    // The half-pixel shift puts whole coordinates on the centres of pixels.
    bytesOf(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="-0.5 -0.5 ${width} ${height}" fill="none">
<polyline stroke="${hexOf(style.routeColour)}" stroke-width="${tenths(routeWidthOf(picture, corridorWidth))}" stroke-linecap="${cap}" stroke-linejoin="${join}" points="`),
    ...cornersAsText(line, " "),
    bytesOf(`"/>\n${rings.join("")}</svg>\n`),
  ];
}

function* cornersAsText(line: Line, between: string): Generator<Uint8Array> {
  for (let first = 0; first < line.length; first += 2 * CORNERS_A_PIECE) {
    let text = "";
    for (let at = first; at < Math.min(line.length, first + 2 * CORNERS_A_PIECE); at += 2) {
      text += `${at ? between : ""}${tenths(line[at])},${tenths(line[at + 1])}`;
    }
    yield bytesOf(text);
  }
}

function tenths(value: number): number {
  return Math.round(10 * value) / 10;
}

function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
