import type { Point } from "../../maze/geometry";
import type { Plane } from "./plane";

/** Union and find. */
export class DisjointSets {
  /** A member's parent plus one, or for a root its other members negated, so that new memory is a set of singles. */
  private readonly links: Int32Array;

  constructor(count: number) {
    this.links = new Int32Array(count);
  }

  rootOf(member: number): number {
    let root = member;
    while (this.links[root] > 0) root = this.links[root] - 1;
    return root;
  }

  sizeOf(member: number): number {
    return 1 - this.links[this.rootOf(member)];
  }

  /** Gives whether they were apart. */
  join(a: number, b: number): boolean {
    const { links } = this;
    const first = this.rootOf(a);
    const second = this.rootOf(b);
    if (first === second) return false;
    const larger = links[first] <= links[second] ? first : second;
    const smaller = first + second - larger;
    links[larger] += links[smaller] - 1;
    links[smaller] = larger + 1;
    return true;
  }
}

/** A connected component: pixels that share sides. */
export interface Component {
  /** Indexes into the plane. */
  pixels: Int32Array;
  /** Its bounding box, the last column and row included. */
  left: number;
  top: number;
  right: number;
  bottom: number;
  centre: Point;
}

/** The components of the pixels that pass a test, largest first. */
export function componentsOf({ width, height }: Omit<Plane, "values">, isIn: (pixel: number) => boolean): Component[] {
  const waiting = new Uint8Array(width * height);
  for (let pixel = 0; pixel < waiting.length; pixel++) waiting[pixel] = +isIn(pixel);
  const queue = new Int32Array(waiting.length);
  let tail = 0;
  const take = (pixel: number) => {
    if (!waiting[pixel]) return;
    waiting[pixel] = 0;
    queue[tail++] = pixel;
  };
  const components: Component[] = [];
  for (let seed = waiting.indexOf(1); seed >= 0; seed = waiting.indexOf(1, seed)) {
    const first = tail;
    let [left, top, right, bottom, sumX, sumY] = [width, height, 0, 0, 0, 0];
    take(seed);
    for (let head = first; head < tail; head++) {
      const pixel = queue[head];
      const y = (pixel / width) | 0;
      const x = pixel - y * width;
      if (x > 0) take(pixel - 1);
      if (x + 1 < width) take(pixel + 1);
      if (y > 0) take(pixel - width);
      if (y + 1 < height) take(pixel + width);
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      sumX += x;
      sumY += y;
    }
    const pixels = queue.subarray(first, tail);
    components.push({ pixels, left, top, right, bottom, centre: [sumX / pixels.length, sumY / pixels.length] });
  }
  return components.sort((a, b) => b.pixels.length - a.pixels.length);
}
