import type { Point } from "./geometry";

/** A user's correction to the walls, in the picture's own pixels. */
export interface Edit {
  /** A brush stroke, or one point for a click. On a grid, each point means the wall nearest to it. */
  points: Point[];
  radius: number;
  make: "wall" | "floor" | "opposite";
}

/** Where an edit's ring goes. */
export function middleOf({ points }: Edit): Point {
  return points[points.length >> 1];
}

/** A place that the picture leaves unclear, and that changes the answer. */
export interface Doubt {
  /** An edit at this point settles a wall, and giving this point or another settles an end. */
  about: "wall" | "start" | "goal";
  at: Point;
}
