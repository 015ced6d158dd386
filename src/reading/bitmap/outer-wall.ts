import { type Bitmap, bitAt, type Size } from "../../image/picture";
import type { Point } from "../../maze/geometry";
import { type Crop, cutOut, type FloorPlan } from "./floor-plan";

/** A maze seldom has more openings than this, while the floor inside a closed one is cut far more often. */
const FEW_GAPS = 4;
/** Dark walls are the rule, so light ones must leave this many times less of their rim open. */
const DARK_WALL_ODDS = 4;

/** Floor along a rim, in steps clockwise from the top left corner. */
export interface Gap {
  first: number;
  length: number;
}

/** One colour, supposing that it is the wall. */
interface Supposition {
  wallBit: number;
  box: Crop;
  gaps: Gap[];
}

/** Finds which colour is wall, and cuts the margin away. */
export function findFloorPlan(bitmap: Bitmap, swapped: boolean): FloorPlan | undefined {
  const darkBit = +(brightness(bitmap.colours[1]) < brightness(bitmap.colours[0]));
  const suppose = (wallBit: number) => {
    const box = boxAround(bitmap, wallBit);
    return box && { wallBit, box, gaps: gapsIn(bitmap, box, wallBit) };
  };
  const dark = suppose(darkBit);
  if (dark && !swapped && isPlainlyOuterWall(dark)) return cutOut(bitmap, dark.box, darkBit);
  const light = suppose(1 - darkBit);
  if (!dark || !light) return undefined;
  const { box, wallBit } = hasDarkWalls(dark, light) !== swapped ? dark : light;
  return box.width >= 3 && box.height >= 3 ? cutOut(bitmap, box, wallBit) : undefined;
}

function isPlainlyOuterWall(supposition: Supposition): boolean {
  const { box, gaps } = supposition;
  return gaps.length > 0 && openLength(supposition) <= FEW_GAPS && Math.min(box.width, box.height) >= 3;
}

function openLength({ gaps }: Supposition): number {
  return gaps.reduce((sum, gap) => sum + gap.length, 0);
}

/** The walls are the colour that better encloses its own box, unless that colour is only a margin. */
function hasDarkWalls(dark: Supposition, light: Supposition): boolean {
  if (borderRound(dark, light) > 0) return signsOfMargin(dark, light) >= 1;
  if (borderRound(light, dark) > 0) return signsOfMargin(light, dark) < 2;
  return openLength(dark) <= DARK_WALL_ODDS * openLength(light);
}

/** How many pixels of the outer colour surround the inner one, at the thinnest side. */
function borderRound({ box: inner }: Supposition, { box: outer }: Supposition): number {
  const [left, top] = [inner.left - outer.left, inner.top - outer.top];
  return Math.min(left, top, outer.width - inner.width - left, outer.height - inner.height - top);
}

/** A border could be a margin or a closed outer wall. A wall sends many branches inward, each as thick as itself. */
function signsOfMargin(inner: Supposition, outer: Supposition): number {
  const thinnestBranch = inner.gaps.reduce((least, gap) => Math.min(least, gap.length), inner.gaps[0]?.length ?? 1);
  return +(inner.gaps.length <= FEW_GAPS) + +(borderRound(inner, outer) > thinnestBranch);
}

/** The stretches of floor along the rim of a box. */
export function gapsIn(bitmap: Bitmap, box: Crop = { ...bitmap, left: 0, top: 0 }, wallBit = 0): Gap[] {
  const { bits, stride } = bitmap;
  const [across, down] = [box.width - 1, box.height - 1];
  const gaps: Gap[] = [];
  let gap: Gap | undefined;
  let { left: x, top: y } = box;
  let step = 0;
  for (const [dx, dy, length] of [
    [1, 0, across],
    [0, 1, down],
    [-1, 0, across],
    [0, -1, down],
  ]) {
    for (const end = step + length; step < end; step++, x += dx, y += dy) {
      if (((bits[y * stride + (x >> 3)] >> (~x & 7)) & 1) === wallBit) gap = undefined;
      else if (gap) gap.length++;
      else {
        gap = { first: step, length: 1 };
        gaps.push(gap);
      }
    }
  }
  // A gap in the first corner is met at both ends of the walk.
  if (gap && gaps.length > 1 && gaps[0].first === 0) gap.length += gaps.splice(0, 1)[0].length;
  return gaps;
}

/** The square so many steps clockwise along the rim from the top left corner. */
export function rimSquare({ width, height }: Size, steps: number): Point {
  const rimLength = 2 * (width + height - 2);
  const step = steps % rimLength;
  const x = Math.min(step, width - 1, rimLength - height + 1 - step);
  const y = Math.min(step - width + 1, height - 1, rimLength - step);
  return [Math.max(0, x), Math.max(0, y)];
}

function boxAround(bitmap: Bitmap, bit: number): Crop | undefined {
  const { bits, stride, width, height } = bitmap;
  const blankByte = bit ? 0 : 0xff;
  /** The first such pixel from `x` towards `end`, else `end`. */
  const seek = (y: number, x: number, end: number, step: 1 | -1) => {
    while ((end - x) * step > 0) {
      if (bits[y * stride + (x >> 3)] === blankByte) x = step > 0 ? (x | 7) + 1 : (x & ~7) - 1;
      else if (bitAt(bitmap, x, y) === bit) return x;
      else x += step;
    }
    return end;
  };
  let [left, right, top, bottom] = [width, -1, 0, height - 1];
  while (top < height && seek(top, 0, width, 1) === width) top++;
  if (top === height) return undefined;
  while (seek(bottom, 0, width, 1) === width) bottom--;
  for (let y = top; y <= bottom; y++) {
    left = seek(y, 0, left, 1);
    right = seek(y, width - 1, right, -1);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

function brightness(colour: number): number {
  return 3 * (colour >> 16) + 6 * ((colour >> 8) & 0xff) + (colour & 0xff);
}
