// What each layer puts on a view, whatever kind of canvas takes the ink.
import type { Colour } from "../image/picture";
import type { Line, Point, Trace } from "../maze/geometry";
import { type Distances, distancesFrom } from "../search/distances";
import { wasExplored } from "../search/visits";
import type { Outcome, Solution } from "../solving/solution";
import { circle, dashesOf, type Plot, pixelPen, strokeRound } from "./pen";
import {
  DISTANCE_TINT,
  EXPLORED_TINT,
  type Layer,
  MARK_COLOURS,
  mix,
  ringOf,
  routeDashesOf,
  routeWidthOf,
  type Style,
  WALL_TINT,
} from "./style";
import type { View } from "./view";
import { type Run, wallChangesOf } from "./wall-marks";

/** View pixels below which a line seen from afar would get lost. */
const THINNEST = 1.5;

const SHADES_BETWEEN = 16;
const DISTANCE_SHADES = DISTANCE_TINT.colours
  .slice(1)
  .flatMap((to, i) =>
    Array.from({ length: SHADES_BETWEEN }, (_, step) => mix(DISTANCE_TINT.colours[i], to, step / SHADES_BETWEEN)),
  );
/** Every tile of the panel asks. */
const knownDistances = new WeakMap<Outcome, Distances>();

/** With no route to show, the route layer shows how far the search got. */
export function layersShown({ outcome }: Solution, { layers }: Style): Set<Layer> {
  const shown = new Set(layers);
  if (!("trace" in outcome) && shown.has("route")) shown.add("explored");
  if (!("statistics" in outcome)) shown.delete("explored");
  return shown;
}

/** A tint laid over some of the picture's pixels. */
export interface Wash {
  colour: Colour;
  opacity: number;
  covers: (x: number, y: number) => boolean;
  /** Set where the colour varies from place to place. */
  shadeAt?: (x: number, y: number) => Colour;
}

export function washesOf({ reading, outcome }: Solution, layers: Set<Layer>, { scale }: View): Wash[] {
  const { maze } = reading;
  // Walls too fine to see are washed over with the floor, or they would turn the wash into moiré.
  const showsWalls = maze.geometry.corridorWidth * scale >= 1;
  const floorAt = (x: number, y: number) => (showsWalls && reading.isWallAt(x, y) ? -1 : maze.geometry.cellAt(x, y));
  const isExplored = (x: number, y: number) => {
    const cell = floorAt(x, y);
    return cell >= 0 && wasExplored(maze, cell);
  };
  const washes: Wash[] = [];
  if (layers.has("distance") && outcome.start) {
    const { levels, farthest } = knownDistances.get(outcome) ?? distancesFrom(maze, outcome.start.cells);
    knownDistances.set(outcome, { levels, farthest });
    washes.push({
      colour: DISTANCE_SHADES[0],
      opacity: DISTANCE_TINT.opacity,
      covers: (x, y) => levels[floorAt(x, y)] > 0,
      shadeAt: (x, y) =>
        DISTANCE_SHADES[Math.floor(((levels[maze.geometry.cellAt(x, y)] - 1) * DISTANCE_SHADES.length) / farthest)],
    });
  }
  if (layers.has("explored")) washes.push({ ...EXPLORED_TINT, covers: isExplored });
  if (layers.has("walls")) washes.push({ ...WALL_TINT, covers: (x, y) => reading.isWallAt(x, y) });
  return washes;
}

/** The route's stretches that are in view: a weave's tunnels are left as gaps. */
export function stretchesOf(trace: Trace): Line[] {
  return trace.aboveGround ?? [trace.line];
}

/** Set where the route is just its pixels, which are much quicker to visit than its line is to make. */
export function routePixelsOf({ outcome }: Solution): Trace["forEachPixel"] {
  return outcome.status === "solved" && !outcome.trace.aboveGround
    ? outcome.trace.forEachPixel?.bind(outcome.trace)
    : undefined;
}

export function plotRoute(solution: Solution, view: View, plot: Plot): void {
  const { picture, reading, outcome } = solution;
  if (!("trace" in outcome)) return;
  const thinnest = view.scale < 1 ? THINNEST : 1;
  const forEachPixel = routePixelsOf(solution);
  if (forEachPixel) {
    forEachPixel(pixelPen(thinnest, view, plot));
    return;
  }
  const width = Math.max(thinnest, routeWidthOf(picture, reading.maze.geometry.corridorWidth) * view.scale);
  const dashes = routeDashesOf(outcome.status, width / view.scale);
  for (const stretch of stretchesOf(outcome.trace)) {
    for (const line of dashes ? dashesOf(stretch, dashes) : [stretch]) strokeRound(line, width, view, plot);
  }
}

/** What one colour points out beneath the route: walls that it paints, and places that it rings. */
export interface Marking {
  colour: Colour;
  walls: Run[];
  rings: Point[];
}

export function markingsOf(solution: Solution): Marking[] {
  const { opened, closed, gaps } = wallChangesOf(solution);
  const { repairs = [], doubts = [] } = "trace" in solution.outcome ? solution.outcome : {};
  return [
    { colour: MARK_COLOURS.closed, walls: closed, rings: [] },
    { colour: MARK_COLOURS.opened, walls: opened, rings: gaps },
    { colour: MARK_COLOURS.repair, walls: [], rings: repairs },
    { colour: MARK_COLOURS.doubt, walls: [], rings: doubts.map(({ at }) => at) },
  ].filter(({ walls, rings }) => walls.length || rings.length);
}

export function plotMarking({ walls, rings }: Marking, { picture, reading }: Solution, view: View, plot: Plot): void {
  const fill = pixelPen(1, view, plot);
  for (const [left, y, length] of walls) for (let x = left; x < left + length; x++) fill(x, y);
  const { radius, width } = ringOf(picture, reading.maze.geometry.corridorWidth);
  for (const at of rings) strokeRound(circle(at, radius), Math.max(THINNEST, width * view.scale), view, plot);
}
