import type { Replay } from "../maze/statistics";
import { attempt, type Errand } from "./search";

/** What the film is cut to, whatever the size of the maze. */
const MOST_SPOTS = 1 << 20;
const MOST_FRAMES = 0xffff;

interface Backdrop {
  width: number;
  height: number;
  isWallAt(x: number, y: number): boolean;
}

export function recordReplay(errand: Errand, backdrop: Backdrop): Replay {
  const { columns, rows, geometry } = errand.maze;
  // A giant maze is timed in square blocks of cells.
  const shift = Math.max(0, Math.ceil(Math.log2((columns * rows) / MOST_SPOTS) / 2));
  const blocksAcross = (columns >> shift) + 1;
  const blockOf = (cell: number) => {
    const y = (cell / columns) | 0;
    return ((y % rows) >> shift) * blocksAcross + ((cell - y * columns) >> shift);
  };
  const enteredAt = new Uint32Array(blocksAcross * ((rows >> shift) + 1));
  const abandonedAt = new Uint32Array(enteredAt.length);
  let steps = 0;
  attempt(errand, {
    enter(cell) {
      steps++;
      enteredAt[blockOf(cell)] ||= steps;
    },
    abandon(cell) {
      abandonedAt[blockOf(cell)] = ++steps;
    },
  });

  const frames = Math.min(Math.max(steps, 1), MOST_FRAMES);
  const frameOf = (step: number) => step && Math.ceil((step * frames) / steps);
  const scale = Math.min(1, Math.sqrt(MOST_SPOTS / (backdrop.width * backdrop.height)));
  const [width, height] = [Math.ceil(backdrop.width * scale), Math.ceil(backdrop.height * scale)];
  const showsWalls = geometry.corridorWidth * scale >= 1;
  const entered = new Uint16Array(width * height);
  const abandoned = new Uint16Array(width * height);
  for (let row = 0, spot = 0; row < height; row++) {
    const y = Math.floor(((row + 0.5) * backdrop.height) / height);
    for (let column = 0; column < width; column++, spot++) {
      const x = Math.floor(((column + 0.5) * backdrop.width) / width);
      const cell = geometry.cellAt(x, y);
      if (cell < 0 || (showsWalls && backdrop.isWallAt(x, y))) continue;
      entered[spot] = frameOf(enteredAt[blockOf(cell)]);
      abandoned[spot] = frameOf(abandonedAt[blockOf(cell)]);
    }
  }
  return { width, height, frames, entered, abandoned };
}
