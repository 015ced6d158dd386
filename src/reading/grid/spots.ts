import type { Raster } from "../../image/picture";
import { lightOf } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import { findColouredSpots, type Spot } from "../marks/coloured";
import { centreOf, type Lattice } from "./lattice";
import { quantile } from "./measure/ranks";
import { isInColour, pixelAt } from "./measure/view";
import type { Patch } from "./patch";

/** In cells: how far round the maze an arrow may lie. */
const MARGIN = 3;
/** The search looks at no more pixels than this. */
const MOST_PIXELS = 400_000;
/** In levels: how much further apart than the paper's a pixel's channels are where it is coloured. */
const COLOURED = 45;
/** In cells: the largest radius of a dot. A stroke of pen is longer. */
const DOT = 0.6;

export type GridSpot = Omit<Spot, "pixels">;

/** The coloured marks on and round the maze. */
export function findSpots({ view: { picture }, pitch, thickness }: Patch, lattice: Lattice): GridSpot[] {
  if (!isInColour(picture)) return [];
  const [left, right] = rangeOf(lattice.xs, MARGIN * pitch, picture.width);
  const [top, bottom] = rangeOf(lattice.ys, MARGIN * pitch, picture.height);
  const step = Math.ceil(Math.sqrt(((right - left) * (bottom - top)) / MOST_PIXELS));
  const [width, height] = [Math.ceil((right - left) / step), Math.ceil((bottom - top) / step)];

  const pixels = new Uint8Array(3 * width * height);
  for (let y = top, at = 0; y < bottom; y += step) {
    for (let x = left; x < right; x += step) {
      const colour = pixelAt(picture, x, y);
      pixels[at++] = colour >> 16;
      pixels[at++] = colour >> 8;
      pixels[at++] = colour;
    }
  }
  const copy: Raster = { kind: "raster", width, height, channels: 3, pixels };
  const box = { left: 0, top: 0, right: width - 1, bottom: height - 1 };
  return findColouredSpots(copy, box, (pitch * (1 - thickness)) / step).map(({ at, radius, colour }) => ({
    at: [left + step * at[0], top + step * at[1]] as Point,
    radius: step * radius,
    colour,
  }));
}

/**
 * The same for a poster, where colour is usually pen or the logo: small dots in these cells, if they are all the colour
 * that there is. A glance at each cell's middle mostly saves the search.
 */
export function findDots(patch: Patch, lattice: Lattice, cells: number[]): GridSpot[] {
  const { picture } = patch.view;
  if (!isInColour(picture)) return [];
  const tints = cells.map((cell) => {
    const at = centreOf(lattice, cell);
    const colour = pixelAt(picture, Math.round(at[0]), Math.round(at[1]));
    return lightOf(colour, true) - lightOf(colour, false);
  });
  const paper = quantile(tints, 0.5);
  const dotted = cells.filter((_, i) => tints[i] > paper + COLOURED);
  if (dotted.length !== 2) return [];
  return findSpots(patch, lattice).filter(
    ({ at, radius }) =>
      radius < DOT * patch.pitch && dotted.some((cell) => distance(at, centreOf(lattice, cell)) < patch.pitch / 2),
  );
}

function rangeOf(values: Float32Array, margin: number, size: number): [from: number, to: number] {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  return [Math.max(0, Math.floor(least - margin)), Math.min(size, Math.ceil(most + margin))];
}
