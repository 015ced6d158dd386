import { distance, type Place, type Point } from "../../maze/geometry";
import { cellsOf } from "../../maze/route";
import type { Mark, Reading } from "../reading";
import { faintestWall, painted } from "./corrections";
import { nearestTo, ownersOf } from "./floor";
import { WALL } from "./ink";
import { type Network, networkOf, pointOf } from "./network";
import { centreOf, openingsOf } from "./openings";
import { MARK_REACH, type Plan, toPicture, toPlan } from "./plan";
import { type Regions, regionsOf } from "./regions";
import { traceAlong } from "./trace";

/** In corridors: a sealed region narrower than this, and shorter than this, is a hole in a wall or a letter. */
const NARROWEST_REGION = 0.6;
const SHORTEST_REGION = 4;

export function readingOf(network: Network, found: Regions): Reading {
  const { plan, columns, rows, cells, corridorWidth } = network;
  const isFloor = ({ cells, widest }: Regions["regions"][0]) =>
    widest >= NARROWEST_REGION * corridorWidth || cells.length >= SHORTEST_REGION * corridorWidth;
  const gates = openingsOf(network, found);
  const centre = centreOf(network);
  const regions = found.regions.filter(isFloor);
  for (const region of found.regions) if (!isFloor(region)) for (const cell of region.cells) cells[cell] = 0;
  let known: Int32Array | undefined;
  const owners = () => {
    known ??= ownersOf(
      network,
      regions.map((region) => region.cells),
    );
    return known;
  };

  const centreOfCell = (cell: number) => toPicture(plan, pointOf(network, cell));
  const placeOf = (cell: number): Place => ({ at: centreOfCell(cell), cells: [cell] });
  const pixelAt = (x: number, y: number) => {
    const column = Math.floor((x + 0.5 - plan.corner[0]) / plan.scale);
    const row = Math.floor((y + 0.5 - plan.corner[1]) / plan.scale);
    return column < 0 || column >= columns || row < 0 || row >= rows ? 0 : row * columns + column;
  };
  const openings = gates.map(({ cell }) => placeOf(cell));
  const openingNear = (point: Point, reach: number) =>
    openings
      .filter(({ at }) => distance(at, point) <= reach * plan.scale)
      .sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];

  const placeAt = (point: Point): Place => {
    const floor = owners();
    const pixel = pixelAt(...point);
    const opening = !floor[pixel] && plan.ink.values[pixel] < WALL && openingNear(point, 1.5 * corridorWidth);
    if (opening) return opening;
    const nearest = floor[pixel] ? pixel : (nearestTo(toPlan(plan, point), network, (at) => floor[at] > 0) ?? 0);
    if (nearest === pixel) return { at: point, cells: [floor[pixel]] };
    return placeOf(floor[nearest]);
  };
  const markOf = ({ at, radius, colour }: Plan["spots"][0]): Mark[] => {
    const point = toPicture(plan, at);
    const owner = owners()[pixelAt(...point)];
    const isInside = owner && found.regionAt(owner).cells.length >= SHORTEST_REGION * corridorWidth;
    const place = isInside
      ? placeAt(point)
      : (openingNear(point, MARK_REACH * corridorWidth + radius) ?? (owner && placeAt(point)));
    return place ? [{ ...place, colour }] : [];
  };

  return {
    reader: "corridors",
    maze: {
      columns,
      rows,
      cells,
      floorCells: regions.reduce((sum, region) => sum + region.cells.length, 0),
      geometry: {
        unit: "pixel",
        corridorWidth: corridorWidth * plan.scale,
        centreOf: centreOfCell,
        cellAt: (x, y) => owners()[pixelAt(x, y)] || -1,
        trace: (route, start, goal) => traceAlong(network, cellsOf(route, network), start.at, goal.at),
      },
    },
    openings,
    marks: plan.spots.flatMap(markOf),
    centre: centre === undefined ? undefined : placeOf(centre),
    smudges: [],
    placeAt,
    isWallAt: (x, y) => plan.ink.values[pixelAt(x, y)] >= WALL,
    edited(edits) {
      const corrected = networkOf(painted(plan, edits));
      return readingOf(corrected, regionsOf(corrected));
    },
    likeliestFalseWall: (start, goal) => faintestWall(network, owners(), start.cells[0], goal.cells[0]),
  };
}
