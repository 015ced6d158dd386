import type { Point } from "./geometry";

/** A user's correction to the walls, in the picture's own pixels. */
export interface Edit {
  /** A brush stroke, or one point for a click. On a grid, each point means the wall nearest to it. */
  points: Point[];
  radius: number;
  make: "wall" | "floor" | "opposite";
}
