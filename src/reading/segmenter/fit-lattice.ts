// Believes a grid only if every wall that the network saw lies on it.
import type { Picture } from "../../image/picture";
import { Direction } from "../../maze/maze";
import { decide, largestParts } from "../decide/decide";
import type { Evidence, Mark } from "../evidence";
import { eachEdge, eachInnerEdge, type Lattice, pointAt } from "../lattice/lattice";
import { latticeEvidence, type Measurements } from "../lattice/lattice-evidence";
import { findRoom } from "../lattice/room";
import { nearestPixel } from "../planes/plane";
import { remeasure } from "./flat-colours";
import { type Segmentation, toPicture } from "./locate";
import { proposeLattices } from "./propose-lattices";
import { trimmed } from "./trim-lattice";

/** The most misfits to a cell: cells that are not floor, walls off their lines, and walls that stop short. */
const MOST_MISFITS = 0.012;
export function fitLattice(
  picture: Picture,
  seen: Segmentation,
  quality: Evidence["quality"],
  marks: Mark[],
): Evidence | undefined {
  const fits = proposeLattices(seen).map((lattice) => ({ lattice, ...measure(seen, lattice) }));
  // Where a line has no wall on it, two grids may fit equally well, and the first proposed stays first.
  fits.sort((a, b) => Math.max(MOST_MISFITS, a.misfits) - Math.max(MOST_MISFITS, b.misfits));
  for (const { lattice, openness, tunnels, misfits } of fits.filter((fit) => fit.misfits < 0.5)) {
    const xs = lattice.xs.map((x) => toPicture(seen.window, [x, 0])[0]);
    const ys = lattice.ys.map((y) => toPicture(seen.window, [0, y])[1]);
    const believed = { quality, lattice: { ...lattice, xs, ys }, thickness: 0.35, openness, marks };
    // Hexagons fit a grid of half their pitch.
    const side = Math.sqrt(seen.region.pixels.length / (lattice.columns * lattice.rows));
    if (side < 0.78 * seen.pitch && misfits > MOST_MISFITS) continue;
    // The more cells there are, the less a grid can fit their pixels by chance.
    const exact =
      tunnels.size < 3 &&
      misfits < (MOST_MISFITS * lattice.columns * lattice.rows) / 3 + MOST_MISFITS &&
      remeasure(picture, believed);
    const measured = exact || (misfits <= MOST_MISFITS && { ...believed, tunnels });
    if (!measured || isTooFine(measured)) continue;
    const framed = trimmed(measured);
    const evidence = latticeEvidence({
      ...framed,
      room: findRoom(framed.lattice, (edge) => framed.openness[edge] < 0.5),
    });
    // A wrong grid cuts the maze to pieces, but a right one leaves at most the two of a sealed maze.
    const [first, second] = largestParts(decide(evidence));
    if (first > 0.9 || (first + second > 0.9 && misfits < MOST_MISFITS / 2 && evidence.maze.cells.length > 30))
      return evidence;
  }
  return undefined;
}

/** Whether every second line has no wall on it, either way. */
function isTooFine({ lattice, openness }: Measurements): boolean {
  const walls = [0, 0];
  eachInnerEdge(lattice, (edge, _, next) => {
    const line = edge & 1 ? next % lattice.columns : Math.floor(next / lattice.columns);
    if (line % 2 && openness[edge] < 0.5) walls[edge & 1]++;
  });
  return (lattice.rows > 3 && walls[0] < lattice.rows / 4) || (lattice.columns > 3 && walls[1] < lattice.columns / 4);
}

/** Each edge is as open as the worst pixel between the middles of its two cells. */
function measure(seen: Segmentation, lattice: Lattice) {
  const { wall, tunnel, floor } = seen.maps;
  const { columns, rows } = lattice;
  const pixelAt = (column: number, row: number) => nearestPixel(seen.maps, pointAt(lattice, column, row));
  /** The worst along a line through a point, of the best of three pixels abreast. */
  const clearness = (
    column: number,
    row: number,
    isEastward: boolean,
    [from, to]: number[],
    chanceAt: (pixel: number) => number,
  ) => {
    let worst = 1;
    for (let along = from; along <= to + 0.01; along += 0.1) {
      let best = 0;
      for (let aside = -0.1; aside < 0.11; aside += 0.1) {
        best = Math.max(
          best,
          chanceAt(isEastward ? pixelAt(column + along, row + aside) : pixelAt(column + aside, row + along)),
        );
      }
      worst = Math.min(worst, best);
    }
    return worst;
  };
  const above = (pixel: number) => 1 - wall[pixel];

  let misfits = 0;
  const tunnels = new Map<number, number>();
  const crossings = new Map<number, number>();
  let solid = 0;
  for (let cell = 0; cell < columns * rows; cell++) {
    const [column, row] = [(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5];
    const heart = [-0.15, 0, 0.15].flatMap((x, _, all) => all.map((y) => floor[pixelAt(column + x, row + y)]));
    const floored = heart.filter((chance) => chance > 0.5).length;
    const [across, down] = [true, false].map((way) => clearness(column, row, way, [-0.4, 0.4], above));
    // The median, because the tunnel under a neighbour reaches a little way into this cell.
    const [, hidden] = [-0.33, 0, 0.33]
      .map((along) => tunnel[across < down ? pixelAt(column + along, row) : pixelAt(column, row + along)])
      .sort((a, b) => a - b);
    if (hidden > 0.3 && Math.min(across, down) < 0.6) {
      tunnels.set(cell, across < down ? Direction.East : Direction.South);
      crossings.set(cell, Math.min(1, hidden + 0.2));
    } else if (floored < 3) solid++;
    else if (floored < 6) misfits += 0.3;
  }
  const openness = new Float32Array(2 * lattice.xs.length);
  let walls = 0;
  eachEdge(lattice, (edge) => {
    const isEastward = (edge & 1) === 1;
    const [left, top] = [(edge >> 1) % (columns + 1), Math.floor((edge >> 1) / (columns + 1))];
    const [column, row] = isEastward ? [left, top + 0.5] : [left + 0.5, top];
    const [line, lines] = isEastward ? [left, columns] : [top, rows];
    const far = top * columns + left;
    const cells = [line > 0 && far - (isEastward ? 1 : columns), line < lines && far].filter((cell) => cell !== false);
    openness[edge] = clearness(column, row, isEastward, [line > 0 ? -0.5 : -0.6, line < lines ? 0.5 : 0.6], above);
    // All four ways out of a crossing are open, as surely as it is one.
    const crossing = Math.max(...cells.map((cell) => crossings.get(cell) ?? 0));
    openness[edge] = Math.max(openness[edge], crossing);
    if (crossing) return;
    // A wall runs the whole length of its edge, and on it.
    const isShut = openness[edge] < 0.2;
    const asides = [-0.3, 0, 0.3].map((aside) =>
      clearness(
        column + (isEastward ? 0 : aside),
        row + (isEastward ? aside : 0),
        isEastward,
        [-0.2, 0.2],
        (pixel) => floor[pixel],
      ),
    );
    if (isShut && Math.max(...asides) > 0.7) misfits++;
    if (isShut && cells.length === 2) walls++;
    // And a gap in it lies in the middle of an edge.
    if (openness[edge] > 0.8 && cells.length === 2 && asides[1] < 0.3) misfits++;
  });
  // One uncarved cell is a generator's slip; more are a sign that the grid is wrong. So is a dearth of walls.
  const isSparse = walls + tunnels.size < 0.72 * (columns - 1) * (rows - 1);
  return {
    openness,
    tunnels,
    misfits: isSparse
      ? 1
      : Math.max(0, misfits + Math.max(0, solid - +(columns * rows > 20)) - tunnels.size / 10) / (columns * rows),
  };
}
