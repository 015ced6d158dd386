// Seeded posters with known answers: an entrance at the top, and a logo in a central room.
import type { Raster } from "../../src/image/picture";
import type { Point } from "../../src/maze/geometry";
import { seededShares } from "./distort";

export interface PosterDesign {
  seed: number;
  /** Cells along a side. */
  side: number;
  /** Pixels to a cell. */
  pitch: number;
  /** One smudge that blocks the route, and blots in cells off it. */
  smudged?: boolean;
  /** Strokes of whiteboard pen. The first two start at the entrance, and are black where they overlap. */
  pens?: number;
  /** The room's door is a wall. */
  sealed?: boolean;
}

const INK = [25, 27, 32];
const PENS = [
  [40, 150, 60],
  [215, 45, 45],
  [45, 70, 200],
];
/** In cells. */
const [WALL, UNEVENNESS, MARGIN] = [0.22, 0.08, 6];

/** `moves` has each cell's legal moves, and `route` the cells from the entrance to the first one in the room. */
export function drawPoster(design: PosterDesign) {
  const { side, pitch } = design;
  const random = seededShares(design.seed);
  const { moves, route, room } = designMaze(design, random);
  const sheet = blankSheet(Math.round((side + 2 * MARGIN) * pitch));
  const [xs, ys] = [0, 1].map(() =>
    Array.from({ length: side + 1 }, (_, i) => (MARGIN + i + UNEVENNESS * (2 * random() - 1)) * pitch),
  );
  const centreOf = (cell: number): Point => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    return [(xs[x] + xs[x + 1]) / 2, (ys[y] + ys[y + 1]) / 2];
  };

  const wall = (from: Point, to: Point) => stroke(sheet, [from, to], WALL * pitch, INK);
  for (let y = 0; y <= side; y++) {
    for (let x = 0; x <= side; x++) {
      const open = x < side && y < side ? moves[y * side + x] : 0;
      const isEntrance = y === 0 && x === route[0];
      if (x < side && !(open & 8) && !isEntrance) wall([xs[x], ys[y]], [xs[x + 1], ys[y]]);
      if (y < side && !(open & 4)) wall([xs[x], ys[y]], [xs[x], ys[y + 1]]);
    }
  }
  decorate(sheet, pitch, 0.3 * Math.sqrt(room.length) * pitch, random);

  for (let pen = 0; pen < (design.pens ?? 0); pen++) {
    const cells = wander(moves, side, pen < 2 ? route[0] : Math.floor(random() * moves.length), random);
    const points = cells.map((cell) => centreOf(cell).map((value) => value + 0.3 * pitch * (random() - 0.5)) as Point);
    stroke(sheet, points, 0.24 * pitch, PENS[pen % PENS.length], true);
  }

  let smudge: Point | undefined;
  if (design.smudged) {
    const step = Math.floor((0.2 + 0.6 * random()) * route.length);
    const [a, b] = [centreOf(route[step]), centreOf(route[step + 1])];
    const radii = [0.32 + 0.13 * random(), 0.55].map((radius) => radius * pitch);
    smudge = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    blot(sheet, smudge, a[1] === b[1] ? radii : radii.toReversed());
    for (let n = 0; n < 5; n++) {
      const cell = Math.floor(random() * moves.length);
      const isApart = route.every(
        (other) => Math.hypot((other % side) - (cell % side), Math.floor(other / side) - Math.floor(cell / side)) > 1,
      );
      if (isApart)
        blot(
          sheet,
          centreOf(cell),
          [0, 1].map(() => (0.3 + 0.2 * random()) * pitch),
        );
    }
  }
  return { raster: sheet, moves, route, room, smudge, centreOf };
}

function stepsOf(side: number) {
  return [1, side, -1, -side];
}

/** A perfect maze that runs straight for long stretches now and then, round a room with one door. */
function designMaze({ side, sealed }: PosterDesign, random: () => number) {
  const steps = stepsOf(side);
  const reach = Math.max(2, Math.floor(side * 0.077));
  const isInRoom = (cell: number) =>
    [cell % side, Math.floor(cell / side)].every((i) => Math.abs(i + 0.5 - side / 2) < reach);
  const moves = new Uint8Array(side * side);
  const room = [...moves.keys()].filter(isInRoom);
  const join = (cell: number, way: number) => {
    moves[cell] |= 1 << way;
    moves[cell + steps[way]] |= 1 << (way ^ 2);
  };
  const isWithin = (cell: number, way: number) =>
    [cell % side < side - 1, cell < side * (side - 1), cell % side > 0, cell >= side][way];

  const door = room[Math.floor(room.length / 2 / (2 * reach)) * 2 * reach];
  const trail = [Math.floor(side * (0.1 + 0.1 * random()))];
  let route: number[] = [];
  for (let way = 1, run = 0; trail.length; run--) {
    const cell = trail[trail.length - 1];
    if (cell === door - 1 && !route.length) route = [...trail, door];
    const ways = [0, 1, 2, 3].filter((w) => isWithin(cell, w) && !moves[cell + steps[w]] && !isInRoom(cell + steps[w]));
    if (!ways.length) {
      trail.pop();
      continue;
    }
    if (run <= 0 || !ways.includes(way)) {
      way = ways[Math.floor(random() * ways.length)];
      run = random() < 0.005 ? side * random() : 0;
    }
    join(cell, way);
    trail.push(cell + steps[way]);
  }
  for (const cell of room) for (const way of [0, 1]) if (isInRoom(cell + steps[way])) join(cell, way);
  if (!sealed) join(door, 2);
  return { moves, route, room };
}

/** Someone's attempt, as far as its first dead end. */
function wander(moves: Uint8Array, side: number, first: number, random: () => number) {
  const cells = [first];
  while (cells.length < 3 * side) {
    const cell = cells[cells.length - 1];
    const onward = stepsOf(side).filter((step, way) => moves[cell] & (1 << way) && !cells.includes(cell + step));
    if (!onward.length) break;
    cells.push(cell + onward[Math.floor(random() * onward.length)]);
  }
  return cells;
}

function blankSheet(size: number): Raster {
  const pixels = new Uint8Array(3 * size * size).map((_, i) => [232, 226, 210][i % 3]);
  return { kind: "raster", width: size, height: size, channels: 3, pixels };
}

/** A frame, a scrawl of a title, and a round logo. */
function decorate(sheet: Raster, pitch: number, logoRadius: number, random: () => number) {
  const [size, middle] = [sheet.width, sheet.width / 2];
  for (const edge of [0, size]) {
    stroke(
      sheet,
      [
        [edge, 0],
        [edge, size],
      ],
      2 * pitch,
      INK,
    );
    stroke(
      sheet,
      [
        [0, edge],
        [size, edge],
      ],
      2 * pitch,
      INK,
    );
  }
  for (let x = 0.3 * size; x < 0.75 * size; x += 2 * pitch) {
    const corners = Array.from(
      { length: 4 },
      (_, i): Point => [x + (i >> 1) * 1.3 * pitch, (random() < 0.5 ? 2.4 : 4.5) * pitch],
    );
    stroke(sheet, corners, 0.35 * pitch, INK);
  }
  stroke(
    sheet,
    [
      [middle, middle],
      [middle, middle],
    ],
    2 * logoRadius,
    [20, 60, 150],
  );
  stroke(
    sheet,
    [
      [middle - logoRadius / 3, middle],
      [middle + logoRadius / 3, middle],
    ],
    logoRadius / 2,
    [232, 226, 210],
  );
}

/** A pen is see-through: it darkens what is under it, once for each stroke. */
function stroke(sheet: Raster, points: Point[], width: number, colour: number[], isPen = false) {
  const covers = new Map<number, number>();
  for (let i = 1; i < points.length; i++) {
    const [[ax, ay], [bx, by]] = [points[i - 1], points[i]];
    const reach = [Math.abs(bx - ax) / 2 + width / 2, Math.abs(by - ay) / 2 + width / 2];
    eachPixelNear(sheet, [(ax + bx) / 2, (ay + by) / 2], reach, (x, y, at) => {
      const share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
      const along = Math.max(0, Math.min(1, share));
      const cover = width / 2 + 0.5 - Math.sqrt((x - ax - along * (bx - ax)) ** 2 + (y - ay - along * (by - ay)) ** 2);
      if (isPen) covers.set(at, Math.max(cover, covers.get(at) ?? 0));
      else blend(sheet, at, colour, cover);
    });
  }
  for (const [at, cover] of covers)
    blend(
      sheet,
      at,
      colour.map((value, c) => (value * sheet.pixels[at + c]) / 255),
      cover,
    );
}

/** An oval of grey with a soft edge, through which walls still show. */
function blot(sheet: Raster, [cx, cy]: Point, radii: number[]) {
  eachPixelNear(
    sheet,
    [cx, cy],
    radii.map((radius) => 1.2 * radius),
    (x, y, at) => {
      const reach = Math.hypot((x - cx) / radii[0], (y - cy) / radii[1]);
      blend(
        sheet,
        at,
        [0, 1, 2].map((c) => sheet.pixels[at + c] / 5),
        0.5 + (1 - reach) / 0.4,
      );
    },
  );
}

function eachPixelNear(
  { width }: Raster,
  [cx, cy]: Point,
  reach: number[],
  visit: (x: number, y: number, at: number) => void,
) {
  for (let y = Math.max(0, Math.floor(cy - reach[1])); y <= cy + reach[1] + 1 && y < width; y++)
    for (let x = Math.max(0, Math.floor(cx - reach[0])); x <= cx + reach[0] + 1 && x < width; x++)
      visit(x, y, 3 * (y * width + x));
}

function blend({ pixels }: Raster, at: number, colour: number[], cover: number) {
  if (cover <= 0) return;
  for (let c = 0; c < 3; c++) pixels[at + c] += (colour[c] - pixels[at + c]) * Math.min(1, cover);
}
