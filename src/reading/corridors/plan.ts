import type { Point } from "../../maze/geometry";
import type { Spot } from "../marks/coloured";
import type { Plane } from "../planes/plane";

/** The maze alone, with a margin of bare floor, at a scale that suits its corridors. Lengths are in its own pixels. */
export interface Plan {
  ink: Plane;
  /** Where its top left corner lies on the picture, and how many of the picture's pixels each of its own spans. */
  corner: Point;
  scale: number;
  margin: number;
  wallWidth: number;
  hull: Point[];
  /** The share of the maze that is neither plainly floor nor plainly wall. */
  murk: number;
  /** Whether the picture's edge stands in for the outer wall. */
  isCropped: boolean;
  /** Whether it is clear enough to tell a plain mark from a scrap of wall. */
  showsPlainMarks: boolean;
  /** Marks, which have been wiped from the ink. A plain one has the colour 0. */
  spots: Omit<Spot, "pixels">[];
}

/** In corridors: how far outside the maze an arrow or a word may stand. */
export const MARK_REACH = 3;

export function toPicture({ corner, scale }: Plan, [x, y]: Point): Point {
  return [corner[0] + (x + 0.5) * scale - 0.5, corner[1] + (y + 0.5) * scale - 0.5];
}

export function toPlan({ corner, scale }: Pick<Plan, "corner" | "scale">, [x, y]: Point): Point {
  return [(x + 0.5 - corner[0]) / scale - 0.5, (y + 0.5 - corner[1]) / scale - 0.5];
}

/** The plan's pixel under a point of the picture. Off the plan it is 0, which is always bare. */
export function pixelAt({ corner, scale, ink }: Plan, x: number, y: number): number {
  const column = Math.floor((x + 0.5 - corner[0]) / scale);
  const row = Math.floor((y + 0.5 - corner[1]) / scale);
  return column < 0 || column >= ink.width || row < 0 || row >= ink.height ? 0 : row * ink.width + column;
}
