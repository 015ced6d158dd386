// What each layer puts on a view, whatever kind of canvas takes the ink.
import type { Colour } from "../image/picture";
import { wasExplored } from "../search/chalk";
import type { Solution } from "../solution";
import { circle, type Plot, pixelPen, strokeRound } from "./pen";
import { EXPLORED_TINT, type Layer, ringOf, routeWidthOf, type Style, WALL_TINT } from "./style";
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

/** A tint laid over some of the picture's pixels. */
export interface Wash {
  colour: Colour;
  opacity: number;
  covers: (x: number, y: number) => boolean;
}

export function washesOf({ reading }: Solution, layers: Set<Layer>, { scale }: View): Wash[] {
  const { maze } = reading;
  // Walls too fine to see are washed over with the floor, or they would turn the wash into moiré.
  const showsWalls = maze.geometry.corridorWidth * scale >= 1;
  const isExplored = (x: number, y: number) => {
    if (showsWalls && reading.isWallAt(x, y)) return false;
    const cell = maze.geometry.cellAt(x, y);
    return cell >= 0 && wasExplored(maze, cell);
  };
  const washes: Wash[] = [];
  if (layers.has("explored")) washes.push({ ...EXPLORED_TINT, covers: isExplored });
  if (layers.has("walls")) washes.push({ ...WALL_TINT, covers: (x, y) => reading.isWallAt(x, y) });
  return washes;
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
