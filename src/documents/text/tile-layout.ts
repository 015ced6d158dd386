// Mazes with a character for each tile, which may be doubled or set apart: ##  ##, # # #, [1, 0, 1].
import { countOf, sampleOf, type TextBlock, type TextLayout, withoutCaptions } from "./layout";

/** These are wall wherever they are. */
export const SOLIDS = "#█▓▒■▇◼⬛";
/** These are wall where they are the commonest. */
const WALLS = `${SOLIDS}@XxW%*1`;
const FLOORS = ".0░⬜□·_-";
const SEPARATORS = ",;[]{}()";
/** The share of its rim that noughts must take to be the walls, which are otherwise the ones. */
const NOUGHT_RIM = 0.8;
/** The share of the tiles that are wall, in a maze and not in a ruled line or a block of ink. */
const [FEWEST_WALLS, MOST_WALLS] = [0.05, 0.9];

export function tileLayoutOf(whole: TextBlock): TextLayout | undefined {
  const sample = sampleOf(whole.rows);
  const commonestOf = (glyphs: string) =>
    [...glyphs].reduce((a, b) => (countOf(b, sample) > countOf(a, sample) ? b : a));
  const wall = commonestOf(WALLS);
  const floor = wall === "1" && sample.includes("0") ? "0" : commonestOf(` ${FLOORS}`);
  // Spaces outnumber the dots in "# . . #", but only part the tiles.
  const ground = floor === " " && countOf(".", sample) > countOf(" ", sample) / 4 ? "." : floor;
  const block = withoutCaptions(whole, SOLIDS + wall + ground + (wall === "1" ? SEPARATORS : ""));
  if (!block || block.rows.length < 3) return undefined;

  const layout = layoutOf(block, SOLIDS + wall, ground);
  const isNoughtWalled = wall === "1" && ground === "0" && 1 - wallShareOfRim(layout) >= NOUGHT_RIM;
  const walls = countOf(SOLIDS + wall, sampleOf(block.rows)) / countOf(SOLIDS + wall + ground, sampleOf(block.rows));
  if (layout.width < 3 || walls < FEWEST_WALLS || walls > MOST_WALLS) return undefined;
  return isNoughtWalled ? layoutOf(block, "0", "1") : layout;
}

/** The Moving AI benchmarks' format: https://movingai.com/benchmarks/formats.html */
export function mapLayoutOf({ top, rows }: TextBlock): TextLayout {
  return gridOf(
    { top, rows },
    "@OTW",
    ".",
    rows.map(() => 0),
    1,
    rows[0].trimEnd().length,
  );
}

function layoutOf(block: TextBlock, walls: string, floor: string): TextLayout {
  const { rows } = block;
  const isTile = tableOf(floor === " " ? walls : `${walls + floor}SEG`);
  const spans = rows.map((row) => {
    let [first, last] = [0, row.length - 1];
    while (first < row.length && !isTile[row.charCodeAt(first)]) first++;
    while (last >= first && !isTile[row.charCodeAt(last)]) last--;
    return last < first ? [Infinity, -Infinity] : [first, last];
  });
  const left = spans.reduce((least, [first]) => Math.min(least, first), Infinity);
  // A list's first row begins with one bracket more than the others.
  const isList = spans.every(
    ([first, last], y) => /^\s*[[{(]/.test(rows[y]) && last - first === spans[0][1] - spans[0][0],
  );
  const lefts = spans.map(([first]) => (isList ? first : left));
  const length = spans.reduce((most, [, last], y) => Math.max(most, last + 1 - lefts[y]), 0);

  const isWall = tableOf(walls);
  // Either nothing stands between the tiles, or each tile is one character repeated.
  const everywhere = (pitch: number, holds: (code: number, tileCode: number) => boolean) =>
    rows.every((row, y) => {
      for (let x = 0; x < length; x++) {
        const at = lefts[y] + x;
        if (x % pitch && !holds(row.charCodeAt(at) || 32, row.charCodeAt(at - (x % pitch)) || 32)) return false;
      }
      return true;
    });
  const fits = (pitch: number) =>
    everywhere(pitch, (code) => !isTile[code]) ||
    everywhere(pitch, (code, tileCode) => isWall[code] === isWall[tileCode]);
  const pitch = [4, 3, 2].find(fits) ?? 1;
  return gridOf(block, walls, floor, lefts, pitch, Math.ceil(length / pitch));
}

function gridOf(
  { top, rows }: TextBlock,
  walls: string,
  floor: string,
  lefts: number[],
  pitch: number,
  width: number,
): TextLayout {
  const isWall = tableOf(walls);
  const leftOf = (y: number) => lefts[Math.round(y)] ?? lefts[0];
  return {
    width,
    height: rows.length,
    floor,
    // Past the end of a row lie spaces that were trimmed.
    isWall: (x, y) => isWall[rows[y].charCodeAt(lefts[y] + x * pitch)] === 1,
    characterOf: ([x, y]) => [leftOf(y) + x * pitch, top + y],
    tileOf: ([x, y]) => [Math.floor((x - leftOf(y - top)) / pitch), y - top],
  };
}

function wallShareOfRim({ width, height, isWall }: TextLayout): number {
  let walls = 0;
  for (let x = 0; x < width; x++) walls += +isWall(x, 0) + +isWall(x, height - 1);
  for (let y = 0; y < height; y++) walls += +isWall(0, y) + +isWall(width - 1, y);
  return walls / (2 * (width + height));
}

function tableOf(glyphs: string): Uint8Array {
  const table = new Uint8Array(1 << 16);
  for (const glyph of glyphs) table[glyph.charCodeAt(0)] = 1;
  return table;
}
