// Any source is a document: pages, each with any number of mazes. An ordinary picture is one page with one.
import type { Style } from "../drawing/style";
import type { CopyFormat } from "../files/outputs";
import type { Box } from "../image/crop";
import type { Picture, Size } from "../image/picture";
import type { Provenance } from "../image/provenance";
import type { Point } from "../maze/geometry";
import type { Choices, Solution } from "../solving/solution";

export interface Document {
  pageCount: number;
  /** Decodes a page, counted from 1. The document keeps none of it. */
  page(number: number): Promise<Page>;
  /** Begins a traced copy, in the format that is saved beside such a source. */
  newCopy(style: Style): Copy;
}

/** Its size, and every point on it, is in pixels or else in characters. */
export interface Page extends Size {
  /** Absent where the file can have no other page. */
  number?: number;
  /** Absent for text. */
  picture?: Picture;
  /** In reading order. A picture has at least one, which may turn out to be no maze. */
  puzzles(choices: Choices): Promise<Puzzle[]>;
  /** The picture as one puzzle, however many mazes it has. Absent for text. */
  unsplit?(): Puzzle;
}

/** One maze on a page. It has a picture of its own, and a solution's points are that picture's. */
export interface Puzzle {
  box: Box;
  /** Set where the picture's pixels are not what the maze's author would count. */
  countsCells?: boolean;
  /** The choices' points are the puzzle's own. Solving again reruns only the stages that they change. */
  solve(choices: Choices): Promise<Solution>;
  toPage(point: Point): Point;
  fromPage(point: Point): Point;
}

export interface Answer {
  puzzle: Puzzle;
  solution: Solution;
}

/** A traced copy that takes pages one at a time, and keeps little of each. */
export interface Copy {
  readonly format: CopyFormat;
  /** A page that is added again replaces itself, and one with no answers is left untraced. */
  add(page: Page, answers: Answer[]): void;
  finish(provenance: Provenance): Promise<Uint8Array[]>;
}
