import { type Clearance, isMidway, STEP, widthAt } from "./clearance";
import { usualLength } from "./gaps";

/** What a pixel of the plan has become. Wall, and floor that was thinned away, are 0. */
export const Pixel = { Line: 1, Outside: 3 } as const;

/** The floor thinned to lines along the middle of its corridors, joined just as the floor is. */
export interface Skeleton {
  pixels: Uint8Array;
  lines: Int32Array;
  /** In pixels of the plan. */
  corridorWidth: number;
}

/** In corridors: floor this wide that reaches the plan's edge is outside the maze, so no opening can be wider. */
const OUTSIDE_WIDTH = 3;

/** By the ring of eight neighbours, clockwise from east: whether taking the middle pixel parts nothing and opens no hole. */
const IS_SPARE = Uint8Array.from({ length: 256 }, (_, ring) => {
  const has = (i: number) => (ring >> (i % 8)) & 1;
  return +([0, 2, 4, 6].filter((i) => has(i) && !(has(i + 1) && has(i + 2))).length === 1);
});
const SIDES = 0b01010101;

export function skeletonOf(clearance: Clearance, margin: number): Skeleton {
  const { width, height, values } = clearance;
  const limit = STEP * (margin - 2);
  const pixels = new Uint8Array(values.length);
  const midway = new Uint8Array(values.length);
  const counts = new Int32Array(limit);
  for (let at = 0; at < values.length; at++) {
    if (!values[at]) continue;
    pixels[at] = Pixel.Line;
    if (at < width || at >= (height - 1) * width || !isMidway(clearance, at)) continue;
    midway[at] = 1;
    if (values[at] < limit) counts[values[at]]++;
  }
  const corridorWidth = widthAt(usualLength(counts, 0.5) ?? STEP);
  floodOutside(clearance, pixels, Math.min(limit, (STEP * OUTSIDE_WIDTH * corridorWidth) / 2));

  const ring = [1, width + 1, width, width - 1, -1, -width - 1, -width, -width + 1];
  const ringOf = (at: number) => {
    let bits = 0;
    for (let i = 0; i < 8; i++) bits |= (pixels[at + ring[i]] & 1) << i;
    return bits;
  };
  const waiting = new Uint8Array(values.length);
  const stack: number[] = [];
  /** Takes spare pixels in order. One that must stay for now waits, and is tried again when a neighbour goes. */
  const thin = (order: Int32Array, mayGo: (at: number, ring: number) => boolean) => {
    for (let i = 0; i < order.length; i++) {
      for (let at: number | undefined = order[i]; at !== undefined; at = stack.pop()) {
        const bits = ringOf(at);
        if (!IS_SPARE[bits] || !mayGo(at, bits)) waiting[at] = 1;
        else {
          pixels[at] = 0;
          for (let k = 0; k < 8; k++) {
            if (!waiting[at + ring[k]]) continue;
            waiting[at + ring[k]] = 0;
            stack.push(at + ring[k]);
          }
        }
      }
    }
    waiting.fill(0);
    return order.filter((at) => pixels[at]);
  };
  const ridges = thin(nearestWallFirst(values, pixels), (at) => !midway[at]);
  const lines = thin(ridges, (_, bits) => (bits & SIDES & ((bits & SIDES) - 1)) !== 0);
  return { pixels, lines, corridorWidth };
}

function floodOutside({ values, width }: Clearance, pixels: Uint8Array, least: number): void {
  const stack = [0];
  const visit = (at: number) => {
    if (pixels[at] !== Pixel.Line || values[at] < least) return;
    pixels[at] = Pixel.Outside;
    stack.push(at);
  };
  for (let at = stack.pop(); at !== undefined; at = stack.pop()) {
    if (at > 0) visit(at - 1);
    if (at >= width) visit(at - width);
    if (at + 1 < values.length) visit(at + 1);
    if (at + width < values.length) visit(at + width);
  }
}

/** A counting sort of the floor inside the maze. */
function nearestWallFirst(clearances: Uint16Array, pixels: Uint8Array): Int32Array {
  const starts = new Int32Array(0x4002);
  for (let at = 0; at < pixels.length; at++) if (pixels[at] === Pixel.Line) starts[clearances[at] + 1]++;
  for (let i = 1; i < starts.length; i++) starts[i] += starts[i - 1];
  const order = new Int32Array(starts[starts.length - 1]);
  for (let at = 0; at < pixels.length; at++) if (pixels[at] === Pixel.Line) order[starts[clearances[at]]++] = at;
  return order;
}
