// Believes a grid only if every wall that the network saw lies on it.
import type { Picture } from "../../image/picture";
import { Direction, type Passage } from "../../maze/maze";
import { decide, largestParts } from "../decide/decide";
import type { Evidence, Mark } from "../evidence";
import {
  type Block,
  eachEdge,
  eachInnerEdge,
  edgeOf,
  type Lattice,
  pointAt,
  postAt,
  rimOf,
  ringOf,
} from "../lattice/lattice";
import { latticeEvidence, type Measurements } from "../lattice/lattice-evidence";
import { findRoom } from "../lattice/room";
import { nearestPixel } from "../planes/plane";
import { remeasure } from "./flat-colours";
import { type Segmentation, toPicture } from "./locate";
import { proposeLattices } from "./propose-lattices";

/** The most misfits to a cell: cells that are not floor, walls off their lines, and walls that stop short. */
const MOST_MISFITS = 0.012;
/** The share of a perfect maze's walls that a grid must have: any grid, and one of up to so many cells. */
const [WALLS, SMALL_GRID] = [{ least: 0.72, inSmallGrid: 0.87 }, 40];
/** In cells, from a middle: where a cell is looked at for floor and for a tunnel, and a wall for gaps. */
const [HEART, TUNNEL, ALONG_WALL] = [0.15, 0.33, 0.3].map((reach) => [-reach, 0, reach]);

export function fitLattice(
  picture: Picture,
  seen: Segmentation,
  quality: Evidence["quality"],
  marks: Mark[],
): Evidence | undefined {
  for (const { lattice, openness, tunnels, misfits, wallShare } of fitsTo(seen)) {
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
    // A few walls round open floor fit some grid by chance, and its cells would send the route the long way round.
    const isProven = wallShare > WALLS.inSmallGrid || lattice.columns * lattice.rows > SMALL_GRID;
    const measured = exact || (misfits <= MOST_MISFITS && isProven && { ...believed, tunnels });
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

/** The best first. Where a line has no wall on it, two grids may fit equally well, and the first proposed stays first. */
function* fitsTo(seen: Segmentation) {
  const loose = [];
  for (const lattice of proposeLattices(seen)) {
    const fit = { lattice, ...measure(seen, lattice) };
    if (fit.misfits <= MOST_MISFITS) yield fit;
    else if (fit.misfits < 0.5) loose.push(fit);
  }
  yield* loose.sort((a, b) => a.misfits - b.misfits);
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
    from: number,
    to: number,
    chanceAt: (pixel: number) => number,
  ) => {
    let worst = 1;
    for (let along = from; along <= to + 0.01; along += 0.1) {
      let best = 0;
      for (let aside = -0.1; aside < 0.11 && best < worst; aside += 0.1) {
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
  const onFloor = (pixel: number) => floor[pixel];
  const crossingAt = (column: number, row: number) => {
    // Most cells have no hint of a tunnel either way.
    const isHidden = (along: number) =>
      tunnel[pixelAt(column + along, row)] > 0.3 || tunnel[pixelAt(column, row + along)] > 0.3;
    if (!TUNNEL.some(isHidden)) return undefined;
    const [across, down] = [true, false].map((way) => clearness(column, row, way, -0.4, 0.4, above));
    // The median, because the tunnel under a neighbour reaches a little way into this cell.
    const [, hidden] = TUNNEL.map(
      (along) => tunnel[across < down ? pixelAt(column + along, row) : pixelAt(column, row + along)],
    ).sort((a, b) => a - b);
    if (hidden <= 0.3 || Math.min(across, down) >= 0.6) return undefined;
    return { direction: across < down ? Direction.East : Direction.South, chance: Math.min(1, hidden + 0.2) };
  };

  let misfits = 0;
  const tunnels = new Map<number, number>();
  const crossings = new Map<number, number>();
  let solid = 0;
  for (let cell = 0; cell < columns * rows; cell++) {
    const [column, row] = [(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5];
    const crossing = crossingAt(column, row);
    if (crossing) {
      tunnels.set(cell, crossing.direction);
      crossings.set(cell, crossing.chance);
      continue;
    }
    let floored = 0;
    for (const x of HEART) for (const y of HEART) floored += +(floor[pixelAt(column + x, row + y)] > 0.5);
    if (floored < 3) solid++;
    else if (floored < 6) misfits += 0.3;
  }
  const openness = new Float32Array(2 * lattice.xs.length);
  let walls = 0;
  eachEdge(lattice, (edge) => {
    const isEastward = (edge & 1) === 1;
    const left = (edge >> 1) % (columns + 1);
    const top = Math.floor((edge >> 1) / (columns + 1));
    const column = isEastward ? left : left + 0.5;
    const row = isEastward ? top + 0.5 : top;
    const hasNear = (isEastward ? left : top) > 0;
    const hasFar = isEastward ? left < columns : top < rows;
    const far = top * columns + left;
    // All four ways out of a crossing are open, as surely as it is one.
    const crossing = Math.max(
      (hasNear && crossings.get(far - (isEastward ? 1 : columns))) || 0,
      (hasFar && crossings.get(far)) || 0,
    );
    const clear = clearness(column, row, isEastward, hasNear ? -0.5 : -0.6, hasFar ? 0.5 : 0.6, above);
    openness[edge] = Math.max(clear, crossing);
    if (crossing) return;
    const floorAt = (aside: number) =>
      clearness(column + (isEastward ? 0 : aside), row + (isEastward ? aside : 0), isEastward, -0.2, 0.2, onFloor);
    // A wall runs the whole length of its edge, and on it.
    const isShut = openness[edge] < 0.2;
    if (isShut && ALONG_WALL.some((aside) => floorAt(aside) > 0.7)) misfits++;
    if (isShut && hasNear && hasFar) walls++;
    // And a gap in it lies in the middle of an edge.
    if (openness[edge] > 0.8 && hasNear && hasFar && floorAt(0) < 0.3) misfits++;
  });
  // One uncarved cell is a generator's slip; more are a sign that the grid is wrong. So is a dearth of walls.
  const wallShare = (walls + tunnels.size) / ((columns - 1) * (rows - 1));
  return {
    openness,
    tunnels,
    wallShare,
    misfits:
      wallShare < WALLS.least
        ? 1
        : Math.max(0, misfits + Math.max(0, solid - +(columns * rows > 20)) - tunnels.size / 10) / (columns * rows),
  };
}

/** The network can take a frame, an axis or a title bar for one more row. A small maze or a weave stays as it is. */
function trimmed(measured: Measurements): Measurements {
  const { lattice, openness, tunnels } = measured;
  const { columns, rows } = lattice;
  if (Math.min(columns, rows) < 7 || tunnels?.size) return measured;
  const isOpen = ({ cell, direction }: Passage) => openness[edgeOf(lattice, cell, direction)] > 0.5;
  const [rim, ring] = [rimOf(lattice), ringOf(lattice)];
  const inner = rimOf(lattice, { left: 1, top: 1, columns: columns - 2, rows: rows - 2 });
  // A frame makes a moat: a corridor right round, with no way out.
  const isFramed = ring.every(isOpen) && !rim.some(isOpen) && inner.filter(isOpen).length <= 2;
  const [east, south, west, north] = [0, 1, 2, 3].map((side) => {
    const openOn = (passages: Passage[], direction: number) =>
      passages.filter((way) => way.direction === direction && isOpen(way)).length;
    const length = side & 1 ? columns : rows;
    // Anything else lies beyond a whole wall, and is either open to the outside or has no corridor along it.
    const isExtra =
      openOn(inner, side) <= 2 && (openOn(rim, side) > length / 2 || openOn(ring, (side + 1) % 4) < length / 4);
    return +(isFramed || isExtra);
  });
  return cropped(measured, { left: west, top: north, columns: columns - west - east, rows: rows - north - south });
}

function cropped(measured: Measurements, { left, top, columns, rows }: Block): Measurements {
  const { lattice, openness } = measured;
  const posts = Array.from({ length: (columns + 1) * (rows + 1) }, (_, post) =>
    postAt(lattice, left + (post % (columns + 1)), top + Math.floor(post / (columns + 1))),
  );
  const [xs, ys] = [lattice.xs, lattice.ys].map((all) => Float32Array.from(posts, (post) => all[post]));
  const edges = posts.flatMap((post) => [2 * post, 2 * post + 1]);
  return {
    ...measured,
    lattice: { columns, rows, xs, ys },
    openness: Float32Array.from(edges, (edge) => openness[edge]),
  };
}
