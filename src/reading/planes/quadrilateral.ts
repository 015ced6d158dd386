import type { Point } from "../../maze/geometry";
import type { Component } from "./components";

/** The first and the last column in each row of a component. Only these can lie on its hull. */
export function rowEndsOf({ pixels, top, bottom }: Component, width: number): [Int32Array, Int32Array] {
  const [lefts, rights] = [width, 0].map((x) => new Int32Array(bottom - top + 1).fill(x));
  for (let i = 0; i < pixels.length; i++) {
    const row = ((pixels[i] / width) | 0) - top;
    const x = pixels[i] % width;
    if (x < lefts[row]) lefts[row] = x;
    if (x > rights[row]) rights[row] = x;
  }
  return [lefts, rights];
}

/** The corners of a component's convex hull, clockwise. */
export function hullOf(component: Component, width: number): Point[] {
  const { top } = component;
  const [lefts, rights] = rowEndsOf(component, width);
  const sideOf = (xs: Int32Array, out: number) => Array.from(xs, (x, row): Point => [x + out, top + row]);
  return [...convexChain(sideOf(rights, 0.5)), ...convexChain(sideOf(lefts, -0.5).reverse())];
}

/** The smallest four-sided shape round a hull, near enough: clockwise from its top left corner. */
export function quadrilateralRound(hull: Point[]): Point[] {
  const corners = [...hull];
  // Drops the side whose neighbours, carried on until they meet, add the least.
  while (corners.length > 4) {
    const options = corners.map((from, i) => {
      const [before, to, after] = [-1, 1, 2].map((offset) => corners[(i + offset + corners.length) % corners.length]);
      const share = turnOf(from, to, after) / (turnOf(before, to, after) - turnOf(from, to, after));
      const meeting: Point = [from[0] + share * (from[0] - before[0]), from[1] + share * (from[1] - before[1])];
      return {
        i,
        meeting,
        added: share >= 0 && Number.isFinite(share) ? turnOf(from, meeting, to) : Number.POSITIVE_INFINITY,
      };
    });
    const { i, meeting } = options.reduce((a, b) => (b.added < a.added ? b : a));
    corners[i] = meeting;
    corners.splice((i + 1) % corners.length, 1);
  }
  const sums = corners.map(([x, y], i) => y + corners[(i + 1) % corners.length][1] + 1e-6 * x);
  const spans = corners.map(([x], i) => corners[(i + 1) % corners.length][0] - x);
  const first = sums.indexOf(Math.min(...sums.filter((_, i) => spans[i] > 0)));
  return [...corners.slice(first), ...corners.slice(0, first)];
}

export function areaOf(polygon: Point[]): number {
  return polygon.reduce((sum, corner, i) => sum + turnOf([0, 0], corner, polygon[(i + 1) % polygon.length]) / 2, 0);
}

/** The perspective that takes the unit square to these corners. */
export function homographyTo([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Point[]): (u: number, v: number) => Point {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / determinant;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / determinant;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return [
      ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / depth,
      ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / depth,
    ];
  };
}

function convexChain(points: Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of points) {
    while (chain.length > 1 && turnOf(chain[chain.length - 2], chain[chain.length - 1], point) <= 0) chain.pop();
    chain.push(point);
  }
  return chain;
}

/** Twice the area of a triangle: positive if it runs clockwise on screen. */
function turnOf(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}
