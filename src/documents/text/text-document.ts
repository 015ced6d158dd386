// A text as a document of one page. Each maze in it becomes a bitmap of tiles, and is solved like any other.
import type { Box } from "../../image/crop";
import type { Bitmap } from "../../image/picture";
import { withTrailer } from "../../image/provenance";
import { Refusal } from "../../image/refusals";
import type { Point } from "../../maze/geometry";
import type { Choices, Solution } from "../../solving/solution";
import { Solver } from "../../solving/solver";
import type { Stopwatch } from "../../solving/stages";
import type { Answer, Copy, Document, Page, Puzzle } from "../document";
import type { TextBlock, TextLayout } from "./layout";
import { lineLayoutOf } from "./line-layout";
import { mapLayoutOf, tileLayoutOf } from "./tile-layout";

/** Room for 8001 x 8001 tiles. Short rows count as padded, so the same limit holds for the tiles. */
const MOST_CHARACTERS = 70_000_000;
const MOST_LINES = 100_000;
const MOST_MAZES = 1000;
/** Pairs of a start and a goal that are each tried. More marks than this are not ends. */
const MOST_PAIRS = 16;
const MAP_HEADER = /^\ufeff?type \w+\s+height (\d+)\s+width (\d+)\s+map[ \r]*\n/;

interface TextPuzzle extends Puzzle {
  layout: TextLayout;
  /** Its row is one of the whole text. */
  characterOf(tile: Point): Point;
}

export function openText(bytes: Uint8Array, stopwatch: Stopwatch): Document {
  if (bytes.length > MOST_CHARACTERS) throw tooLong(`${MOST_CHARACTERS / 1e6} MB`);
  const text = new TextDecoder().decode(bytes);
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw tooLong(`${MOST_LINES} lines`);
  const width = lines.reduce((most, line) => Math.max(most, line.length), 0);
  if (width * lines.length > MOST_CHARACTERS) throw tooLong(`${MOST_CHARACTERS / 1e6} million rows times columns`);

  const map = mapIn(text, lines);
  const layouts = map
    ? [mapLayoutOf(map)]
    : blocksOf(lines).flatMap((block) => lineLayoutOf(block) ?? tileLayoutOf(block) ?? []);
  if (layouts.length > MOST_MAZES) throw tooLong(`${MOST_MAZES} mazes`);
  // The page begins with the first maze, so that a title or a header moves no point.
  const firstRow = layouts.at(0)?.characterOf([0, 0])[1] ?? 0;
  // A map's letters are kinds of ground, and not ends.
  const puzzles = layouts.map((layout) => puzzleOf(layout, map ? [] : lines, firstRow, stopwatch));
  const page: Page = {
    width,
    height: lines.length - +!lines.at(-1) - firstRow,
    async puzzles({ start, goal }) {
      const point = start ?? goal;
      if (!point || !puzzles.length) return puzzles;
      return [puzzles.findLast(({ box }) => box[1] <= point[1]) ?? puzzles[0]];
    },
  };
  return { pageCount: 1, page: async () => page, newCopy: () => textCopy(bytes, puzzles) };
}

function tooLong(limit: string): Refusal {
  return new Refusal(`This text is too large (the limit is ${limit}); split it, or save the maze as a PNG.`);
}

function mapIn(text: string, lines: string[]): TextBlock | undefined {
  const header = MAP_HEADER.exec(text);
  if (!header) return undefined;
  const top = header[0].split("\n").length - 1;
  const [height, width] = [Number(header[1]), Number(header[2])];
  const rows = lines.slice(top, top + height);
  if (height && width && rows.length === height && rows.every((row) => row.trimEnd().length === width))
    return { top, rows };
  throw new Refusal(`This map does not have the ${height} rows of ${width} that its header gives; save it again.`);
}

/** The runs of lines between blank ones. */
function blocksOf(lines: string[]): TextBlock[] {
  const blocks: TextBlock[] = [];
  for (const [number, line] of lines.entries()) {
    if (!line.trim()) continue;
    if (!lines[number - 1]?.trim()) blocks.push({ top: number, rows: [] });
    blocks.at(-1)?.rows.push(line);
  }
  return blocks.filter(({ rows }) => rows.length >= 3);
}

function puzzleOf(layout: TextLayout, lines: string[], firstRow: number, stopwatch: Stopwatch): TextPuzzle {
  const { width, height, countsCells } = layout;
  const inside = ([x, y]: Point): Point => [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
  const characterOf = (tile: Point) => layout.characterOf(inside(tile));
  const [[left, top], [right, bottom]] = [characterOf([0, 0]), characterOf([width - 1, height - 1])];
  const box: Box = [left, top - firstRow, right - left + 1, bottom - top + 1];
  const nearestTile = (character: Point) => inside(layout.tileOf(character));
  /** The tiles marked with the first of these letters that is in use. */
  const marked = (letters: RegExp[]) => {
    const tilesOf = (letter: RegExp) =>
      lines
        .slice(top, bottom + 1)
        .flatMap((line, y) => Array.from(line.matchAll(letter), ({ index }) => nearestTile([index, top + y])));
    const tiles = letters.map(tilesOf).find(({ length }) => length) ?? [];
    return tiles.length <= MOST_PAIRS ? tiles : [];
  };
  const solver = new Solver(bitmapOf(layout), stopwatch);

  async function solve(choices: Choices): Promise<Solution> {
    let starts = choices.start ? [choices.start] : marked([/\bS\b|S(?![a-z])/g, /A(?![a-z])/g, /\bs\b/g]);
    let goals = choices.goal ? [choices.goal] : marked([/[EG](?![a-z])/g, /B(?![a-z])/g, /\b[eg]\b/g]);
    if (!starts.length && goals.length) starts = loneOpening(layout, goals);
    else if (!goals.length && starts.length) goals = loneOpening(layout, starts);
    const pairs = starts.flatMap((start) => goals.map((goal) => ({ start, goal }))).slice(0, MOST_PAIRS);

    // A goal of several cells, as a micromouse's is, is reached at the nearest.
    let best = { ends: { start: starts.at(0), goal: goals.at(0) }, steps: Infinity };
    for (const ends of pairs.length > 1 ? pairs : []) {
      const { outcome } = await solver.solve({ ...choices, ...ends, algorithm: "bfs" });
      if ("trace" in outcome && outcome.trace.steps < best.steps) best = { ends, steps: outcome.trace.steps };
    }
    return solver.solve({ ...choices, ...best.ends });
  }
  const toPage = (tile: Point): Point => {
    const [column, row] = characterOf(tile);
    return [column, row - firstRow];
  };
  return { layout, characterOf, box, countsCells, solve, toPage, fromPage: ([x, y]) => nearestTile([x, y + firstRow]) };
}

function bitmapOf({ width, height, isWall }: TextLayout): Bitmap {
  const stride = Math.ceil(width / 8);
  const bits = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!isWall(x, y)) bits[y * stride + (x >> 3)] |= 0x80 >> (x & 7);
  }
  return { kind: "bitmap", width, height, stride, bits, colours: [0x000000, 0xffffff], isTiles: true };
}

/** With one end marked, the other is the gap in the outer wall, if there is just one more. */
function loneOpening({ width, height, isWall }: TextLayout, marks: Point[]): Point[] {
  const rim: Point[] = [];
  for (let x = 0; x < width; x++) rim.push([x, 0], [x, height - 1]);
  for (let y = 1; y < height - 1; y++) rim.push([0, y], [width - 1, y]);
  const isMarked = ([x, y]: Point) => marks.some(([u, v]) => Math.abs(u - x) + Math.abs(v - y) <= 1);
  const gaps = rim.filter((tile) => !isWall(...tile) && !isMarked(tile));
  return gaps.length === 1 ? gaps : [];
}

function textCopy(bytes: Uint8Array, puzzles: TextPuzzle[]): Copy {
  let added: Answer[] = [];
  return {
    format: "text",
    add(_, answers) {
      added = answers;
    },
    finish: async (provenance) => withTrailer([tracedText(bytes, puzzles, added)], provenance),
  };
}

function tracedText(bytes: Uint8Array, puzzles: TextPuzzle[], answers: Answer[]): Uint8Array {
  // Lines alternate with their endings, which stay as they are. So does a byte order mark.
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  const parts = text.slice(mark.length).split(/(\r\n?|\n)/);
  const rows: string[][] = [];

  function trace({ layout, characterOf }: TextPuzzle, { solution: { outcome } }: Answer): void {
    if (!("trace" in outcome)) return;
    const ink = parts[2 * characterOf([0, 0])[1]].includes("*") ? "o" : "*";
    const markAt = (x: number, y: number) => {
      rows[y] ??= parts[2 * y].split("");
      const row = rows[y];
      while (row.length <= x) row.push(" ");
      if (row[x] === layout.floor) row[x] = ink;
    };
    const { line } = outcome.trace;
    for (let at = 2; at < line.length; at += 2) {
      const [from, to]: Point[] = [
        [line[at - 2], line[at - 1]],
        [line[at], line[at + 1]],
      ];
      const [first, last] = [characterOf(from), characterOf(to)];
      // The rows of a list may begin in different columns.
      if (first[0] === last[0] || first[1] === last[1]) walk(first, last, markAt);
      else walk(from, to, (x, y) => markAt(...characterOf([x, y])));
    }
  }
  for (const puzzle of puzzles) for (const answer of answers) if (answer.puzzle === puzzle) trace(puzzle, answer);
  for (const [y, row] of rows.entries()) if (row) parts[2 * y] = row.join("");
  return Buffer.from(mark + parts.join(""));
}

/** Visits every whole point of a straight line. */
function walk(from: Point, to: Point, visit: (x: number, y: number) => void): void {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy), 1));
  for (let i = 0; i <= steps; i++)
    visit(Math.round(from[0] + (dx * i) / steps), Math.round(from[1] + (dy * i) / steps));
}
