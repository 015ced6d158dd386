// What each layer puts on a view, whatever kind of canvas takes the ink.
import { wasExplored } from "../search/chalk";
import type { Solution } from "../solution";
import { circle, type Plot, pixelPen, strokeRound } from "./pen";
import { type Layer, ringOf, routeWidthOf, type Style } from "./style";
import type { View } from "./view";

/** View pixels below which a line seen from afar would get lost. */
const THINNEST = 1.5;

/** With no route to show, the route layer shows how far the search got. */
export function layersShown({ outcome }: Solution, { layers }: Style): Set<Layer> {
  const shown = new Set(layers);
  if (outcome.status !== "solved" && shown.delete("route")) shown.add("explored");
  if (!("statistics" in outcome)) shown.delete("explored");
  return shown;
}

export function isExploredAt({ reading: { maze } }: Solution, x: number, y: number): boolean {
  const cell = maze.geometry.cellAt(x, y);
  return cell >= 0 && wasExplored(maze, cell);
}

export function plotRoute(solution: Solution, view: View, plot: Plot): void {
  const { picture, reading, outcome } = solution;
  if (outcome.status !== "solved") return;
  const thinnest = view.scale < 1 ? THINNEST : 1;
  if (outcome.trace.forEachPixel) outcome.trace.forEachPixel(pixelPen(thinnest, view, plot));
  else {
    const width = routeWidthOf(picture, reading.maze.geometry.corridorWidth) * view.scale;
    strokeRound(outcome.trace.line, Math.max(thinnest, width), view, plot);
  }
}

export function plotRepairs({ reading, outcome }: Solution, view: View, plot: Plot): void {
  if (outcome.status !== "solved") return;
  const { radius, width } = ringOf(reading.maze.geometry.corridorWidth);
  for (const at of outcome.repairs) strokeRound(circle(at, radius), Math.max(THINNEST, width * view.scale), view, plot);
}
