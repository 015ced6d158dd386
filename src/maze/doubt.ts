import type { Point } from "./geometry";

/** A place that the picture leaves unclear, and that changes the answer. */
export interface Doubt {
  /** An edit at this point settles a wall, and giving this point or another settles an end. */
  about: "wall" | "start" | "goal";
  at: Point;
}
