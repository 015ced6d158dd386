import type { Point } from "../../maze/geometry";

/** How a text's characters make a grid of tiles, each of which is wall or floor. */
export interface TextLayout {
  width: number;
  height: number;
  /** The character that stands for floor, and that a route may be written over. */
  floor: string;
  /** Set where walls are lines between cells, so that tiles are only our own way of holding them. */
  countsCells?: boolean;
  isWall(x: number, y: number): boolean;
  /** A column and a row of the text. */
  characterOf(tile: Point): Point;
  /** It may lie outside the grid. */
  tileOf(character: Point): Point;
}

/** Rows of a text that stand together, and the number of the first. */
export interface TextBlock {
  top: number;
  rows: string[];
}

/** Ends, and the traces of a route that someone has already drawn. */
const MARKS = "SEGABsegab*xo<>^v";
/** The share of a row's ink that must be the maze's own characters. */
const LEAST_KNOWN = 0.75;

/** Drops titles, sizes and fences from both ends of a block; nothing if what is left is not mostly of these characters. */
export function withoutCaptions({ top, rows }: TextBlock, own: string): TextBlock | undefined {
  const isOwn = (row: string) => {
    const ink = [...row.replace(/\s/g, "")];
    const known = ink.filter((glyph) => (own + MARKS).includes(glyph));
    return known.some((glyph) => own.includes(glyph)) && known.length >= LEAST_KNOWN * ink.length;
  };
  const hasWord = (row: string) =>
    row.match(/\p{L}{3,}/gu)?.some((word) => [...word].some((letter) => !(own + MARKS).includes(letter)));
  const isRow = (row: string) => !hasWord(row) && isOwn(row);
  // A contest's first line gives the size, perhaps in nothing but noughts and ones.
  const isSize = (row: string, next = "") => /^\d{1,5}([\s,x]+\d{1,5})?$/.test(row) && row.length < next.trim().length;
  const first = rows.findIndex((row, i) => isRow(row) && !isSize(row.trim(), rows[i + 1]));
  const kept = rows.slice(first, rows.findLastIndex(isRow) + 1);
  return first >= 0 && kept.length >= 2 && isOwn(sampleOf(kept)) ? { top: top + first, rows: kept } : undefined;
}

/** Some thousands of characters from all over a block: enough to tell what it is made of. */
export function sampleOf(rows: string[]): string {
  const step = Math.ceil(rows.length / 61);
  return rows.flatMap((row, i) => (i % step ? [] : row.slice(0, 400))).join("");
}

export function countOf(glyphs: string, text: string): number {
  return [...text].filter((glyph) => glyphs.includes(glyph)).length;
}
