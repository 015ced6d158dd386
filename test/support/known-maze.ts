import { bitmapMaze, plainDistances, pngOf } from "./bitmaps";

/** A seeded PNG with loops, and what a plain search says of it. */
export function knownMaze(seed = 1) {
  const { bitmap, start, goal } = bitmapMaze("braid", 30, 20, seed);
  return { bitmap, start, goal, png: pngOf(bitmap), steps: plainDistances(bitmap, start).get(`${goal}`) };
}
