import { type Bitmap, bitAt, type Size } from "../../image/picture";
import type { Point } from "../../maze/geometry";
import { type Box, cutOut, type FloorPlan } from "./floor-plan";

/** Finds which colour is wall and cuts the margin away. Walls are the colour that better encloses its own box. */
export function findFloorPlan(bitmap: Bitmap, swapped: boolean): FloorPlan | undefined {
  const darkBit = +(brightness(bitmap.colours[1]) < brightness(bitmap.colours[0]));
  const candidates = [darkBit, 1 - darkBit].flatMap((wallBit) => {
    const box = boxAround(bitmap, wallBit);
    return box ? [{ wallBit, box, leak: openShareOfRim(bitmap, box, wallBit) }] : [];
  });
  if (candidates.length < 2) return undefined;
  const { box, wallBit } = candidates.sort((a, b) => a.leak - b.leak)[+swapped];
  return box.width >= 3 && box.height >= 3 ? cutOut(bitmap, box, wallBit) : undefined;
}

/** The stretches of floor along the plan's rim, each as its squares. */
export function gapsIn(plan: FloorPlan): Point[][] {
  const gaps: Point[][] = [];
  let wasOpen = false;
  walkRim(plan, (x, y) => {
    const isOpen = bitAt(plan, x, y) === 1;
    if (isOpen && !wasOpen) gaps.push([]);
    if (isOpen) gaps[gaps.length - 1].push([x, y]);
    wasOpen = isOpen;
  });
  // A gap in the first corner is met at both ends of the walk.
  if (wasOpen && gaps.length > 1 && bitAt(plan, 0, 0)) gaps[0] = gaps.splice(-1)[0].concat(gaps[0]);
  return gaps;
}

function walkRim({ width, height }: Size, visit: (x: number, y: number) => void): void {
  for (let x = 0; x < width - 1; x++) visit(x, 0);
  for (let y = 0; y < height - 1; y++) visit(width - 1, y);
  for (let x = width - 1; x > 0; x--) visit(x, height - 1);
  for (let y = height - 1; y > 0; y--) visit(0, y);
}

function openShareOfRim(bitmap: Bitmap, box: Box, wallBit: number): number {
  let open = 0;
  walkRim(box, (x, y) => {
    open += bitAt(bitmap, box.left + x, box.top + y) ^ wallBit;
  });
  return open / (box.width + box.height);
}

function boxAround(bitmap: Bitmap, bit: number): Box | undefined {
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
