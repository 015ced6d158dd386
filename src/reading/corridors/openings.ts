import { distance } from "../../maze/geometry";
import { massOf, roundnessOf } from "../planes/hull";
import { widthAt } from "./clearance";
import { type Gate, type Network, pointOf, walk } from "./network";
import type { Regions } from "./regions";

/** In corridors: gates this close by way of the corridors are one opening, split by an arrow or a wall's end. */
const SAME_OPENING = 5;
/** In corridors: a gate into less than this leads to a dent in the outline, not to a part of the maze. */
const SHALLOWEST = 2;
/** Beside two plain openings, a gap of under this share of their width is a flaw in the outer wall. */
const FLAW = 0.5;
/** So is one with this much more doubt. */
const DOUBTFUL = 0.5;
/** The share of all corridors that must be joined for the centre to be a goal; else an opening may be walled off. */
const WHOLE = 0.8;
/** In corridors: how wide a room is. */
const ROOM = 1.5;
/** The share of its radius that a room may lie from the maze's middle. */
const OFF_CENTRE = 0.2;
/** Perspective moves the room off the middle, so width counts for more than nearness. */
const OFFSET_COST = 0.25;
/** A circle or ellipse has 1, a hexagon 0.99 and a square 0.955. */
const ROUND = 0.98;

export function openingsOf(network: Network, { regions, regionAt }: Regions): Gate[] {
  const { corridorWidth } = network;
  const gatesOf = (isWanted: (gate: Gate) => boolean) =>
    network.gates.filter(isWanted).sort((a, b) => a.doubt - b.doubt || b.width - a.width);
  const taken = new Set<number>();
  const found: number[] = [];
  const isNew = ({ cell }: Gate) => {
    if (taken.has(cell) || found.slice(0, 3).some((other) => isInSight(network, cell, other))) return false;
    found.push(cell);
    for (const near of walk(network, cell, SAME_OPENING * corridorWidth).keys()) taken.add(near);
    return true;
  };
  const main = gatesOf(({ cell }) => regionAt(cell) === regions[0]).filter(isNew);
  if (main.length >= 2) {
    const least = FLAW * Math.min(corridorWidth, main[1].width);
    return main.filter(({ width, doubt }, i) => i < 2 || (width >= least && doubt <= main[1].doubt + DOUBTFUL));
  }
  // The other opening may be walled off from the rest, which is a result worth showing.
  const isDeep = ({ cell }: Gate) => regionAt(cell).cells.length >= SHALLOWEST * corridorWidth;
  return [
    ...main,
    ...gatesOf((gate) => regionAt(gate.cell) !== regions[0] && gate.doubt < DOUBTFUL && isDeep(gate)).filter(isNew),
  ];
}

/** Two gates with nothing between them are the ends of a gap beside the maze, not of a way through it. */
function isInSight(network: Network, from: number, to: number): boolean {
  const [a, b] = [pointOf(network, from), pointOf(network, to)];
  const steps = Math.ceil(distance(a, b));
  for (let step = 1; step < steps; step++) {
    const [x, y] = [0, 1].map((axis) => Math.round(a[axis] + ((b[axis] - a[axis]) * step) / steps));
    if (widthAt(network.clearance.values[y * network.columns + x]) < network.corridorWidth / 2) return false;
  }
  return true;
}

/** The cell in the middle of a central room, or of a round maze. */
export function centreOf(network: Network, { regions }: Regions): number | undefined {
  const { plan, lines, corridorWidth, clearance } = network;
  const { area, centre } = massOf(plan.hull);
  const offsetOf = (cell: number) => distance(pointOf(network, cell), centre);
  const widthOf = (cell: number) => widthAt(clearance.values[cell]);
  const near = lines.filter(
    (cell) => offsetOf(cell) <= Math.max(corridorWidth, OFF_CENTRE * Math.sqrt(area / Math.PI)),
  );
  if (!near.length || regions[0].cells.length < WHOLE * lines.length) return undefined;
  const meritOf = (cell: number) => widthOf(cell) - OFFSET_COST * offsetOf(cell);
  const best = near.reduce((a, b) => (meritOf(b) > meritOf(a) ? b : a));
  const isRoom = widthOf(best) >= Math.max(ROOM * corridorWidth, offsetOf(best));
  return isRoom || roundnessOf(plan.hull) >= ROUND ? best : undefined;
}
