import type { Lattice } from "../lattice/lattice";
import type { Patch } from "./patch";
import { type Luminance, type Ray, sample } from "./patch";

/** In cells: a wall lies within this of a grid line that has been found. */
export const ON_LINE = 0.14;
/** How far a cut reaches to each side, in cells: just past the middle of the corridor. */
const REACH = 0.55;
/** The widest step between samples, in cells, and the finest that still learns something, in pixels. */
const STEP = { widest: 0.095, finestPixels: 0.7 };
/** Between the lines of a detailed cut, in cells. */
const SPACING = 0.06;

/** In cells: half the way from an edge's middle to the walls at its ends. A cut there is clear of those, and of pen. */
export function quarterOf(thickness: number): number {
  return (1 - thickness) / 4;
}

/**
 * Cuts across a grid line and measures the darkest stroke near it. The answers are fields, good until the next cut,
 * because a poster takes over a hundred thousand cuts. Lengths are in cells, and tones in levels of light.
 */
export class Probe {
  /** The light in the stroke. */
  darkest = 0;
  /** The light on the stroke's lighter side. */
  floor = 0;
  /** How much darker the stroke is than both of its sides. */
  depth = 0;
  /** Where the stroke begins and ends, from the line. */
  from = Number.NaN;
  to = Number.NaN;

  private readonly luminance: Luminance;
  private readonly detail: number;
  /** Samples to each side of the middle one, and the number of them in which a stroke is looked for. */
  private readonly middle: number;
  private readonly slack: number;
  private readonly step: number;
  private readonly lights: Uint8Array;
  private readonly ray: Ray = { x: Number.NaN, y: Number.NaN, dx: Number.NaN, dy: Number.NaN };

  /** It finds strokes within `slack` of the line. More `detail` takes finer steps, along that many lines side by side. */
  constructor({ luminance, thickness, pitch }: Patch, slack: number, detail = 1) {
    const step = Math.min(STEP.widest, Math.max(thickness / 2, STEP.finestPixels / pitch)) / detail;
    this.luminance = luminance;
    this.detail = detail;
    this.middle = Math.ceil(REACH / step);
    this.step = REACH / this.middle;
    this.slack = Math.floor(slack / this.step);
    this.lights = new Uint8Array(2 * this.middle + 1);
  }

  /** Cuts across an edge, this share of the way along it. */
  cutEdge({ columns, xs, ys }: Lattice, edge: number, along: number): void {
    const post = edge >> 1;
    const end = post + (edge & 1 ? columns + 1 : 1);
    // The far border has no post beyond it, so it takes the step from the one before.
    const step = edge & 1 ? 1 : columns + 1;
    const isLast = edge & 1 ? post % (columns + 1) === columns : post + step >= xs.length;
    const beside = isLast ? post - step : post;
    const x = xs[post] + along * (xs[end] - xs[post]);
    const y = ys[post] + along * (ys[end] - ys[post]);
    this.cut(x, y, xs[beside + step] - xs[beside], ys[beside + step] - ys[beside]);
  }

  /** Cuts through `x, y` along `acrossX, acrossY`, which is one cell long. */
  cut(x: number, y: number, acrossX: number, acrossY: number): void {
    const { ray } = this;
    ray.x = x - REACH * acrossX;
    ray.y = y - REACH * acrossY;
    ray.dx = this.step * acrossX;
    ray.dy = this.step * acrossY;
    if (this.detail > 1) this.sampleBand(-SPACING * acrossY, SPACING * acrossX);
    else sample(this.luminance, ray, this.lights);
    this.measure();
  }

  /** Evens out the grain over lines side by side. */
  private sampleBand(asideX: number, asideY: number): void {
    const { ray, lights, detail } = this;
    const sums = new Array<number>(lights.length).fill(0);
    ray.x -= (asideX * (detail - 1)) / 2;
    ray.y -= (asideY * (detail - 1)) / 2;
    for (let line = 0; line < detail; line++, ray.x += asideX, ray.y += asideY) {
      sample(this.luminance, ray, lights);
      for (let i = 0; i < lights.length; i++) sums[i] += lights[i];
    }
    for (let i = 0; i < lights.length; i++) lights[i] = sums[i] / detail;
  }

  private measure(): void {
    const { lights, middle, step } = this;
    const last = 2 * middle;
    let core = middle;
    for (let i = 1; i <= this.slack; i++) {
      if (lights[middle - i] < lights[core]) core = middle - i;
      if (lights[middle + i] < lights[core]) core = middle + i;
    }
    let before = 0;
    let after = 0;
    for (let i = 0; i <= core; i++) before = Math.max(before, lights[i]);
    for (let i = core; i <= last; i++) after = Math.max(after, lights[i]);
    this.darkest = lights[core];
    this.floor = Math.max(before, after);
    this.depth = Math.min(before, after) - this.darkest;

    // The stroke ends where the light is half way back to the floor's.
    const half = (this.darkest + this.floor + 1) * 0.5;
    let first = core;
    let final = core;
    while (first > 0 && lights[first - 1] < half) first--;
    while (final < last && lights[final + 1] < half) final++;
    const lead = first > 0 ? (half - lights[first]) / (lights[first - 1] - lights[first]) : 0;
    const trail = final < last ? (half - lights[final]) / (lights[final + 1] - lights[final]) : 0;
    this.from = (first - lead - middle) * step;
    this.to = (final + trail - middle) * step;
  }
}
