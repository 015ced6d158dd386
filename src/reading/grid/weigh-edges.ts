// Judges each edge of a lattice: two quick cuts, the norms of its neighbourhood, and a close look where those leave doubt.
import { eachEdge, type Lattice } from "../lattice/lattice";
import { quantile } from "../planes/ranks";
import { GRAIN, INK, type Patch } from "./patch";
import { ON_LINE, Probe, quarterOf } from "./probe";

interface Weighed {
  /** For each edge, the chance that it is open. */
  openness: Float32Array;
  smudges: Set<number>;
  normAt: Norms;
}

/** A plain wall has at least this share of the local contrast, and at most this many times the local width. */
const PLAIN = { contrast: 0.6, width: 1.4 };

/** Settles most edges from the quick cuts, and takes a close look at the few that are neither plainly wall nor open. */
export function weighEdges(patch: Patch, lattice: Lattice): Weighed {
  const samples = sampleEdges(patch, lattice);
  const normAt = normsOf(lattice, samples);
  const openness = new Float32Array(samples.depth.length).fill(1);
  const smudges = new Set<number>();
  const lookClosely = closeLook(patch, lattice);
  // The channel that hides pen would also hide a red wall among black ones, so open edges get a glance in the other.
  const other = { ...patch, luminance: { ...patch.luminance, byBrightest: !patch.luminance.byBrightest } };
  const glance = new Probe(other, ON_LINE);
  const lookAgain = closeLook(other, lattice);
  const fatLines = new Set<number>();

  eachEdge(lattice, (edge) => {
    const norm = normAt(edge >> 1);
    const depth = samples.depth[edge] / norm.contrast;
    const cover = (norm.floor - samples.palest[edge]) / norm.contrast;
    const width = samples.width[edge] / norm.width;
    let verdict: Verdict = { openness: 1 };
    if (depth > PLAIN.contrast && cover > PLAIN.contrast && width < PLAIN.width)
      verdict = wallOf(Math.min(depth, width, 1 / width));
    else if (depth > GRAIN || cover > INK || norm.isFrail) verdict = lookClosely(edge, norm);
    if (verdict.openness === 1) {
      glance.cutEdge(lattice, edge, 0.5);
      if (glance.depth > PLAIN.contrast * norm.contrast) verdict = lookAgain(edge, norm);
    }
    // A line too faint to stop anyone is still the first suspect if it makes a loop.
    openness[edge] = verdict.openness === 1 && Math.min(depth, cover) > GRAIN / 3 ? 0.85 : verdict.openness;
    if (verdict.isSmudge) smudges.add(edge);
    if (verdict.isSmudge && depth > PLAIN.contrast) fatLines.add(edge);
  });
  for (const edge of boldWalls(lattice, fatLines)) {
    openness[edge] = wallOf(1).openness;
    smudges.delete(edge);
  }
  return { openness, smudges, normAt };
}

/** A smudge is a spot. A fat line that runs on past a post is a bold wall, such as a border. */
function boldWalls({ columns }: Lattice, fatLines: Set<number>): number[] {
  return [...fatLines].filter((edge) => {
    const onward = edge & 1 ? 2 * (columns + 1) : 2;
    return fatLines.has(edge - onward) || fatLines.has(edge + onward);
  });
}

/** A first look at each edge of a lattice. Tones are in levels of light. */
interface EdgeSamples {
  /** How much darker the line is than both its sides. Pen that crosses the line adds nothing. */
  depth: Float32Array;
  /** The light at the line's palest place: a way past it, if there is one. */
  palest: Float32Array;
  /** The light beside the line. */
  floor: Float32Array;
  /** Of the ink, in cells. */
  width: Float32Array;
}

function sampleEdges(patch: Patch, lattice: Lattice): EdgeSamples {
  const [depth, palest, floor, width] = Array.from({ length: 4 }, () => new Float32Array(2 * lattice.xs.length));
  const probe = new Probe(patch, ON_LINE);
  const span = quarterOf(patch.thickness);
  eachEdge(lattice, (edge) => {
    for (let side = -1; side <= 1; side += 2) {
      probe.cutEdge(lattice, edge, 0.5 + side * span);
      depth[edge] += probe.depth / 2;
      floor[edge] += probe.floor / 2;
      width[edge] += (probe.to - probe.from) / 2;
      palest[edge] = Math.max(palest[edge], probe.darkest);
    }
  });
  return { depth, palest, floor, width };
}

/** How walls and floor look in one part of the picture, under its own shade or glare. */
interface Norm {
  floor: number;
  contrast: number;
  width: number;
  /** The walls here are much thinner than elsewhere, as glare leaves them in a scan, and may have crumbled to dots. */
  isFrail: boolean;
}

/** Posts along a tile's side: walls enough to outvote a smudge, in light that hardly changes. */
const TILE = 4;
/** The edge at this rank of depth is a wall even beside a room, where few are. */
const WALL_RANK = 0.93;
/** A tile with less than this share of the usual contrast has no walls to go by. */
const FAINTEST = 0.22;
/** As a share of the usual width. */
const FRAIL = 0.68;

export type Norms = (post: number) => Norm;

function normsOf(lattice: Lattice, samples: EdgeSamples): Norms {
  const across = Math.ceil(lattice.columns / TILE);
  const down = Math.ceil(lattice.rows / TILE);
  const norms = Array.from({ length: across * down }, (_, tile) =>
    normOf(samples, innerEdgesRound(lattice, (tile % across) * TILE, Math.floor(tile / across) * TILE)),
  );
  const usual = (key: "contrast" | "width") =>
    quantile(
      Float32Array.from(norms, (norm) => norm[key]),
      0.5,
    );
  const [contrast, width] = [usual("contrast"), usual("width")];
  for (const norm of norms) if (norm.contrast < FAINTEST * contrast) Object.assign(norm, { contrast, width });
  for (const norm of norms) norm.isFrail = norm.width < FRAIL * width;
  return (post) => {
    const column = Math.min(lattice.columns - 1, post % (lattice.columns + 1));
    const row = Math.min(lattice.rows - 1, Math.floor(post / (lattice.columns + 1)));
    return norms[Math.floor(row / TILE) * across + Math.floor(column / TILE)];
  };
}

/** The border is left out, because it is often bolder than the rest. */
function innerEdgesRound({ columns, rows }: Lattice, left: number, top: number): number[] {
  const edges = [];
  const x = Math.min(left, columns - TILE);
  const y = Math.min(top, rows - TILE);
  for (let row = Math.max(0, y - 1); row <= y + TILE && row < rows; row++) {
    for (let column = Math.max(0, x - 1); column <= x + TILE && column < columns; column++) {
      const post = row * (columns + 1) + column;
      if (row > 0) edges.push(2 * post);
      if (column > 0) edges.push(2 * post + 1);
    }
  }
  return edges;
}

function normOf({ depth, floor, width }: EdgeSamples, edges: number[]): Norm {
  const deep = quantile(depth, WALL_RANK, edges);
  const walls = edges.filter((edge) => depth[edge] >= deep / 2);
  return {
    floor: quantile(floor, 0.5, edges),
    contrast: quantile(depth, 0.5, walls),
    // Widths come in whole samples, so two ranks say more than the median.
    width: (quantile(width, 0.25, walls) + quantile(width, 0.75, walls)) / 2,
    isFrail: false,
  };
}

/** Where an edge is cut, from its middle (0) to the walls at its ends. */
const CUTS = [-0.8, -0.45, 0, 0.45, 0.8];
/** Samples in a close cut for each in a quick one. */
const DETAIL = 3;
/** How far a wall may lie from its line, in cells. */
const SLACK = 0.1;
/** Ink is too fat for a wall once it is wider than the walls nearby by each of: a share of them, cells, and pixels. */
const FAT = { share: 0.5, cells: 0.11, pixels: 1.6 };
/** A wall shows its far face from behind a blot. Ink that gets less than this share of the way there hides none. */
const SHORT_OF_FACE = 0.5;
/** As a share of the local contrast. Anything paler blocks nothing, and may be the edge of a shadow. */
const BLOT = 0.58;
/** In cells: ink that reaches this far to both sides of the line runs along the corridor. */
const ALONG_CORRIDOR = 0.5;
/** In wall widths: how far a stroke on the grid line reaches to both sides of it. */
const ASTRIDE = 0.2;
/** The share of a whole wall's ink that makes scraps a wall. */
const MOSTLY = 0.5;
/** As shares of the local contrast: the palest that a wall under other ink can be, and the faintest unbroken line. */
const [SOLID, FAINT] = [0.72, 0.27];

export interface Verdict {
  openness: number;
  isSmudge?: boolean;
}

/** A wall is never opened, but the less ink it has the sooner it is offered as a false one. */
export function wallOf(strength: number): Verdict {
  return { openness: 2 ** (-4 - 10 * strength) };
}

/** Tones are shares of the local contrast, and lengths are in cells. */
interface Cut {
  ink: number;
  /** How strong a thin line there is, if there is one. */
  line: number;
  /** How far the ink reaches from the grid line on its shorter side. */
  spread: number;
}

/** Gives a function that cuts an edge finely in five places and judges it by the shape of its ink. */
function closeLook(patch: Patch, lattice: Lattice): (edge: number, norm: Norm) => Verdict {
  const probe = new Probe(patch, SLACK, DETAIL);
  const leastExcess = Math.max(FAT.cells, FAT.pixels / patch.pitch);
  return (edge, norm) => {
    const { floor, contrast, width } = norm;
    const fat = width + Math.max(FAT.share * width, leastExcess);
    const cuts = CUTS.map((cut): Cut => {
      probe.cutEdge(lattice, edge, 0.5 + (cut * (1 - width)) / 2);
      const isThin = probe.to - probe.from < fat && probe.depth > GRAIN * contrast;
      return {
        ink: (floor - probe.darkest) / contrast,
        line: isThin ? probe.depth / contrast : 0,
        spread: Math.min(-probe.from, probe.to),
      };
    });
    return verdictOn(cuts, norm, fat);
  };
}

/** Smudges are the most open of what is shut, the fattest most of all, and scraps of a thin line come next. */
function verdictOn(cuts: Cut[], { width, isFrail }: Norm, fat: number): Verdict {
  const inner = cuts.slice(1, -1);
  const cover = Math.min(...cuts.map((cut) => cut.ink));
  const line = meanOf(cuts.map((cut) => cut.line));
  const breadth = 2 * meanOf(inner.map((cut) => cut.spread));

  const bulgesBothWays = breadth > fat && inner.every((cut) => cut.ink > BLOT && cut.line < INK);
  if (bulgesBothWays) {
    const isPen = cover < SOLID && inner.some((cut) => cut.spread > ALONG_CORRIDOR);
    return isPen ? { openness: 1 } : { openness: 0.4 - (0.05 * fat) / breadth, isSmudge: true };
  }

  // Grain makes faint strokes too, but not all of them astride the line.
  const isFaintLine = cover > FAINT && inner.every((cut) => cut.line > FAINT && cut.spread > ASTRIDE * width);
  if (line > MOSTLY || isFaintLine) return wallOf(line);

  // What is left of solid ink is a blot on one side.
  if (cover > SOLID) {
    const showsWall = line > GRAIN || breadth > SHORT_OF_FACE * width;
    return showsWall ? wallOf(MOSTLY) : { openness: 0.3 - 0.1 * breadth, isSmudge: true };
  }

  const isTrace = line > GRAIN || cover > FAINT || (isFrail && inner.some((cut) => cut.line > 0));
  return { openness: isTrace ? 0.8 - line : 1 };
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
