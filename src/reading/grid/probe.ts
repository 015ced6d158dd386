import type { Lattice } from "./lattice";
import type { Patch } from "./patch";
import { lightAt, type View } from "./view";

/** How far a cut reaches to each side, in cells: just past the middle of the corridor. */
const REACH = 0.55;
/** The widest step between samples, in cells, and the narrowest that still learns something, in pixels. */
const [WIDEST_STEP, FINEST_PIXELS] = [0.095, 0.7];
/** Between the lines of a detailed cut, in cells. */
const SPACING = 0.06;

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
  from = 0.5;
  to = 0.5;

  private readonly view: View;
  private readonly step: number;
  private readonly middle: number;
  private readonly lights: Uint8Array;

  /** With more `detail` a cut takes finer steps, and evens out grain over that many lines side by side. */
  constructor(
    { view, thickness, east }: Patch,
    private readonly detail = 1,
  ) {
    const step = Math.min(WIDEST_STEP, Math.max(thickness / 2, FINEST_PIXELS / Math.hypot(...east))) / detail;
    this.view = view;
    this.middle = Math.ceil(REACH / step);
    this.step = REACH / this.middle;
    this.lights = new Uint8Array(2 * this.middle + 1);
  }

  /** Cuts across an edge, this share of the way along it. */
  cutEdge({ columns, xs, ys }: Lattice, edge: number, along: number, slack: number): void {
    const post = edge >> 1;
    const end = post + (edge & 1 ? columns + 1 : 1);
    // The far border has no post beyond it, so it takes the step to the one before.
    const step = edge & 1 ? 1 : columns + 1;
    const isLast = edge & 1 ? post % (columns + 1) === columns : post + step >= xs.length;
    const beside = isLast ? post - step : post + step;
    const x = xs[post] + along * (xs[end] - xs[post]);
    const y = ys[post] + along * (ys[end] - ys[post]);
    this.cut(x, y, xs[beside] - xs[post], ys[beside] - ys[post], slack);
  }

  /** Cuts through `x, y` along `acrossX, acrossY`, which is one cell long, for a stroke within `slack` of that point. */
  cut(x: number, y: number, acrossX: number, acrossY: number, slack: number): void {
    const { view, lights, middle, step, detail } = this;
    const last = 2 * middle;
    for (let i = 0; i <= last; i++) {
      const offset = (i - middle) * step;
      let sum = 0;
      for (let k = 0; k < detail; k++) {
        const aside = (k - (detail - 1) / 2) * SPACING;
        sum += lightAt(view, x + offset * acrossX - aside * acrossY, y + offset * acrossY + aside * acrossX);
      }
      lights[i] = sum / detail;
    }

    let core = middle;
    for (let i = 1; i * step <= slack; i++) {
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
    const half = (this.darkest + this.floor + 1) / 2;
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
