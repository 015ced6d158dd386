import type { Point } from "../../maze/geometry";

/** The corners of the convex hull, clockwise on screen, of points that come sorted by y and then x. */
export function hullOf(points: Point[]): Point[] {
  const side = (ordered: Point[]) => {
    const corners: Point[] = [];
    for (const point of ordered) {
      while (corners.length > 1 && turnOf(corners[corners.length - 2], corners[corners.length - 1], point) <= 0)
        corners.pop();
      corners.push(point);
    }
    return corners.slice(0, -1);
  };
  return [...side(points), ...side(points.toReversed())];
}

/** How far a point lies inside a hull; negative outside. */
export function depthIn(hull: Point[], point: Point): number {
  return hull.reduce((least, a, i) => {
    const b = hull[(i + 1) % hull.length];
    return Math.min(least, turnOf(a, b, point) / Math.hypot(b[0] - a[0], b[1] - a[1]));
  }, Infinity);
}

/** A polygon's area and centre of mass. */
export function massOf(polygon: Point[]): { area: number; centre: Point } {
  let [area, x, y] = [0, 0, 0];
  polygon.forEach((a, i) => {
    const b = polygon[(i + 1) % polygon.length];
    const triangle = turnOf([0, 0], a, b) / 2;
    area += triangle;
    x += (triangle * (a[0] + b[0])) / 3;
    y += (triangle * (a[1] + b[1])) / 3;
  });
  return { area, centre: [x / area, y / area] };
}

/** A hull's area over that of the ellipse with the same moments, which a tilted camera does not change. */
export function roundnessOf(hull: Point[]): number {
  const { area, centre } = massOf(hull);
  let [xx, xy, yy] = [0, 0, 0];
  const corners = hull.map(([x, y]) => [x - centre[0], y - centre[1]]);
  corners.forEach(([x, y], i) => {
    const [u, v] = corners[(i + 1) % corners.length];
    const weight = (x * v - u * y) / (12 * area);
    xx += weight * (x * x + x * u + u * u);
    yy += weight * (y * y + y * v + v * v);
    xy += weight * (x * y + u * v + (x * v + u * y) / 2);
  });
  return area / (4 * Math.PI * Math.sqrt(xx * yy - xy * xy));
}

/** Twice the area of a triangle: positive if it runs clockwise on screen. */
function turnOf(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}
