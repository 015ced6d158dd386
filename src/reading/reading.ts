import type { Colour } from "../image/picture";
import type { Edit } from "../maze/edit";
import type { Place, Point } from "../maze/geometry";
import type { Maze, Passage } from "../maze/maze";

/** A dot, square or arrow that may be a start or a goal. */
export interface Mark extends Place {
  colour: Colour;
}

/** A passage that looks closed in the picture but was judged to be open. */
export interface Smudge extends Passage {
  at: Point;
}

/** A picture understood as a maze. */
export interface Reading {
  reader: "lattice" | "pixels" | "grid" | "corridors";
  maze: Maze;
  /** Set where the maze's cells are the puzzle's own cells. */
  grid?: [columns: number, rows: number];
  /** Set when the picture does not look like a maze: why, as one sentence that also says what to do. */
  doubt?: string;
  /** Gaps in the outer wall. */
  openings: Place[];
  marks: Mark[];
  /** The room or cell in the middle, where the maze has one that could be a goal. */
  centre?: Place;
  smudges: Smudge[];
  /** What a given point means: the nearest floor if it is on a wall, the whole room if it is on a logo. */
  placeAt(point: Point): Place;
  /** Whether this pixel was read as wall. It is called for every pixel of a layer, so it must be quick. */
  isWallAt(x: number, y: number): boolean;
  /** A new reading with these corrections made in order, without looking at the picture again. */
  edited(edits: Edit[]): Reading;
  /** Where two places are not joined: the edit that opens the least convincing wall between them. */
  likeliestFalseWall(start: Place, goal: Place): Edit | undefined;
}

export interface ReadingOptions {
  /** Take the opposite of what looks like wall and floor. */
  swapped: boolean;
}
