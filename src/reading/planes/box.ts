import type { Size } from "../../image/picture";

/** A rectangle of pixels, its last column and row included. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The longer side. */
export function spanOf({ left, top, right, bottom }: Box): number {
  return Math.max(right - left, bottom - top) + 1;
}

export function perimeterOf({ left, top, right, bottom }: Box): number {
  return 2 * (right - left + bottom - top + 2);
}

export function boxAround(boxes: Box[]): Box {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function clipped({ left, top, right, bottom }: Box, { width, height }: Size): Box {
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(width - 1, right),
    bottom: Math.min(height - 1, bottom),
  };
}

export function encloses(outer: Box, inner: Box): boolean {
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;
}

export function touchesEdge({ left, top, right, bottom }: Box, { width, height }: Size): boolean {
  return left === 0 || top === 0 || right === width - 1 || bottom === height - 1;
}
