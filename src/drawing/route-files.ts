import type { Line } from "../maze/geometry";
import type { Outcome, Solution } from "../solving/solution";
import { type Marking, markingsOf, stretchesOf } from "./layers";
import { hexOf, ringOf, routeColourOf, routeDashesOf, routeWidthOf, type Style } from "./style";

export type RouteFormat = "json" | "svg";

/** Corners turned into text at a time, since a giant route is longer than a string may be. */
const CORNERS_A_PIECE = 1 << 16;

/** The route alone, as the pieces of a file. */
export function routeFile(solution: Solution, style: Style, format: RouteFormat): Uint8Array[] {
  const { picture, reading, outcome } = solution;
  if (!("trace" in outcome)) throw new Error("There is no route to save; solve the maze first.");
  const { status, trace } = outcome;
  if (format === "json") return [bytesOf("[["), ...cornersAsText(trace.line, "],["), bytesOf("]]\n")];

  const { width, height } = picture;
  const { corridorWidth } = reading.maze.geometry;
  const routeWidth = routeWidthOf(picture, corridorWidth);
  const pen = routePenOf(status, style, routeWidth, trace.forEachPixel !== undefined);
  return [
    // The half-pixel shift puts whole coordinates on the centres of pixels.
    bytesOf(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="-0.5 -0.5 ${width} ${height}" fill="none">\n`,
    ),
    ...markingsOf(solution).map((marking) => bytesOf(markingAsSvg(marking, ringOf(picture, corridorWidth)))),
    ...stretchesOf(trace).flatMap((line) => [
      bytesOf(`<polyline ${pen} points="`),
      ...cornersAsText(line, " "),
      bytesOf(`"/>\n`),
    ]),
    bytesOf("</svg>\n"),
  ];
}

/** The attributes of a route's line in an SVG. */
export function routePenOf(status: Outcome["status"], { routeColour }: Style, width: number, isSquare = false): string {
  const [cap, join] = isSquare ? ["square", "miter"] : ["round", "round"];
  const dashes = routeDashesOf(status, width);
  return `stroke="${hexOf(routeColourOf(status, routeColour))}" stroke-width="${tenths(width)}" stroke-linecap="${cap}" stroke-linejoin="${join}"${dashes ? ` stroke-dasharray="${dashes.map(tenths)}"` : ""}`;
}

function markingAsSvg({ colour, walls, rings }: Marking, ring: { radius: number; width: number }): string {
  const stroke = `stroke="${hexOf(colour)}"`;
  const runs = walls.map(([x, y, length]) => `M${x - 0.5} ${y}h${length}`).join("");
  const circles = rings.map(
    ([x, y]) =>
      `<circle cx="${tenths(x)}" cy="${tenths(y)}" r="${tenths(ring.radius)}" ${stroke} stroke-width="${tenths(ring.width)}"/>\n`,
  );
  return (runs && `<path ${stroke} d="${runs}"/>\n`) + circles.join("");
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

export function tenths(value: number): number {
  return Math.round(10 * value) / 10;
}

function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
