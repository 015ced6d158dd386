import type { Size } from "../../image/picture";
import type { Point } from "../../maze/geometry";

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

/** A breadth-first flood over the pixels that pass a test. It takes each only once. */
export class Flood {
  /** The pixels in the order taken. */
  private readonly taken: Int32Array;
  private count = 0;
  readonly waiting: Uint8Array;
  private readonly steps: Int32Array;

  /** With `corners`, pixels that touch at a corner are neighbours too. */
  constructor(
    private readonly size: Size,
    isIn: (pixel: number) => boolean,
    corners = false,
  ) {
    const waiting = new Uint8Array(size.width * size.height);
    for (let pixel = 0; pixel < waiting.length; pixel++) waiting[pixel] = +isIn(pixel);
    this.waiting = waiting;
    this.taken = new Int32Array(waiting.length);
    this.steps = Int32Array.from([-1, 0, 1, 0, 0, -1, 0, 1, ...(corners ? [-1, -1, 1, -1, -1, 1, 1, 1] : [])]);
  }

  /** Gives the pixels reached. Each takes the label of the one that it was reached from. */
  spreadFrom(seeds: Iterable<number>, labels?: Int32Array): Int32Array {
    const { waiting, taken, steps } = this;
    const { width } = this.size;
    const first = this.count;
    let tail = first;
    for (const seed of seeds) {
      waiting[seed] = 0;
      taken[tail++] = seed;
    }
    for (let head = first; head < tail; head++) {
      const pixel = taken[head];
      const x = pixel % width;
      for (let i = 0; i < steps.length; i += 2) {
        const next = pixel + steps[i] + width * steps[i + 1];
        if (next < 0 || next >= waiting.length || !waiting[next] || x + steps[i] < 0 || x + steps[i] === width)
          continue;
        waiting[next] = 0;
        taken[tail++] = next;
        if (labels) labels[next] = labels[pixel];
      }
    }
    this.count = tail;
    return taken.subarray(first, tail);
  }
}

/** The components of the pixels that pass a test, largest first. */
export function componentsOf(size: Size, isIn: (pixel: number) => boolean, corners = false): Component[] {
  const flood = new Flood(size, isIn, corners);
  const components: Component[] = [];
  for (let seed = flood.waiting.indexOf(1); seed >= 0; seed = flood.waiting.indexOf(1, seed))
    components.push(componentOf(flood.spreadFrom([seed]), size));
  return components.sort((a, b) => b.pixels.length - a.pixels.length);
}

function componentOf(pixels: Int32Array, { width, height }: Size): Component {
  let [left, top, right, bottom, sumX, sumY] = [width, height, 0, 0, 0, 0];
  for (let i = 0; i < pixels.length; i++) {
    const y = (pixels[i] / width) | 0;
    const x = pixels[i] - y * width;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    sumX += x;
    sumY += y;
  }
  return { pixels, left, top, right, bottom, centre: [sumX / pixels.length, sumY / pixels.length] };
}
