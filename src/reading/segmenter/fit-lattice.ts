// Lays an even grid over what the network saw, and believes it only if every wall lies on it.
import type { Picture } from "../../image/picture";
import { distance } from "../../maze/geometry";
import { Direction, type Passage } from "../../maze/maze";
import { decide } from "../decide/decide";
import type { Evidence, Mark } from "../evidence";
import { eachEdge, eachInnerEdge, edgeOf, type Lattice, pointAt, rimOf, ringOf } from "../lattice/lattice";
import { latticeEvidence, type Measurements } from "../lattice/lattice-evidence";
import { findRoom } from "../lattice/room";
import { areaOf, homographyTo, quadrilateralRound } from "../planes/quadrilateral";
import { remeasure } from "./flat-colours";
import { type Segmentation, toPicture } from "./locate";

/** Evenly spaced lines across the maze: where the first and last lie, as shares of its side. */
interface Lines {
  cells: number;
  first: number;
  last: number;
}

/** The most misfits to a cell: cells that are not floor, walls off their lines, and walls that stop short. */
const MOST_MISFITS = 0.012;
/** How many spacings are tried each way. */
const CANDIDATES = 3;

export function fitLattice(
  picture: Picture,
  seen: Segmentation,
  quality: Evidence["quality"],
  marks: Mark[],
): Evidence | undefined {
  const { maps, region, pitch, window } = seen;
  const corners = quadrilateralRound(region, maps.width);
  if (corners.length < 4 || !(region.pixels.length > 0.82 * areaOf(corners))) return undefined;
  const warp = homographyTo(corners);
  const lengths = [1, 3].map((far) =>
    Math.max(distance(corners[0], corners[far]), distance(corners[2], corners[4 - far])),
  );
  const [across, down] = [0, 1].map((axis) => {
    const rows = Math.min(200, Math.ceil(lengths[1 - axis] / 3));
    const profile = Float32Array.from({ length: Math.ceil(lengths[axis]) }, (_, i) => {
      let sum = 0;
      for (let row = 0; row < rows; row++) {
        const [along, aside] = [(i + 0.5) / Math.ceil(lengths[axis]), (row + 0.5) / rows];
        const pixel = pixelOf(seen, axis ? warp(aside, along) : warp(along, aside));
        sum += 1 - maps.floor[pixel];
      }
      return sum / rows;
    });
    return spacingsOf(profile, pitch);
  });

  const fits = across.flatMap((x) =>
    down.map((y) => {
      const shareOf = ({ first, last, cells }: Lines, line: number) => first + ((last - first) * line) / cells;
      const posts = Array.from({ length: (x.cells + 1) * (y.cells + 1) }, (_, post) =>
        warp(shareOf(x, post % (x.cells + 1)), shareOf(y, Math.floor(post / (x.cells + 1)))),
      );
      const latticeOf = (points: number[][]): Lattice => {
        const [xs, ys] = [0, 1].map((axis) => Float32Array.from(points, (point) => point[axis]));
        return { columns: x.cells, rows: y.cells, xs, ys };
      };
      const oblong = Math.abs(
        Math.log((lengths[0] * (x.last - x.first) * y.cells) / (lengths[1] * (y.last - y.first) * x.cells)),
      );
      return {
        x,
        y,
        oblong,
        lattice: () => latticeOf(posts.map((post) => toPicture(window, post))),
        ...measure(seen, latticeOf(posts)),
      };
    }),
  );
  if (process.env.FIT) console.error(fits.map((f) => `${f.x.cells}x${f.y.cells}:${f.misfits.toFixed(3)}`).join(" "));
  // Where a line has no wall on it, two grids may fit. Cells are usually square.
  fits.sort((a, b) => Math.max(MOST_MISFITS, a.misfits) - Math.max(MOST_MISFITS, b.misfits) || a.oblong - b.oblong);
  for (const { openness, tunnels, misfits, lattice } of fits.filter((fit) => fit.misfits < 0.5)) {
    const believed = { quality, lattice: lattice(), thickness: 0.35, openness, marks };
    const exact = tunnels.size < 3 && remeasure(picture, believed);
    const measured = exact || (misfits <= MOST_MISFITS && { ...believed, tunnels });
    if (!measured || isTooFine(measured)) continue;
    const framed = withoutFrame(measured);
    const evidence = latticeEvidence({
      ...framed,
      room: findRoom(framed.lattice, (edge) => framed.openness[edge] < 0.5),
    });
    // A wrong grid cuts the maze to pieces, but a right one leaves at most the two of a sealed maze.
    const { shareJoinedTo, maze } = decide(evidence);
    const shares = [...new Set(Array.from(maze.cells.keys(), (cell) => shareJoinedTo({ cells: [cell] })))].sort(
      (a, b) => b - a,
    );
    if (shares[0] > 0.9 || (shares[0] + shares[1] > 0.9 && misfits < MOST_MISFITS / 2 && maze.cells.length > 30))
      return evidence;
  }
  return undefined;
}

/** A frame one cell outside a maze makes a moat: a corridor right round, with nothing in it and no way out. */
function withoutFrame(measured: Measurements): Measurements {
  const { lattice, openness, tunnels } = measured;
  const inner = { left: 1, top: 1, columns: lattice.columns - 2, rows: lattice.rows - 2 };
  const openAmong = (passages: Passage[]) =>
    passages.filter(({ cell, direction }) => openness[edgeOf(lattice, cell, direction)] > 0.5).length;
  const ring = ringOf(lattice);
  const isFramed =
    Math.min(inner.columns, inner.rows) > 4 &&
    !tunnels?.size &&
    openAmong(ring) === ring.length &&
    !openAmong(rimOf(lattice)) &&
    openAmong(rimOf(lattice, inner)) <= 2;
  if (!isFramed) return measured;
  const isKept = (post: number) =>
    (post % (lattice.columns + 1)) % lattice.columns > 0 && Math.floor(post / (lattice.columns + 1)) % lattice.rows > 0;
  const [xs, ys] = [lattice.xs, lattice.ys].map((all) => all.filter((_, post) => isKept(post)));
  return {
    ...measured,
    lattice: { columns: inner.columns, rows: inner.rows, xs, ys },
    openness: openness.filter((_, edge) => isKept(edge >> 1)),
  };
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

function pixelOf({ maps: { width, height } }: Segmentation, [x, y]: number[]): number {
  return Math.max(0, Math.min(height - 1, Math.round(y))) * width + Math.max(0, Math.min(width - 1, Math.round(x)));
}

/** The spacings whose lines lie on the most wall, and whose middles on the least. */
function spacingsOf(profile: Float32Array, pitch: number): Lines[] {
  const { length } = profile;
  const at = (position: number) => profile[Math.max(0, Math.min(length - 1, Math.floor(position)))];
  const spacings: (Lines & { score: number })[] = [];
  for (let cells = Math.max(2, Math.floor(length / pitch / 2.3)); cells <= (2.3 * length) / pitch; cells++) {
    let best = { cells, first: 0, last: 1, score: Number.NEGATIVE_INFINITY };
    const side = length / cells;
    // The outer wall's middle is a little way in, or none if the picture cuts it off.
    const insets = Array.from({ length: 9 }, (_, i) => 0.07 * (i - 1) * side);
    for (const first of insets) {
      for (const inset of insets) {
        const spacing = (length - inset - first) / cells;
        const near = (line: number) =>
          at(first + (line - 0.14) * spacing) + at(first + line * spacing) + at(first + (line + 0.14) * spacing);
        let score = 0;
        for (let line = 0; line < cells; line++) score += (near(line) + near(line + 1)) / 2 - near(line + 0.5);
        score /= Math.sqrt(cells);
        if (score > best.score) best = { cells, first: first / length, last: 1 - inset / length, score };
      }
    }
    spacings.push(best);
  }
  spacings.sort((a, b) => b.score - a.score);
  return spacings.filter(({ score }, rank) => rank < CANDIDATES && score > 0.45 * spacings[0].score);
}

/** Each edge is as open as the worst pixel between the middles of its two cells. */
function measure(seen: Segmentation, lattice: Lattice) {
  const { wall, tunnel, floor } = seen.maps;
  const { columns, rows } = lattice;
  const pixelAt = (column: number, row: number) => pixelOf(seen, pointAt(lattice, column, row));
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
  const solid = new Set<number>();
  for (let cell = 0; cell < columns * rows; cell++) {
    const [column, row] = [(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5];
    const heart = [-0.15, 0, 0.15].flatMap((x, _, all) => all.map((y) => floor[pixelAt(column + x, row + y)]));
    const floored = heart.filter((chance) => chance > 0.5).length;
    const [eastward, southward] = [1, 0].map((x) =>
      [-0.36, 0, 0.36].reduce((sum, along) => sum + tunnel[pixelAt(column + x * along, row + (1 - x) * along)] / 3, 0),
    );
    const blocked = Math.min(...[true, false].map((way) => clearness(column, row, way, [-0.45, 0.45], above)));
    if (Math.max(eastward, southward) > 0.3 && blocked < 0.6) {
      tunnels.set(cell, eastward > southward ? Direction.East : Direction.South);
      crossings.set(cell, Math.min(1, Math.max(eastward, southward) + 0.35));
    } else if (floored < 3) solid.add(cell);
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
    // All four ways out of a crossing are open, as surely as it is one.
    openness[edge] = Math.max(...cells.map((cell) => crossings.get(cell) ?? 0));
    if (openness[edge]) return;
    openness[edge] = clearness(column, row, isEastward, [line > 0 ? -0.5 : -0.6, line < lines ? 0.5 : 0.6], above);
    if (cells.some((cell) => solid.has(cell))) openness[edge] = 0.3 * openness[edge];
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
  const isSparse = walls + tunnels.size < 0.6 * (columns - 1) * (rows - 1);
  return {
    openness,
    tunnels,
    misfits: isSparse ? 1 : (misfits + Math.max(0, solid.size - +(columns * rows > 20))) / (columns * rows),
  };
}
