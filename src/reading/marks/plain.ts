import { type Colour, channelsOf, colourAt, type Raster } from "../../image/picture";
import { spanOf } from "../planes/box";
import type { Piece } from "../planes/pieces";
import type { Spot } from "./coloured";

/** What the maze's own walls are like. Lengths are in the raster's pixels. */
export interface Masonry {
  corridorWidth: number;
  wallWidth: number;
  wallColour: Colour;
}

/** In corridors: a mark fits in one, while a loose corner of wall does not. */
const LARGEST = 0.95;
/** In pixels: anything thinner may be grain. */
const SMALLEST = 5;
/** The share of its box that a letter or a ring fills. */
const SPARSEST = 0.3;
/** A mark is this many times thicker than a wall, or this far off (0 to 255) in some channel: a pillar is neither. */
const THICKER = 1.6;
const OTHER_COLOUR = 110;

/** The dot, square or letter that a loose piece of ink is, if it is not a piece of wall. */
export function plainSpotOf(piece: Piece, raster: Raster, masonry: Masonry): Spot | undefined {
  const [long, short] = [spanOf(piece), Math.min(piece.right - piece.left, piece.bottom - piece.top) + 1];
  if (long > LARGEST * masonry.corridorWidth || short < Math.max(SMALLEST, long / 2)) return undefined;
  if (piece.area < SPARSEST * long * short) return undefined;
  const colour = colourAt(raster, Math.round(piece.centre[1]) * raster.width + Math.round(piece.centre[0]));
  const wall = channelsOf(masonry.wallColour);
  const isOtherColour = channelsOf(colour).some((level, channel) => Math.abs(level - wall[channel]) > OTHER_COLOUR);
  if (short < THICKER * masonry.wallWidth && !isOtherColour) return undefined;
  return { at: piece.centre, radius: long / 2, colour: 0, pixels: [] };
}
