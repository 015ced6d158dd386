// Seeded one-pixel mazes, and a plain search that shares no code with the product's.
import { PNG } from "pngjs";
import { type Bitmap, bitAt, channelsOf } from "../../src/image/picture";

export const STYLES = ["backtracker", "kruskal", "braid", "rooms"] as const;

/** Gives whole numbers below a limit. */
export function seededRandom(seed: number) {
  let state = Math.imul(seed + 1, 2654435761) || 1;
  return (limit: number) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

function blankBitmap(width: number, height: number): Bitmap {
  const stride = Math.ceil(width / 8);
  return { kind: "bitmap", width, height, stride, bits: new Uint8Array(stride * height), colours: [0, 0xffffff] };
}

export function setBit({ bits, stride }: Bitmap, x: number, y: number, bit = 1) {
  const at = y * stride + (x >> 3);
  bits[at] = (bits[at] & ~(0x80 >> (x & 7))) | (bit << (7 - (x & 7)));
}

export function bitmapFrom(width: number, height: number, bitOf: (x: number, y: number) => number | boolean) {
  const bitmap = blankBitmap(width, height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) setBit(bitmap, x, y, +bitOf(x, y));
  return bitmap;
}

/** `#` is wall. */
export function sketch(...rows: string[]) {
  return bitmapFrom(rows[0].length, rows.length, (x, y) => rows[y][x] !== "#");
}

/** White floor and black walls, with a gap near the top left corner and one near the bottom right. */
export function bitmapMaze(style: (typeof STYLES)[number], columns: number, rows: number, seed: number) {
  const below = seededRandom(seed);
  const bitmap = blankBitmap(2 * columns + 1, 2 * rows + 1);
  (style === "kruskal" ? joinAtRandom : burrow)(bitmap, columns, rows, below);
  for (let n = style === "braid" ? Math.ceil((columns * rows) / 20) : 0; n > 0; n--) {
    const down = below(2);
    setBit(bitmap, 2 * below(columns - 1) + 2 - down, 2 * below(rows - 1) + 1 + down);
  }
  for (let n = style === "rooms" ? Math.ceil((columns * rows) / 4000) : 0; n > 0; n--) {
    const [width, height] = [2 + below(Math.min(40, columns)), 2 + below(Math.min(40, rows))];
    const [left, top] = [1 + below(bitmap.width - width - 1), 1 + below(bitmap.height - height - 1)];
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) setBit(bitmap, x, y);
  }
  const start: [number, number] = [2 * below(Math.ceil(columns / 8)) + 1, 0];
  const goal: [number, number] = [bitmap.width - 2 - 2 * below(Math.ceil(columns / 8)), bitmap.height - 1];
  setBit(bitmap, ...start);
  setBit(bitmap, ...goal);
  return { bitmap, start, goal };
}

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

function burrow(bitmap, _columns, _rows, below) {
  const { width, height } = bitmap;
  const trail = new Uint8Array((width * height) >> 2);
  const free = [0, 0, 0, 0];
  let [x, y] = [1, 1];
  setBit(bitmap, x, y);
  for (let depth = 0; depth >= 0; ) {
    let count = 0;
    for (let way = 0; way < 4; way++) {
      const u = x + 2 * STEPS[way][0];
      const v = y + 2 * STEPS[way][1];
      if (u > 0 && v > 0 && u < width && v < height && !bitAt(bitmap, u, v)) free[count++] = way;
    }
    if (count) trail[depth++] = free[below(count)];
    else if (--depth < 0) return;
    const step = STEPS[count ? trail[depth - 1] : trail[depth] ^ 2];
    setBit(bitmap, x + step[0], y + step[1]);
    x += 2 * step[0];
    y += 2 * step[1];
    setBit(bitmap, x, y);
  }
}

function joinAtRandom(bitmap, columns, rows, below) {
  const parents = new Int32Array(columns * rows).map((_, cell) => cell);
  const rootOf = (cell) => {
    while (parents[cell] !== cell) cell = parents[cell] = parents[parents[cell]];
    return cell;
  };
  const walls = new Int32Array(2 * columns * rows).map((_, wall) => wall);
  for (let left = walls.length; left > 0; left--) {
    const pick = below(left);
    const [cell, down] = [walls[pick] >> 1, walls[pick] & 1];
    walls[pick] = walls[left - 1];
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    setBit(bitmap, 2 * x + 1, 2 * y + 1);
    if (down ? y === rows - 1 : x === columns - 1) continue;
    const [here, there] = [rootOf(cell), rootOf(cell + (down ? columns : 1))];
    if (here === there) continue;
    parents[Math.max(here, there)] = Math.min(here, there);
    setBit(bitmap, 2 * x + 2 - down, 2 * y + 1 + down);
  }
}

/** Pixel moves from a point to every white pixel that it can reach, keyed by `x,y`. */
export function plainDistances(bitmap: Bitmap, from: number[]) {
  const distances = new Map([[`${from}`, 0]]);
  for (const [key, distance] of distances) {
    const [x, y] = key.split(",").map(Number);
    for (const [u, v] of STEPS.map(([dx, dy]) => [x + dx, y + dy])) {
      const isFloor = u >= 0 && v >= 0 && u < bitmap.width && v < bitmap.height && bitAt(bitmap, u, v);
      if (isFloor && !distances.has(`${u},${v}`)) distances.set(`${u},${v}`, distance + 1);
    }
  }
  return distances;
}

/** Every pixel along a line of level and upright runs, as `x,y`. */
export function pixelsAlong(line: ArrayLike<number>) {
  let [x, y] = [line[0], line[1]];
  const pixels = [`${x},${y}`];
  for (let at = 2; at < line.length; at += 2) {
    if (x !== line[at] && y !== line[at + 1]) throw new Error(`the line runs diagonally from ${x},${y}`);
    while (x !== line[at] || y !== line[at + 1]) {
      x += Math.sign(line[at] - x);
      y += Math.sign(line[at + 1] - y);
      pixels.push(`${x},${y}`);
    }
  }
  return pixels;
}

/** The bitmap as an ordinary PNG file. */
export function pngOf(bitmap: Bitmap) {
  const png = new PNG({ width: bitmap.width, height: bitmap.height });
  for (let at = 0; at < bitmap.width * bitmap.height; at++) {
    const bit = bitAt(bitmap, at % bitmap.width, Math.floor(at / bitmap.width));
    png.data.set([...channelsOf(bitmap.colours[bit]), 255], 4 * at);
  }
  return PNG.sync.write(png);
}
