// Mazes whose walls are lines between the cells: +--+, o---o, |_|_| and box drawing.
import { countOf, sampleOf, type TextBlock, type TextLayout, withoutCaptions } from "./layout";
import { SOLIDS } from "./tile-layout";

/** Box-drawing characters with an arm to the east, and to the south. */
const EAST_ARMS = "─━═┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺";
const SOUTH_ARMS = "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻";
const BOXES = `${EAST_ARMS}${SOUTH_ARMS}┘┛╝╯╴╸╵╹`;
const ACROSS = `-=_${EAST_ARMS}`;
const DOWN = `|${SOUTH_ARMS}`;
const POSTS = "+o.·";

export function lineLayoutOf(whole: TextBlock): TextLayout | undefined {
  const sample = sampleOf(whole.rows);
  if (countOf(DOWN, sample) <= countOf(SOLIDS, sample)) return undefined;
  const trimmed = withoutCaptions(whole, ACROSS + DOWN + BOXES + POSTS);
  const block = trimmed && withoutRules(trimmed);
  if (!block) return undefined;

  const { top, rows } = block;
  const [columnsInUse, rowsInUse] = [new Set<number>(), new Set<number>()];
  const [downs, acrosses] = [new RegExp(`[+|${SOUTH_ARMS}]`, "g"), new RegExp(`(?![│┃║])[${ACROSS}+${BOXES}]`)];
  for (const [y, row] of rows.entries()) {
    for (const { index } of row.matchAll(downs)) columnsInUse.add(index);
    if (acrosses.test(row)) rowsInUse.add(y);
  }
  const [across, down] = [rulingOf(columnsInUse), rulingOf(rowsInUse)];
  const hasUnderscores = countOf("_", sample) > countOf(ACROSS, sample) / 2;
  const isCompact = across.pitch === 1 || (down.pitch === 1 && !hasUnderscores);
  if (across.cells < 2 || down.cells < 2 || (isCompact && !countOf(BOXES, sample))) return undefined;

  const isAt = (glyphs: string, x: number, y: number) => glyphs.includes(rows[y][x] ?? " ");
  return {
    width: 2 * across.cells + 1,
    height: 2 * down.cells + 1,
    floor: " ",
    countsCells: true,
    isWall(x, y) {
      if (x % 2 === y % 2) return x % 2 === 0;
      const [column, row] = [across.first + (x >> 1) * across.pitch, down.first + (y >> 1) * down.pitch];
      // With no character between two posts, the first one's arm is the wall.
      if (x % 2) return isAt(ACROSS, column + (across.pitch >> 1), row);
      return isAt(DOWN, column, down.pitch > 1 || hasUnderscores ? row + 1 : row);
    },
    characterOf: ([x, y]) => [positionOf(x, across), top + positionOf(y, down)],
    tileOf: ([x, y]) => [tileAt(x, across), tileAt(y - top, down)],
  };
}

/** Evenly spaced grid lines. */
interface LinePositions {
  first: number;
  pitch: number;
  cells: number;
}

/** The widest spacing that takes in every line in use, since a grid line may have no wall on it. */
function rulingOf(inUse: Set<number>): LinePositions {
  const places = [...inUse].sort((a, b) => a - b);
  const divisorOf = (a: number, b: number): number => (b ? divisorOf(b, a % b) : a);
  const [first = 0, last = 0] = [places[0], places.at(-1)];
  const pitch = places.reduce((divisor, place) => divisorOf(divisor, place - first), 0) || 1;
  return { first, pitch, cells: (last - first) / pitch };
}

/** A cell that has no character of its own shares that of the wall after it, as with underscores. */
function positionOf(tile: number, { first, pitch }: LinePositions): number {
  return first + Math.ceil((tile * pitch) / 2);
}

function tileAt(position: number, { first, pitch }: LinePositions): number {
  const cells = (position - first) / pitch;
  return Number.isInteger(cells) && pitch > 1 ? 2 * cells : 2 * Math.ceil(cells) - 1;
}

/** Drops the line under a title, which would pass for a wall. */
function withoutRules({ top, rows }: TextBlock): TextBlock {
  const isRule = /^\s*(-+|=+)\s*$/.test(rows[0]) && !rows[1].includes("|");
  return isRule ? { top: top + 1, rows: rows.slice(1) } : { top, rows };
}
