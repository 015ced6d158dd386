import { type Bitmap, bitAt, type Size } from "../../image/picture";
import type { Point } from "../../maze/geometry";
import type { Crop } from "./wall-mask";

/** Floor along a rim, in steps clockwise from the top left corner. */
interface RimRun {
  first: number;
  length: number;
}

/** The stretches of floor along the rim. */
export function gapsIn(bitmap: Bitmap): RimRun[] {
  const { bits, stride } = bitmap;
  const [across, down] = [bitmap.width - 1, bitmap.height - 1];
  const gaps: RimRun[] = [];
  let gap: RimRun | undefined;
  let [x, y, step] = [0, 0, 0];
  for (const [dx, dy, length] of [
    [1, 0, across],
    [0, 1, down],
    [-1, 0, across],
    [0, -1, down],
  ]) {
    for (const end = step + length; step < end; step++, x += dx, y += dy) {
      if (((bits[y * stride + (x >> 3)] >> (~x & 7)) & 1) === 0) gap = undefined;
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

/** The box round every pixel of one colour. */
export function boxAround(bitmap: Bitmap, bit: number): Crop | undefined {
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

/** Whether the top and left are walled and the right and bottom are not, as when a map ends before its last wall. */
export function isCutOff(bitmap: Bitmap): boolean {
  const { width, height } = bitmap;
  const floorIn = (length: number, bitOf: (i: number) => number) =>
    Array.from({ length }, (_, i) => bitOf(i)).filter(Boolean).length / length;
  const [top, bottom] = [0, height - 1].map((y) => floorIn(width, (x) => bitAt(bitmap, x, y)));
  const [left, right] = [0, width - 1].map((x) => floorIn(height, (y) => bitAt(bitmap, x, y)));
  return top + left === 0 && Math.min(bottom, right) > 0.5 && gapsIn(bitmap).length > 2;
}
