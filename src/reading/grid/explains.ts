// Whether a grid accounts for all that the picture shows. One that does not is left to the network.
import { chromaOf, lightOf, pixelAt } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import { Move } from "../../maze/maze";
import { isOutlined, largestParts, type Reading } from "../decide/decide";
import { centreOf, type Lattice, pointAt, postOf, ringOf } from "../lattice/lattice";
import { quantile } from "../planes/ranks";
import type { Patch } from "./patch";
import type { Norms } from "./weigh-edges";

/** The least share of the cells that the two largest parts hold. */
const TOGETHER = 0.9;
/** Unsure edges to a cell: in a poster, where pen is expected, and elsewhere. */
const MOST_UNSURE = { poster: 0.08, other: 0.01 };
/** In cells: how far from a wall's face its blur and the lattice's error reach. */
const FRINGE = 0.17;
/** In levels: how much further apart than the paper's a pixel's channels are where it is coloured. */
const COLOURED = 40;

export function explainsPicture(reading: Reading, patch: Patch, lattice: Lattice, normAt: Norms): boolean {
  const { maze, unsure, openings, centre } = reading;
  const cells = maze.cells.length;
  // With one way in and a room to reach, the ends are not in doubt, so other ink is pen or dirt.
  const isPoster = openings.length === 1 && centre !== undefined;
  const [first, second] = largestParts(reading);
  // Walls as thick as the corridors form a maze of their own, closed or in two parts.
  const isWhole = patch.thickness < 0.35 ? first + second >= TOGETHER : first >= TOGETHER && openings.length > 0;
  const passages = maze.cells.reduce((sum, moves) => sum + (moves & Move.East) + (moves & Move.South) / 2, 0);
  // A maze with no dead ends has 1.1 passages to a cell, and one read at half its pitch 1.25 or more.
  if (!isWhole || passages > 1.2 * cells || hasMoat(reading, lattice) || isOutlined(maze)) return false;
  if (
    unsure.filter(({ openness }) => openness < 0.8).length >
    1 + cells * (isPoster ? MOST_UNSURE.poster : MOST_UNSURE.other)
  )
    return false;
  if (openings.length > 2 || (!isPoster && (openings.length === 1 || openings.some((gap) => gap.openness < 0.8))))
    return false;

  const room = new Set(centre?.cells);
  const corridors = Array.from(maze.cells.keys()).filter((cell) => !isPoster || !room.has(cell));
  const colourOf = (at: Point) => pixelAt(patch.luminance.picture, Math.round(at[0]), Math.round(at[1]));
  const chromas = corridors.map((cell) => chromaOf(colourOf(centreOf(lattice, cell))));
  const coloured = quantile(chromas, 0.5) + COLOURED;
  // Pen colours many cells of a poster, and two alone are marks.
  if (isPoster) return chromas.filter((chroma) => chroma > coloured).length !== 2;

  const reach = Math.max(0, (1 - patch.thickness) / 2 - Math.max(FRINGE, 1 / patch.pitch));
  const across = Math.min(7, 1 + 2 * Math.floor((reach * patch.pitch) / 1.5));
  const offsets = Array.from({ length: across }, (_, i) => 0.5 + (reach * (2 * i + 1 - across)) / (across - 1 || 1));
  const smudges = unsure.filter((passage) => passage.isSmudge);
  const hasStrayInk = (cell: number) => {
    const { floor, contrast } = normAt(postOf(lattice, cell));
    const [column, row] = [cell % lattice.columns, Math.floor(cell / lattice.columns)];
    let inked = 0;
    for (const down of offsets) {
      for (const along of offsets) {
        const colour = colourOf(pointAt(lattice, column + along, row + down));
        const light = lightOf(colour, patch.luminance.byBrightest) ^ (patch.luminance.negative ? 0xff : 0);
        if (chromaOf(colour) > coloured) return true;
        if (Math.abs(floor - light) > 0.4 * contrast) inked++;
      }
    }
    // One sample alone is a speck of dust.
    return inked > +(across > 1) && !smudges.some(({ at }) => distance(at, centreOf(lattice, cell)) < patch.pitch);
  };
  return !corridors.some(hasStrayInk);
}

/** Whether a corridor runs unbroken along three sides or more, so that the outer wall may really be a frame. */
function hasMoat({ maze }: Reading, lattice: Lattice): boolean {
  const barriers = ringOf(lattice).filter(({ cell, direction }) => !(maze.cells[cell] & (1 << direction)));
  return new Set(barriers.map(({ direction }) => direction)).size <= 1;
}
