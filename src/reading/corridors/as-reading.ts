import { cellsOf } from "../../maze/route";
import type { Reading } from "../reading";
import { faintestWall, painted } from "./corrections";
import { ownersOf } from "./floor";
import { WALL } from "./ink";
import { type Network, networkOf, pointOf } from "./network";
import { placesOf } from "./places";
import { pixelAt, toPicture } from "./plan";
import { type Region, type Regions, regionsOf } from "./regions";
import { traceAlong } from "./trace";

/** In corridors: a shorter region is a dent in the outline if it has a gate, and a hole in the ink if it is narrow. */
const NARROWEST_REGION = 0.6;
const SHORTEST_REGION = 2;

export function readingOf(network: Network, found: Regions): Reading {
  const { plan, columns, rows, corridorWidth } = network;
  const gated = new Set(network.gates.map(({ cell }) => found.regionAt(cell)));
  const isFloor = (region: Region) =>
    region.cells.length >= SHORTEST_REGION * corridorWidth ||
    (region.widest >= NARROWEST_REGION * corridorWidth && !gated.has(region));
  const floor = found.regions.filter(isFloor).map(({ cells }) => cells);
  const cells = new Uint8Array(columns * rows);
  for (const region of floor) for (const cell of region) cells[cell] = network.cells[cell];
  let known: Int32Array | undefined;
  const owners = () => {
    known ??= ownersOf(network, floor);
    return known;
  };

  return {
    reader: "corridors",
    maze: {
      columns,
      rows,
      cells,
      floorCells: floor.reduce((sum, region) => sum + region.length, 0),
      geometry: {
        unit: "pixel",
        corridorWidth: corridorWidth * plan.scale,
        centreOf: (cell) => toPicture(plan, pointOf(network, cell)),
        cellAt: (x, y) => owners()[pixelAt(plan, x, y)] || -1,
        trace: (route, start, goal) => traceAlong(network, cellsOf(route, network), start.at, goal.at),
      },
    },
    ...placesOf(network, found, owners),
    smudges: [],
    isWallAt: (x, y) => plan.ink.values[pixelAt(plan, x, y)] >= WALL,
    edited(edits) {
      const corrected = networkOf(painted(plan, edits));
      return readingOf(corrected, regionsOf(corrected));
    },
    likeliestFalseWall: ({ cells: [from] }, { cells: [to] }) =>
      from && to ? faintestWall(network, owners(), from, to) : undefined,
  };
}
