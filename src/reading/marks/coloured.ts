import { type Colour, colourAt, lightOf, type Raster } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import { type Box, boxAround, spanOf } from "../planes/box";
import { type Piece, piecesOf } from "../planes/pieces";
import { hueGap, hueOf, standingOut } from "./tint";

/** A dot, square, arrow or word on or beside a maze. */
export interface Spot {
  at: Point;
  radius: number;
  colour: Colour;
  /** The pixels that it paints over, as indexes into its picture. They are floor, however dark. */
  pixels: number[];
}

/** Tint (0 to 255) that makes a mark of even one pixel. */
const VIVID = 80;
/** A duller patch may be a stain or a lens's fringe, unless it is this many corridors across and has some tint. */
const DULL_SPAN = 0.3;
const DULL = 25;
/** In pixels: and is larger than a block of JPEG colour noise. */
const DULL_AREA = 50;
/** It must also fill this share of the square round it. */
const DULL_FILL = 0.35;
/** In corridors: the longest mark, which is a word such as "finish". */
const LONGEST = 8;
/** In corridors: patches of one hue this close together are the letters of a word or the parts of a drawing. */
const NEAR = 0.5;
/** In degrees. */
const SAME_HUE = 40;
/** A patch with under this share of the second largest one's area is a stray dab. */
const STRAY = 0.15;
/** With more patches than this the picture is simply colourful. */
const MOST_PATCHES = 200;

interface Patch extends Box {
  hue: number;
  tint: number;
  colour: Colour;
  pixels: number[];
}

/** Finds patches in `box` of a colour that neither the floor nor the walls have. Lengths are in the raster's pixels. */
export function findColouredSpots(raster: Raster, box: Box, corridorWidth: number): Spot[] {
  const tints = raster.channels === 3 && standingOut(raster, box);
  if (!tints) return [];
  const { labels, pieces } = piecesOf(tints);

  const patchOf = (piece: Piece): Patch => {
    const found: number[] = [];
    for (let y = piece.top; y <= piece.bottom; y++)
      for (let at = y * tints.width + piece.left; at <= y * tints.width + piece.right; at++)
        if (labels.values[at] === piece.label) found.push(at);
    const inRaster = (at: number) =>
      (box.top + Math.floor(at / tints.width)) * raster.width + box.left + (at % tints.width);
    const peak = found.reduce((a, b) => (tints.values[b] > tints.values[a] ? b : a));
    const [tint, colour] = [tints.values[peak], colourAt(raster, inRaster(peak))];
    // JPEG smears colour over the walls nearby, but leaves them dark.
    const isPaint = (at: number) =>
      tints.values[at] > tint / 4 && lightOf(colourAt(raster, inRaster(at))) > lightOf(colour) / 2;
    return { ...piece, tint, colour, hue: hueOf(colour), pixels: found.filter(isPaint).map(inRaster) };
  };
  const isSolid = (patch: Patch) => patch.pixels.length >= DULL_FILL * spanOf(patch) ** 2;
  const isMarkLike = (patch: Patch) =>
    patch.tint >= VIVID ||
    (patch.tint >= DULL && isSolid(patch) && patch.pixels.length >= (DULL_SPAN * corridorWidth) ** 2 + DULL_AREA);

  const patches = pieces
    .filter((piece) => spanOf(piece) <= LONGEST * corridorWidth + 4)
    .map(patchOf)
    .filter(isMarkLike);
  if (patches.length > MOST_PATCHES) return [];
  const groups = gathered(patches, NEAR * corridorWidth + 1).sort((a, b) => b.pixels.length - a.pixels.length);
  const least = STRAY * (groups[1]?.pixels.length ?? 0);
  return groups
    .filter(({ pixels }) => pixels.length >= least)
    .map((patch) => {
      const at: Point = [box.left + (patch.left + patch.right) / 2, box.top + (patch.top + patch.bottom) / 2];
      return { at, radius: spanOf(patch) / 2, colour: patch.colour, pixels: patch.pixels };
    });
}

function gathered(patches: Patch[], reach: number): Patch[] {
  const gapBetween = (a: Box, b: Box) =>
    distance(
      [0, 0],
      [Math.max(0, a.left - b.right, b.left - a.right), Math.max(0, a.top - b.bottom, b.top - a.bottom)],
    );
  let groups: Patch[] = [];
  for (const patch of patches) {
    const kin = groups.filter((group) => gapBetween(group, patch) <= reach && hueGap(group.hue, patch.hue) < SAME_HUE);
    const all = [patch, ...kin].sort((a, b) => b.tint - a.tint);
    groups = groups.filter((group) => !kin.includes(group));
    groups.push({ ...all[0], ...boxAround(all), pixels: all.flatMap(({ pixels }) => pixels) });
  }
  return groups;
}
