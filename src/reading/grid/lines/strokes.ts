import { quantile } from "../../planes/ranks";
import type { Patch } from "../patch";
import type { Probe } from "../probe";

/** How far from where it was expected a wall is looked for, in cells. Pen runs further out, in mid-corridor. */
export const SEARCH = 0.3;
/**
 * The faintest stroke that counts, as a share of the patch's contrast. Glare and shade dim a long line's walls. A short
 * line lies in the patch's own light, and has too few walls to outvote pen.
 */
const FAINTEST = { long: 0.25, short: 0.55 };
/** In posts. */
const SHORT_LINE = 16;
/** A stroke this much wider than the others in its row, in cells, has a blot on it that would pull the line aside. */
const BLOTTED = 0.14;
/** A maze's wall has company: so many strokes, itself included, within so many posts. A logo's rim has not. */
const COMPANY = { strokes: 5, posts: 4 };

/** What a row of cuts found, one for each post of a line. Lengths are in cells, and NaN stands for no wall. */
export class Strokes {
  readonly offsets: number[];
  readonly widths: number[];
  private readonly faintest: number;

  constructor(count: number, { contrast }: Patch) {
    this.faintest = contrast * (count < SHORT_LINE ? FAINTEST.short : FAINTEST.long);
    this.offsets = new Array(count).fill(Number.NaN);
    this.widths = this.offsets.slice();
  }

  note(i: number, { depth, from, to }: Probe): void {
    if (depth < this.faintest) return;
    this.offsets[i] = (from + to) / 2;
    this.widths[i] = to - from;
  }

  /** Makes the offsets relative to `centre`, and drops blots and what lies beyond `limit`. */
  keepNear(centre: number, limit: number): void {
    const { offsets, widths } = this;
    const widest = quantile(widths, 0.5) + BLOTTED;
    for (let i = 0; i < offsets.length; i++) {
      offsets[i] -= centre;
      if (Math.abs(offsets[i]) > limit || widths[i] > widest) offsets[i] = Number.NaN;
    }
  }

  count(from: number, to: number): number {
    let count = 0;
    for (let i = Math.max(0, from); i < to && i < this.offsets.length; i++)
      count += Number.isNaN(this.offsets[i]) ? 0 : 1;
    return count;
  }
}

/** The posts with few strokes round them, as in a room. Those near an end are spared: half their company is cut off. */
export function lonelyPosts(walls: Strokes, rungs: Strokes): number[] {
  const { strokes, posts } = COMPANY;
  const lonely = [];
  for (let i = posts; i < rungs.offsets.length - posts; i++)
    if (walls.count(i - posts, i + posts + 1) + rungs.count(i - posts, i + posts + 1) < strokes) lonely.push(i);
  return lonely;
}
