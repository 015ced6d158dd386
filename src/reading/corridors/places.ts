import { distance, type Place, type Point } from "../../maze/geometry";

import type { Mark } from "../reading";
import { blotsOf } from "./blots";
import { nearestTo } from "./floor";
import { WALL } from "./ink";
import { type Network, pointOf } from "./network";
import { centreOf, openingsOf } from "./openings";
import { MARK_REACH, type Plan, pixelAt, toPicture, toPlan } from "./plan";
import type { Regions } from "./regions";

/** In corridors: a point this near the maze means its nearest floor. Any further, and the maze may have been misread. */
const BESIDE = 1;
/** In corridors: a point outside the maze and this near an opening means that opening. */
const DOORSTEP = 2;
/** The share of the maze's size that a point on ink may lie from the floor. */
const LARGEST_LOGO = 0.08;
/** In corridors: a mark in a shorter region than this lies in a dent of the outline, if an opening is near. */
const DENT = 4;

/** Everywhere that a route might begin or end. `owners` gives each pixel's cell. */
export function placesOf(network: Network, regions: Regions, owners: () => Int32Array) {
  const { plan, columns, rows, corridorWidth } = network;
  const placeOf = (cell: number): Place => ({ at: toPicture(plan, pointOf(network, cell)), cells: [cell] });
  const openings = openingsOf(network, regions).map(({ cell }) => placeOf(cell));

  function openingNear(point: Point, reach: number): Place | undefined {
    const near = openings.filter(({ at }) => distance(at, point) <= reach * plan.scale);
    return near.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
  }

  function placeAt(point: Point): Place {
    const floor = owners();
    const pixel = pixelAt(plan, ...point);
    if (floor[pixel]) return { at: point, cells: [floor[pixel]] };
    const isOnInk = plan.ink.values[pixel] >= WALL;
    const opening = !isOnInk && openingNear(point, DOORSTEP * corridorWidth);
    if (opening) return opening;
    const furthest = Math.max(
      BESIDE * corridorWidth + plan.wallWidth,
      isOnInk ? LARGEST_LOGO * Math.max(columns, rows) : 0,
    );
    const nearest = nearestTo(toPlan(plan, point), furthest, network, floor);
    // With no cell at all, no route can begin or end here.
    return nearest === undefined ? { at: point, cells: [] } : placeOf(floor[nearest]);
  }

  function markOf({ at, radius, colour }: Plan["spots"][number]): Mark[] {
    const point = toPicture(plan, at);
    const owner = owners()[pixelAt(plan, ...point)];
    const isInside = owner && regions.regionAt(owner).cells.length >= DENT * corridorWidth;
    const opening = !isInside && openingNear(point, MARK_REACH * corridorWidth + radius);
    if (opening) return [{ ...opening, colour }];
    // A mark must touch the floor: one that only leans on the outer wall is decoration.
    const touched = nearestTo(at, radius + 1, network, owners());
    return touched === undefined ? [] : [{ ...(owner ? placeAt(point) : placeOf(owners()[touched])), colour }];
  }

  const marks = plan.spots.flatMap(markOf);
  const middle = centreOf(network, regions);
  if (plan.showsPlainMarks && marks.length < 2 && !openings.length)
    for (const { at, colour } of blotsOf(network)) marks.push({ ...placeAt(toPicture(plan, at)), colour });
  return { openings, marks, centre: middle === undefined ? undefined : placeOf(middle), placeAt };
}
