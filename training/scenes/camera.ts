// Where each point of a plan falls in the picture.
import type { Point } from "../../src/maze/geometry";
import { type Box, boxOf, outlineOf } from "./brush";
import type { Random } from "./random";
import { range } from "./tilings";

export interface Camera {
  width: number;
  height: number;
  /** Perspective and wobble, still in pitches. */
  bend(point: Point): Point;
  isWavy: boolean;
  /** From there to pixels, as a canvas takes it. It also turns and squashes the strokes. */
  matrix: [number, number, number, number, number, number];
}

export interface Pose {
  /** In pixels. */
  pitch: number;
  /** A cell's height over its width. */
  stretch: number;
  /** In radians. */
  turn: number;
  /** How much nearer one side is than the middle, as a share. */
  tilt: number;
  /** In pitches: how far lines stray. */
  wobble: number;
  /** How much wider or narrower than usual a row or a column may be, as a share. */
  unevenness: number;
}

/** Frames a box of the plan. */
export function aim({ pitch, stretch, turn, tilt, wobble, unevenness }: Pose, view: Box, random: Random): Camera {
  const [midX, midY] = [(view.left + view.right) / 2, (view.top + view.bottom) / 2];
  const lean = [random.around(tilt) / (view.right - midX), random.around(tilt) / (view.bottom - midY)];
  const waves = range(wobble ? 6 : 0).map((i) => {
    const length = random.scale(2.5, 14);
    const [angle, phase] = [random.between(0, 7), random.between(0, 7)];
    const rate = (2 * Math.PI) / length;
    return { axis: i % 2, x: rate * Math.cos(angle), y: rate * Math.sin(angle), phase, height: (wobble * length) / 8 };
  });
  const swells = range(unevenness ? 2 : 0).map((axis) => ({
    axis,
    rate: random.between(1, 2.6),
    phase: random.between(0, 7),
  }));
  const bend = ([x, y]: Point): Point => {
    const at: Point = [x - midX, y - midY];
    for (const { axis, rate, phase } of swells) at[axis] += (unevenness / rate) * Math.sin(rate * at[axis] + phase);
    for (const wave of waves) at[wave.axis] += wave.height * Math.sin(wave.x * x + wave.y * y + wave.phase);
    const depth = Math.max(0.3, 1 + lean[0] * at[0] + lean[1] * at[1]);
    return [at[0] / depth, at[1] / depth];
  };
  const [cos, sin] = [pitch * Math.cos(turn), pitch * Math.sin(turn)];
  const linear = [cos, stretch * sin, -sin, stretch * cos] as const;
  const unshifted = { bend, matrix: [...linear, 0, 0] as Camera["matrix"] };
  const { left, top, right, bottom } = boxOf(outlineOf(view).map((corner) => project(unshifted, corner)));
  const [width, height] = [right - left, bottom - top].map((length) => Math.max(4, Math.round(length)));
  return { width, height, bend, isWavy: wobble > 0, matrix: [...linear, -left, -top] };
}

/** In pixels from the picture's corner. */
export function project({ bend, matrix: [a, b, c, d, e, f] }: Pick<Camera, "bend" | "matrix">, point: Point): Point {
  const [x, y] = bend(point);
  return [a * x + c * y + e, b * x + d * y + f];
}
