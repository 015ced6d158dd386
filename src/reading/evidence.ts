// All that a reader gives. What it means is decided in one place, `decide/`.
import type { Colour } from "../image/picture";
import type { Place, Point } from "../maze/geometry";
import type { Maze, Passage } from "../maze/maze";

/** Whether the walls are darker or lighter than the floor. The network takes these numbers as its hint. */
export const Polarity = { DarkWalls: -1, LightWalls: 1 } as const;
export type Polarity = (typeof Polarity)[keyof typeof Polarity];

/** The chance of being open beyond which a passage is plainly open, and below which it is plainly wall. */
export const SURE = { open: 0.98, wall: 0.1 };

/** A mark or a gap less likely than this is ignored. One less likely than not is only a rival, that casts doubt. */
export const POSSIBLE = 0.25;

/** A passage that is neither plainly open nor plainly wall. */
export interface UnsurePassage extends Passage {
  at: Point;
  openness: number;
  /** It is covered by ink that has no wall's shape. */
  isSmudge?: boolean;
}

/** A break in the outer wall. */
export interface Gap extends Place {
  openness: number;
}

/** A dot, letter, arrow or drawing that may be a start or a goal. */
export interface Mark {
  at: Point;
  colour: Colour;
  certainty: number;
}

export interface Evidence {
  /** Only an exact reader's is `exact`. `murky` evidence may hide a passage behind what looks like plain wall. */
  quality: "exact" | "clear" | "murky";
  /** No reader saw a maze, so this is searched only between two given points. */
  isNoMaze?: boolean;
  /** Its cells hold the passages that are plainly open. */
  maze: Maze;
  unsure: UnsurePassage[];
  /** Set where the maze's cells are the puzzle's own cells. */
  grid?: [columns: number, rows: number];
  /** In pixels of the picture, from one corridor's middle to the next one's. */
  pitch: number;
  /** In order round the rim. */
  gaps: Gap[];
  marks: Mark[];
  /** The room or cell in the middle, where the maze has one that could be a goal. */
  centre?: Place;
  /** The chance that a move is open though the maze forbids it. Below zero, the move leaves the maze. */
  opennessOf(cell: number, direction: number): number;
  /** It is called for every pixel of a layer, so it must be quick. */
  isWallAt(x: number, y: number): boolean;
  /** The cells at a point of the floor. */
  placeOn(point: Point): Place;
  /** What an edit can change within a radius of a point: a grid's nearest edge, or else pixels. The nearest comes first. */
  slotsAt(point: Point, radius: number): Slot[];
  /** The evidence with some slots made wall (true) or floor, without looking at the picture again. */
  revised(walls: Map<number, boolean>): Evidence;
}

export interface Slot {
  id: number;
  isWall: boolean;
}

/** One way to read a picture, and the way to its opposite, in which wall and floor have changed places. */
export interface Hypothesis {
  evidence: Evidence;
  opposite(): Evidence | undefined | Promise<Evidence | undefined>;
}
