// Proposes where a page's separate drawings lie, from the connected components of a coarse map of its edges.
import type { Box } from "../image/crop";
import { bitAt, darkBitOf, type Picture } from "../image/picture";
import { type Component, componentsOf } from "../reading/planes/components";
import { rowEndsOf } from "../reading/planes/quadrilateral";

/** Blocks along the longer side. Drawings must be two blocks apart, which is 2 mm on A4. */
const BLOCKS = 256;
/** Pixels. In smaller blocks, the corridors of a one-pixel maze would part it. */
const SMALLEST_BLOCK = 2;
/** Levels of brightness within a block that make an edge, and not noise or shade. */
const EDGE = 48;
/** In blocks: anything shorter is a letter or a mark. */
const SHORTEST = 16;
/** The length of a drawing's lines, in perimeters of its box. A frame has one, and a maze of 4 x 4 cells 1.4. */
const LEAST_INK = 1.3;
/** A longer, thinner drawing is a line of text or an ornament. */
const MOST_OBLONG = 5;
/** The share of the largest drawing's side below which another is a legend or a logo. */
const LEAST_SIDE = 0.2;
/** The ink of a frame's dividing lines, at most, as a share of the ink that it frames. */
const MOST_DIVIDERS = 0.2;
/** A convex hull is kept as its extents along this many directions, of which the first and the middle are the axes. */
const DIRECTIONS = 24;
const NORMALS = Array.from({ length: DIRECTIONS }, (_, i) =>
  [Math.cos, Math.sin].map((part) => Math.round(1000 * part((Math.PI * i) / DIRECTIONS)) / 1000),
);

interface Shape {
  /** As x, y, x, y… */
  blocks: number[];
  hull: [least: number, most: number][];
}

export function findDrawings(picture: Picture): Box[] {
  if (isFilledByOneMaze(picture)) return [[0, 0, picture.width, picture.height]];
  const side = Math.max(SMALLEST_BLOCK, Math.ceil(Math.max(picture.width, picture.height) / BLOCKS));
  // A route parts a maze's walls in two, but each part reaches into the other's hull. A frame reaches into nothing.
  const isInterlocked = (a: Shape, b: Shape) => blocksWithin(a, b, 1) > 0 && blocksWithin(b, a, 1) > 0;
  const drawings = merged(shapesIn(picture, side), isInterlocked).filter(isDrawing);
  // Separate mazes have a straight gutter between them. Whatever has none is a logo, an island or a fragment.
  const boxes = merged(
    drawings.filter((outer) => !isFrame(outer, drawings)),
    overlaps,
  ).map(boxOf);
  const largest = Math.max(...boxes.flatMap((box) => box.slice(2)));
  return boxes
    .filter(([, , columns, rows]) => Math.max(columns, rows) >= LEAST_SIDE * largest)
    .map(([column, row, columns, rows]) => {
      // An edge may lie just past the middle lines of the outermost blocks.
      const [left, top] = [column, row].map((block) => Math.max(0, block * side - (side >> 1)));
      const right = Math.min(picture.width, (column + columns) * side + (side >> 1));
      const bottom = Math.min(picture.height, (row + rows) * side + (side >> 1));
      return [left, top, right - left, bottom - top];
    });
}

/** A dark outer wall along the picture's very edge, with walls a few pixels apart on it, leaves no room for a gutter. */
function isFilledByOneMaze(picture: Picture): boolean {
  if (picture.kind !== "bitmap" || picture.height < 5) return false;
  const { width, height, colours } = picture;
  const dark = darkBitOf(colours);
  return [
    [0, 1],
    [height - 1, height - 2],
  ].every(([rim, inside]) => {
    let [walls, changes] = [0, 0];
    for (let x = 1; x < width; x++) {
      walls += +(bitAt(picture, x, rim) === dark);
      changes += bitAt(picture, x, inside) ^ bitAt(picture, x - 1, inside);
    }
    return walls >= width - 3 && changes > width / 16;
  });
}

function shapesIn(picture: Picture, side: number): Shape[] {
  const [width, height] = [picture.width, picture.height].map((length) => Math.ceil(length / side));
  const hasEdge = edgeTestOf(picture, side);
  return componentsOf({ width, height }, (at) => hasEdge((at % width) * side, Math.floor(at / width) * side), true)
    .filter(({ left, top, right, bottom }) => Math.max(right - left, bottom - top) + 1 >= SHORTEST)
    .map((component) => shapeOf(component, width));
}

/** Looks only along a block's two middle lines, and stops at the first edge: a dense maze costs a few pixels a block. */
function edgeTestOf(picture: Picture, side: number): (left: number, top: number) => boolean {
  const { width, height } = picture;
  const levelAt =
    picture.kind === "bitmap"
      ? (x: number, y: number) => 255 * bitAt(picture, x, y)
      : (x: number, y: number) => {
          const { pixels, channels } = picture;
          const at = (y * width + x) * channels;
          return channels === 1 ? pixels[at] : (pixels[at] + 2 * pixels[at + 1] + pixels[at + 2]) >> 2;
        };
  return (left, top) => {
    const [x, y] = [Math.min(left + (side >> 1), width - 1), Math.min(top + (side >> 1), height - 1)];
    let [least, most] = [255, 0];
    for (let i = 0; i <= side && most - least < EDGE; i++) {
      const across = levelAt(Math.min(left + i, width - 1), y);
      const down = levelAt(x, Math.min(top + i, height - 1));
      least = Math.min(least, across, down);
      most = Math.max(most, across, down);
    }
    return most - least >= EDGE;
  };
}

function shapeOf(component: Component, width: number): Shape {
  const { pixels, top } = component;
  const blocks: number[] = [];
  for (let i = 0; i < pixels.length; i++) blocks.push(pixels[i] % width, (pixels[i] / width) | 0);
  const ends = rowEndsOf(component, width);
  const hull = NORMALS.map(([dx, dy]): [number, number] => {
    let [least, most] = [Infinity, -Infinity];
    for (const xs of ends) {
      for (let row = 0; row < xs.length; row++) {
        const along = xs[row] * dx + (top + row) * dy;
        if (along < least) least = along;
        if (along > most) most = along;
      }
    }
    return [least, most];
  });
  return { blocks, hull };
}

function merged(shapes: Shape[], belongTogether: (a: Shape, b: Shape) => boolean): Shape[] {
  let wholes: Shape[] = [];
  for (const shape of shapes) {
    const partners = wholes.filter((whole) => belongTogether(whole, shape));
    wholes = [
      ...wholes.filter((whole) => !partners.includes(whole)),
      partners.length ? unionOf([shape, ...partners]) : shape,
    ];
  }
  return wholes.length < shapes.length ? merged(wholes, belongTogether) : wholes;
}

function unionOf(shapes: Shape[]): Shape {
  const extents = (i: number) => shapes.flatMap(({ hull }) => hull[i]);
  return {
    blocks: ([] as number[]).concat(...shapes.map(({ blocks }) => blocks)),
    hull: NORMALS.map((_, i) => [Math.min(...extents(i)), Math.max(...extents(i))]),
  };
}

/** A frame, or the table round a sheet, has little ink between the drawings that it surrounds. A maze has much. */
function isFrame(outer: Shape, drawings: Shape[]): boolean {
  const inner = drawings.filter((drawing) => surrounds(outer, drawing));
  if (inner.length < 2) return false;
  const framed = unionOf(inner);
  return blocksWithin(outer, framed) < (MOST_DIVIDERS * framed.blocks.length) / 2;
}

/** How many of one shape's blocks lie in another's hull, counting no further than `enough`. */
function blocksWithin(shape: Shape, other: Shape, enough = Infinity): number {
  if (!overlaps(shape, other)) return 0;
  const { blocks } = shape;
  const [left, top, columns, rows] = boxOf(other);
  let count = 0;
  for (let at = 0; at < blocks.length && count < enough; at += 2) {
    const x = blocks[at];
    const y = blocks[at + 1];
    if (x >= left && x < left + columns && y >= top && y < top + rows) count += +isInHull(x, y, other);
  }
  return count;
}

function isInHull(x: number, y: number, { hull }: Shape): boolean {
  return hull.every(([least, most], i) => {
    const along = x * NORMALS[i][0] + y * NORMALS[i][1];
    return along >= least && along <= most;
  });
}

function overlaps(a: Shape, b: Shape): boolean {
  return a.hull.every(([least, most], i) => b.hull[i][1] >= least && b.hull[i][0] <= most);
}

function surrounds(outer: Shape, inner: Shape): boolean {
  return (
    outer !== inner && outer.hull.every(([least, most], i) => least <= inner.hull[i][0] && most >= inner.hull[i][1])
  );
}

function isDrawing(shape: Shape): boolean {
  const [, , columns, rows] = boxOf(shape);
  const isCompact = Math.max(columns, rows) <= MOST_OBLONG * Math.min(columns, rows);
  return isCompact && shape.blocks.length / 2 >= LEAST_INK * 2 * (columns + rows);
}

/** In blocks. */
function boxOf({ hull }: Shape): Box {
  const [[left, right], [top, bottom]] = [hull[0], hull[DIRECTIONS / 2]];
  return [left, top, right - left + 1, bottom - top + 1];
}
