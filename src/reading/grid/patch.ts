import type { Point } from "../../maze/geometry";
import type { View } from "./measure/view";

/** A small piece of a picture that is ruled like a grid. */
export interface Patch {
  view: View;
  /** Where two grid lines cross, and the steps from there to the next crossings. */
  origin: Point;
  east: Point;
  south: Point;
  /** The side of a cell, in pixels. */
  pitch: number;
  /** Of a wall, in cells. */
  thickness: number;
  /** Between wall and floor, in levels of light. */
  contrast: number;
}
