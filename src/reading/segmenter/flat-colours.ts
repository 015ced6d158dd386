// A generator's or a plot's walls are all one exact colour. Once the network has found their grid, the pixels themselves
// tell wall from floor better than it does.
import { type Colour, channelsOf, chromaOf, contrastOf, type Picture, pixelAt } from "../../image/picture";
import { distance } from "../../maze/geometry";
import { Direction, stridesOf } from "../../maze/maze";
import type { Mark } from "../evidence";
import { centreOf, edgeOf, type Lattice, pitchOf, pointAt } from "../lattice/lattice";
import type { Measurements } from "../lattice/lattice-evidence";
import { Locator } from "../lattice/locator";

/** In levels: colours this close are the same. */
const SAME = 24;
/** The share of edges on which the pixels and the network must agree. */
const AGREEMENT = 0.85;
/** Where an edge is sampled, as shares of the way along it. */
const ALONG = [0.33, 0.42, 0.5, 0.58, 0.67];

/** Gives nothing unless every edge is plainly that colour or plainly not. */
export function remeasure(picture: Picture, measured: Measurements): Measurements | undefined {
  const { openness: believed } = measured;
  const lattice = upright(measured.lattice);
  if (!lattice) return undefined;
  const colourAt = (column: number, row: number) => {
    const [x, y] = pointAt(lattice, column, row).map(Math.round);
    return x >= 0 && y >= 0 && x < picture.width && y < picture.height ? pixelAt(picture, x, y) : -1;
  };
  const steps = Math.ceil(0.45 * Math.min(60, pitchOf(lattice) * 1.5));
  const offsets = Array.from({ length: 2 * steps + 1 }, (_, i) => (0.36 * (i - steps)) / steps);
  const lines = linesOf(lattice).map(({ edges, inward, at }) => ({
    edges,
    inward,
    colours: (offset: number, i: number, alongs = ALONG) => alongs.map((along) => colourAt(...at(i + along, offset))),
  }));

  const votes = new Map<Colour, number>();
  for (const { edges, colours, inward } of lines.filter((_, i) => i % Math.ceil(lines.length / 24) === 0)) {
    if (inward) continue;
    edges.forEach((edge, i) => {
      const seen = new Set(offsets.flatMap((offset) => (Math.abs(offset) < 0.15 ? colours(offset, i, [0.42]) : [])));
      for (const colour of seen) votes.set(colour, (votes.get(colour) ?? 0) + 1 - 2 * believed[edge]);
    });
  }
  const [wall] = [...votes].reduce((a, b) => (b[1] > a[1] ? b : a), [-1, 0]);
  const isWall = (colour: Colour) => colour >= 0 && wall >= 0 && contrastOf(colour, wall) <= SAME;

  const openness = new Float32Array(believed.length);
  let [count, agreed, exact, broken] = [0, 0, 0, 0];
  for (const { edges, colours, inward } of lines) {
    const rows = (inward < 0 ? offsets : offsets.toReversed()).map((offset) => ({
      offset,
      walls: edges.map((_, i) => colours(offset, i).filter(isWall).length),
    }));
    const scores = rows.map(({ walls }) =>
      walls.reduce((sum, hits, i) => sum + (hits - 2.5) * (1 - 2 * believed[edges[i]]), 0),
    );
    const best = rows.filter((_, i) => scores[i] >= Math.max(...scores) - 0.5);
    // The page beyond an outer wall may be the wall's colour, so the gaps are looked for in its inner face.
    const solid = rows.filter(
      ({ walls }) =>
        walls.filter((hits) => hits >= 3).length >= Math.min(0.8 * edges.length, edges.length - 2) && walls.includes(5),
    );
    const chosen =
      inward && solid.length
        ? solid.filter(({ offset }) => Math.abs(offset - solid[0].offset) < 0.12)
        : [best[best.length >> 1]];
    for (const [i, edge] of edges.entries()) {
      const clearest = chosen.reduce((a, b) => (b.walls[i] < a.walls[i] ? b : a));
      const hits = clearest.walls[i];
      broken += +(hits > 0 && hits < ALONG.length);
      if (hits === 2) return undefined;
      openness[edge] = +(hits < 2);
      count++;
      agreed += +(openness[edge] === Math.round(believed[edge]));
      if (hits > 2) exact += +chosen.some(({ offset }) => colours(offset, i).includes(wall));
      if (hits > 2 || believed[edge] >= 0.5) continue;
      // Other ink across a passage may be a wall that has faded, so there the network has the last word.
      const sides = [-0.5, 0.5].filter((side) => side * inward >= 0).map((side) => colours(side, i, [0.36])[0]);
      const across = inward ? [clearest.offset] : offsets.filter((offset) => Math.abs(offset) < 0.2);
      // In the outer wall, a coloured stretch is a door.
      const isInk = (colour: Colour) =>
        !(inward && chromaOf(colour) > chromaOf(wall) + 2 * SAME) &&
        sides.every((side) => contrastOf(side, colour) > 2 * SAME);
      if (across.some((offset) => colours(offset, i, [0.36, 0.64]).every(isInk))) openness[edge] = believed[edge];
    }
  }
  if (agreed < AGREEMENT * count || exact < count / 3 || broken > count / 20) return undefined;
  return {
    ...measured,
    quality: "clear",
    lattice,
    openness,
    marks: rareMarks({ ...measured, lattice }, openness, colourAt),
  };
}

/** The same lattice with its lines level and plumb, if they nearly are. */
function upright(lattice: Lattice): Lattice | undefined {
  const { columns, rows } = lattice;
  const xs = lattice.xs.map((_, post) => pointAt(lattice, post % (columns + 1), rows / 2)[0]);
  const ys = lattice.ys.map((_, post) => pointAt(lattice, columns / 2, Math.floor(post / (columns + 1)))[1]);
  const slack = 0.3 * pitchOf(lattice);
  const isNear = xs.every(
    (x, post) => Math.abs(x - lattice.xs[post]) < slack && Math.abs(ys[post] - lattice.ys[post]) < slack,
  );
  return isNear ? { columns, rows, xs, ys } : undefined;
}

/** Each grid line's edges, the side that the maze is on if it is an outer one, and its points. */
function linesOf(lattice: Lattice) {
  const { columns, rows } = lattice;
  const family = (count: number, length: number, isUpright: boolean) =>
    Array.from({ length: count + 1 }, (_, line) => ({
      edges: Array.from({ length }, (_, i) =>
        isUpright ? 2 * (i * (columns + 1) + line) + 1 : 2 * (line * (columns + 1) + i),
      ),
      inward: line === 0 ? 1 : line === count ? -1 : 0,
      at: (along: number, offset: number): [number, number] =>
        isUpright ? [line + offset, along] : [along, line + offset],
    }));
  return [...family(columns, rows, true), ...family(rows, columns, false)];
}

/** A mark's cell looks like hardly any other, and unlike those it leads to. Part of a solution or of shading does not. */
function rareMarks(
  { lattice, marks }: Measurements,
  openness: Float32Array,
  colourAt: (column: number, row: number) => Colour,
): Mark[] {
  const { columns, rows } = lattice;
  const spots = [-0.18, -0.09, 0, 0.09, 0.18].flatMap((x, _, all) => all.map((y) => [0.5 + x, 0.5 + y]));
  const looks = Array.from({ length: marks.length && columns * rows }, (_, cell) => {
    const samples = spots.map(([x, y]) => channelsOf(colourAt((cell % columns) + x, Math.floor(cell / columns) + y)));
    return [0, 1, 2].map((channel) => samples.reduce((sum, sample) => sum + sample[channel], 0) / samples.length);
  });
  const areAlike = (a: number[], b?: number[]) =>
    a.every((level, channel) => b && Math.abs(level - b[channel]) < SAME / 2);
  // Where the floor is shaded or a solution changes colour, many looks are rare.
  const isPlain = new Set(looks.map((look) => `${look.map((level) => Math.round(level / SAME))}`)).size < 12;
  const locator = new Locator(lattice);
  const isRare = (cell: number) => {
    const ways = Object.values(Direction).filter((way) => openness[edgeOf(lattice, cell, way)] > 0.5);
    const next = ways.map((way) => looks[cell + stridesOf(lattice)[way]]);
    return (
      isPlain &&
      ways.length > 0 &&
      !next.some((look) => areAlike(looks[cell], look)) &&
      looks.filter((look) => areAlike(looks[cell], look)).length <= 2
    );
  };
  const kept = marks.flatMap((mark) => {
    const away = locator.locate(...mark.at);
    if (away < 0.3 && isRare(locator.cell)) return { ...mark, certainty: 1 };
    // One that is off its cell's middle, or too small to change its look, must be beyond doubt by itself.
    return mark.certainty > (away > 0.3 ? 0.5 : 0.93) ? mark : [];
  });
  // A dull mark that the network missed is the only other rare cell.
  const rare = kept.length === 1 ? [...looks.keys()].filter(isRare) : [];
  const missed = rare.filter((cell) => distance(centreOf(lattice, cell), kept[0].at) > pitchOf(lattice));
  if (rare.length !== 2 || missed.length !== 1) return kept;
  const colour = colourAt((missed[0] % columns) + 0.5, Math.floor(missed[0] / columns) + 0.5);
  return [...kept, { at: centreOf(lattice, missed[0]), colour, certainty: 1 }];
}
