import type { Line, Point } from "../maze/geometry";
import type { View } from "./view";

/** Inks one pixel of a view, wholly or in part. */
export type Plot = (x: number, y: number, coverage: number) => void;

/** Draws a smooth line with round joints, `width` pixels of the view wide. */
export function strokeRound(line: Line, width: number, view: View, plot: Plot): void {
  const { left, top, scale } = view;
  const reach = width / 2 + 0.5;
  const viewX = (at: number) => (line[at] + 0.5 - left) * scale - 0.5;
  const viewY = (at: number) => (line[at + 1] + 0.5 - top) * scale - 0.5;
  for (let to = Math.min(2, line.length - 2); to < line.length; to += 2) {
    const from = Math.max(0, to - 2);
    const [x0, y0] = [viewX(from), viewY(from)];
    const [dx, dy] = [viewX(to) - x0, viewY(to) - y0];
    const perLengthSquared = 1 / (dx * dx + dy * dy || 1);
    const firstX = Math.max(0, Math.ceil(x0 + Math.min(0, dx) - reach));
    const lastX = Math.min(view.width - 1, Math.floor(x0 + Math.max(0, dx) + reach));
    const lastY = Math.min(view.height - 1, Math.floor(y0 + Math.max(0, dy) + reach));
    for (let y = Math.max(0, Math.ceil(y0 + Math.min(0, dy) - reach)); y <= lastY; y++) {
      for (let x = firstX; x <= lastX; x++) {
        const along = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) * perLengthSquared));
        const [offX, offY] = [x - x0 - along * dx, y - y0 - along * dy];
        const coverage = reach - Math.sqrt(offX * offX + offY * offY);
        if (coverage > 0) plot(x, y, Math.min(1, coverage));
      }
    }
  }
}

/** Cuts a line into dashes. A dash that turns a corner comes as two. */
export function* dashesOf(line: Line, [dash, gap]: number[]): Generator<Line> {
  const period = dash + gap;
  for (let at = 2, travelled = 0; at < line.length; at += 2) {
    const [x, y] = [line[at - 2], line[at - 1]];
    const [dx, dy] = [line[at] - x, line[at + 1] - y];
    const length = Math.hypot(dx, dy);
    for (let from = -(travelled % period); from < length; from += period) {
      const [a, b] = [Math.max(0, from) / length, Math.min(length, from + dash) / length];
      if (b > a) yield Float32Array.of(x + a * dx, y + a * dy, x + b * dx, y + b * dy);
    }
    travelled += length;
  }
}

/** Gives a function that fills one picture pixel, and never less than `least` view pixels across. */
export function pixelPen(least: number, view: View, plot: Plot): (x: number, y: number) => void {
  const { left, top, scale, width, height } = view;
  const size = Math.max(least, scale);
  const inset = (scale - size) / 2 - 0.5;
  return (pixelX, pixelY) => {
    const fromX = (pixelX - left) * scale + inset;
    const fromY = (pixelY - top) * scale + inset;
    if (fromX >= width || fromY >= height || fromX < -size || fromY < -size) return;
    const endX = Math.min(width, fromX + size);
    const endY = Math.min(height, fromY + size);
    for (let y = Math.max(0, Math.ceil(fromY)); y < endY; y++) {
      for (let x = Math.max(0, Math.ceil(fromX)); x < endX; x++) plot(x, y, 1);
    }
  };
}

const CIRCLE_SIDES = 48;

export function circle([x, y]: Point, radius: number): Line {
  const line = new Float32Array(2 * CIRCLE_SIDES + 2);
  for (let corner = 0; corner <= CIRCLE_SIDES; corner++) {
    const angle = (2 * Math.PI * corner) / CIRCLE_SIDES;
    line.set([x + radius * Math.cos(angle), y + radius * Math.sin(angle)], 2 * corner);
  }
  return line;
}
