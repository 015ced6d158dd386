import type { Plane } from "../planes/plane";

/** A stretch of floor along a row or column, between the pieces of ink with these labels. */
export interface Gap {
  from: number;
  to: number;
  length: number;
  /** The pixel of `to` that ends it. */
  end: number;
}

/** The gaps along every `spacing`th row and column: a quick sample of what faces what, and from how far. */
export function gapsOf({ width, height, values }: Plane<Int32Array>, spacing: number): Gap[] {
  const gaps: Gap[] = [];
  const scan = (first: number, stride: number, count: number) => {
    for (let i = 0, from = 0, length = 0; i < count; i++) {
      const end = first + i * stride;
      const to = values[end];
      if (!to) length++;
      else {
        if (from && length) gaps.push({ from, to, length, end });
        from = to;
        length = 0;
      }
    }
  };
  for (let y = 0; y < height; y += spacing) scan(y * width, 1, width);
  for (let x = 0; x < width; x += spacing) scan(x, width, height);
  return gaps;
}

/**
 * The length with this share of the total weight below it, given how often each length occurs. Lengths weigh by their
 * root, so that neither many pinholes nor a few rooms decide.
 */
export function usualLength(counts: Int32Array, share: number): number | undefined {
  const weights = Array.from(counts, (count, length) => count * Math.sqrt(length));
  let remaining = share * weights.reduce((a, b) => a + b, 0);
  for (const [length, weight] of weights.entries()) {
    remaining -= weight;
    if (remaining < 0) return length;
  }
  return undefined;
}
