// Evidence on a grid, whichever reader measured it.
import { type Geometry, linesThrough, type Place, type Point } from "../../maze/geometry";
import { cellsOf, Direction, type Maze, type Passage, setPassage } from "../../maze/maze";
import { turnsOf } from "../../maze/route";
import { type Evidence, type Mark, SURE, type UnsurePassage } from "../evidence";
import {
  type Block,
  cellsIn,
  centreOf,
  eachInnerEdge,
  edgeOf,
  type Lattice,
  middleOf,
  pitchOf,
  pointAt,
  postOf,
  rimOf,
} from "./lattice";
import { Locator } from "./locator";

export interface Measurements {
  quality: Evidence["quality"];
  lattice: Lattice;
  /** Of a wall, in cells. */
  thickness: number;
  /** For each edge, the chance that it is open. */
  openness: Float32Array;
  smudges?: Set<number>;
  /** The cells that a tunnel passes under, each with its direction: east or south. */
  tunnels?: Map<number, number>;
  room?: Block;
  marks: Mark[];
}

/** In cells. A lens bends a long corridor, so its line needs points between the corners too. */
const LONGEST_CHORD = 6;

export function latticeEvidence(measured: Measurements): Evidence {
  const { quality, lattice, thickness, openness, smudges, room, marks } = measured;
  const { columns, rows } = lattice;
  const locator = new Locator(lattice);
  const { maze, unsure } = passagesOf(measured, locator);
  const isWall = (edge: number) => openness[edge] <= 0.5 && !smudges?.has(edge);

  function isWallAt(x: number, y: number): boolean {
    if (locator.locate(x, y) > (1 + thickness) / 2) return false;
    const isOnSide = Math.abs(locator.east) > (1 - thickness) / 2;
    const isOnEnd = Math.abs(locator.south) > (1 - thickness) / 2;
    if (isOnSide && isOnEnd) {
      const post = postOf(lattice, locator.cell) + (locator.east > 0 ? 1 : 0) + (locator.south > 0 ? columns + 1 : 0);
      return isWall(2 * post) || isWall(2 * post + 1) || isWall(2 * post - 2) || isWall(2 * (post - columns) - 1);
    }
    return (isOnSide && isWall(locator.sideEdge())) || (isOnEnd && isWall(locator.endEdge()));
  }

  return {
    quality,
    maze,
    unsure,
    grid: [columns, rows],
    pitch: pitchOf(lattice),
    gaps: rimOf(lattice).flatMap(({ cell, direction }) => {
      const edge = edgeOf(lattice, cell, direction);
      return openness[edge] > SURE.wall ? { at: middleOf(lattice, edge), cells: [cell], openness: openness[edge] } : [];
    }),
    marks,
    centre: room && {
      at: pointAt(lattice, room.left + room.columns / 2, room.top + room.rows / 2),
      cells: cellsIn(lattice, room),
    },
    opennessOf: (cell, direction) => Math.min(0.5, openness[edgeOf(lattice, cell, direction)]),
    isWallAt,
    placeOn(at: Point): Place {
      locator.locate(...at);
      return { at, cells: [locator.cell] };
    },
    slotsAt(point) {
      if (locator.locate(...point) > 1) return [];
      const id = locator.nearestEdge();
      return [{ id, isWall: openness[id] <= 0.5 }];
    },
    revised(walls) {
      const changed = openness.map((chance, edge) => (walls.has(edge) ? +!walls.get(edge) : chance));
      return latticeEvidence({
        ...measured,
        openness: changed,
        smudges: new Set([...(smudges ?? [])].filter((edge) => !walls.has(edge))),
      });
    },
  };
}

function passagesOf(measured: Measurements, locator: Locator): { maze: Maze; unsure: UnsurePassage[] } {
  const { lattice, openness, smudges, tunnels } = measured;
  const { columns, rows } = lattice;
  const storey = columns * rows;
  const ramps = tunnels?.size ? new Set<number>() : undefined;
  const cells = new Uint8Array(ramps ? 2 * storey : storey);
  const layout = { columns, rows, cells, ramps, floorCells: storey + (tunnels?.size ?? 0) };
  const unsure: UnsurePassage[] = [];
  const onStorey = (cell: number, direction: number) => (tunnels?.get(cell) === direction ? cell + storey : cell);
  eachInnerEdge(lattice, (edge, near, far) => {
    const direction = edge & 1 ? Direction.East : Direction.South;
    const from = onStorey(near, direction);
    const to = onStorey(far, direction);
    if (to - from !== far - near) ramps?.add(4 * from + direction).add(4 * to + (direction ^ 2));
    const passage: Passage = { cell: from, direction };
    if (openness[edge] >= SURE.open) setPassage(layout, passage, true);
    else if (openness[edge] > SURE.wall) {
      unsure.push({ ...passage, at: middleOf(lattice, edge), openness: openness[edge], isSmudge: smudges?.has(edge) });
    }
  });
  return { maze: { ...layout, geometry: geometryOf(measured, layout, locator) }, unsure };
}

/** Lays cells and routes on the picture in its own perspective. */
function geometryOf({ lattice, thickness }: Measurements, layout: Omit<Maze, "geometry">, locator: Locator): Geometry {
  const storey = lattice.columns * lattice.rows;
  const centreAt = (cell: number) => centreOf(lattice, cell % storey);
  return {
    unit: "cell",
    corridorWidth: pitchOf(lattice) * (1 - thickness),
    centreOf: centreAt,
    cellAt: (x, y) => (locator.locate(x, y) <= 0.5 ? locator.cell : -1),
    trace(route, start, goal) {
      const { directions } = route;
      const cells = cellsOf(route, layout);
      const isNearTunnel = (i: number) => Math.max(cells[i - 1], cells[i], cells[i + 1]) >= storey;
      const isCorner = (i: number) => directions[i] !== directions[i - 1] || i % LONGEST_CHORD === 0 || isNearTunnel(i);
      const corners = [...cells]
        .filter((_, i) => isCorner(i))
        .map((cell) => ({ at: centreAt(cell), isBelow: cell >= storey }));
      return { ...linesThrough([start, ...corners, goal]), steps: directions.length, turns: turnsOf(route) };
    },
  };
}
