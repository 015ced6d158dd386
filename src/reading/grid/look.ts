/** What an edge looks like, in rising order of how surely it is a wall. */
export const Look = {
  Open: 0,
  /** Covered by ink that does not have a wall's shape. */
  Smudge: 1,
  /** Scraps of a thin line. */
  Trace: 2,
  /** A wall, but faint, broken or half hidden by a blot. */
  Marred: 3,
  Wall: 4,
} as const;

/** As shares of the local contrast: anything fainter than the first is paper grain, and from the second it is ink. */
export const GRAIN = 0.2;
export const INK = 0.35;

export function isUnclear(look: number): boolean {
  return look !== Look.Open && look !== Look.Wall;
}
