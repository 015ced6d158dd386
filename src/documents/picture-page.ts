// A picture as a page: it is split only if at least two of its drawings, each read alone, turn out to be mazes.
import { type Box, contains, cropped } from "../image/crop";
import type { Picture } from "../image/picture";
import { factsOf } from "../solving/questions";
import type { Choices, Solution } from "../solving/solution";
import { Solver } from "../solving/solver";
import type { Stopwatch } from "../solving/stages";
import { unmoved } from "./answers";
import type { Page, Puzzle } from "./document";
import { findDrawings } from "./find-drawings";

/** The share of a drawing's longer side that is kept round it, for the arrows and letters beside its openings. */
const MARGIN = 0.15;
/** Fewer cells than this are an icon or a legend. */
const FEWEST_CELLS = 16;
/** A table has a loop for nearly every cell, or else no passages at all. */
const [MOST_LOOPS, MOST_CUT_OFF] = [0.4, 0.85];
/** A way through a drawing that has no grid must wind this much to count as a route. */
const FEWEST_TURNS = 4;

export function pageOf(picture: Picture, stopwatch: Stopwatch, number?: number): Page {
  const { width, height } = picture;
  const whole: Box = [0, 0, width, height];
  const puzzleIn = (box: Box, crop: Box): Puzzle => {
    const solver = new Solver(crop === whole ? picture : cropped(picture, crop), stopwatch);
    const [left, top] = crop;
    return {
      box,
      solve: (choices) => solver.solve(choices),
      toPage: crop === whole ? unmoved : ([x, y]) => [x + left, y + top],
      fromPage: ([x, y]) => [x - left, y - top],
    };
  };

  async function puzzles({ swapped, start, goal }: Choices): Promise<Puzzle[]> {
    const boxes = stopwatch.time("read", () => findDrawings(picture));
    // A page of a book is mostly margin and words, so there even one maze is read alone.
    const fewest = number ? 1 : 2;
    const drawings = boxes.length >= fewest ? boxes.map((box) => puzzleIn(box, cropRound(box, boxes, picture))) : [];
    const mazes = await mazesAmong(drawings, { algorithm: "bfs", swapped }, fewest);
    if (mazes.length < fewest) return [puzzleIn(mazes[0]?.box ?? (boxes.length === 1 ? boxes[0] : whole), whole)];
    if (!start && !goal) return inReadingOrder(mazes);
    // Points that no one maze holds leave the page to be read as one.
    const holdsPoints = ({ box }: Puzzle) =>
      [start, goal].every((point) => !point || contains(cropRound(box, boxes, picture), point));
    return [mazes.find(holdsPoints) ?? puzzleIn(whole, whole)];
  }
  return { width, height, number, picture, puzzles, unsplit: () => puzzleIn(whole, whole) };
}

async function mazesAmong(drawings: Puzzle[], choices: Choices, fewest: number): Promise<Puzzle[]> {
  const [sure, possible]: Puzzle[][] = [[], []];
  // Smallest first: beside a single maze, the maze itself is then never read twice.
  const bySize = drawings.toSorted((a, b) => a.box[2] * a.box[3] - b.box[2] * b.box[3]);
  for (const drawing of bySize) {
    if (drawing === bySize.at(-1) && sure.length + 1 < fewest) break;
    const verdict = judge(await drawing.solve(choices));
    if (verdict) (verdict === "sure" ? sure : possible).push(drawing);
  }
  return sure.length > 1 ? [...sure, ...possible] : sure;
}

/** A drawing that is only possibly a maze counts as one among others. */
function judge(solution: Solution): "sure" | "possible" | undefined {
  const { outcome, reading } = solution;
  if (outcome.status === "not-a-maze") return undefined;
  if (!reading.grid) {
    if (!("trace" in outcome)) return "statistics" in outcome ? "sure" : "possible";
    return outcome.trace.turns >= FEWEST_TURNS ? "sure" : undefined;
  }
  const { cells = reading.grid[0] * reading.grid[1], loops = 0, unreachableCells = 0 } = factsOf(solution) ?? {};
  if (cells < FEWEST_CELLS || loops > MOST_LOOPS * cells || unreachableCells > MOST_CUT_OFF * cells) return undefined;
  return "statistics" in outcome || !unreachableCells ? "sure" : "possible";
}

/** Each side's margin stops halfway to the next drawing. */
function cropRound(box: Box, boxes: Box[], { width, height }: Picture): Box {
  const margin = MARGIN * Math.max(box[2], box[3]);
  const [[left, right], [top, bottom]] = [width, height].map((limit, axis) => {
    const [from, to] = spanOf(box, axis);
    const others = boxes.filter(
      (other) =>
        other !== box &&
        gapBetween(box, other, axis) >= gapBetween(box, other, 1 - axis) &&
        gapBetween(box, other, 1 - axis) < margin,
    );
    const room = (side: number) =>
      Math.max(
        0,
        Math.min(
          margin,
          ...others
            .filter((other) => Math.sign(other[axis] - from) === side)
            .map((other) => gapBetween(box, other, axis) / 2),
        ),
      );
    return [Math.max(0, Math.floor(from - room(-1))), Math.min(limit, Math.ceil(to + room(1)))];
  });
  return [left, top, right - left, bottom - top];
}

/** Row by row. A row is the topmost maze and those whose tops lie above its middle. */
function inReadingOrder(puzzles: Puzzle[]): Puzzle[] {
  if (!puzzles.length) return [];
  const { box } = puzzles.reduce((a, b) => (b.box[1] < a.box[1] ? b : a));
  const row = puzzles.filter((puzzle) => puzzle.box[1] < box[1] + box[3] / 2).sort((a, b) => a.box[0] - b.box[0]);
  return [...row, ...inReadingOrder(puzzles.filter((puzzle) => !row.includes(puzzle)))];
}

function spanOf(box: Box, axis: number): [number, number] {
  return [box[axis], box[axis] + box[axis + 2]];
}

/** Negative where the boxes overlap along this axis. */
function gapBetween(a: Box, b: Box, axis: number): number {
  return Math.max(a[axis] - spanOf(b, axis)[1], b[axis] - spanOf(a, axis)[1]);
}
