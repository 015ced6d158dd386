// Evidence for a maze of any shape: its cells are the pixels of the lines down the middles of its corridors.
import type { Size } from "../../image/picture";
import { distance, type Point } from "../../maze/geometry";
import { cellsOf, type Maze, setPassage, stridesOf } from "../../maze/maze";
import { type Evidence, type Gap, type Mark, POSSIBLE, SURE, type UnsurePassage } from "../evidence";
import { componentsOf, Flood } from "../planes/components";
import {
  type DistanceTransform,
  distanceTransform,
  pixelsRound,
  pixelsWhere,
  pointOf,
  STEP,
  setPixels,
} from "../planes/plane";
import { areaOf, hullOf, quadrilateralRound } from "../planes/quadrilateral";
import { type Segmentation, toPicture, toWindow } from "./locate";
import { Pixel, skeletonOf } from "./skeleton";
import { traceAlong } from "./trace";
import { digTunnels } from "./tunnels";

export function corridorEvidence(seen: Segmentation, quality: Evidence["quality"], marks: Mark[]): Evidence {
  const { maps, window, pitch, region } = seen;
  const { width, height, wall } = maps;
  const isInside = insideOf(seen);
  const distances = distanceTransform({ width, height, values: wall }, 0.5);
  const { pixels, lines } = skeletonOf(wall, isInside, distances);
  const owners = ownersOf(
    pixelsWhere(lines, (at) => wall[at] < 0.5),
    maps,
    (at) => isInside[at] === 1 && wall[at] < 0.5,
  );
  const centreOf = (cell: number) => toPicture(window, pointOf(maps, cell % wall.length));
  const pixelAt = (x: number, y: number) => {
    const u = Math.floor((x + 0.5 - window.left) / window.step);
    const v = Math.floor((y + 0.5 - window.top) / window.step);
    return u >= 0 && v >= 0 && u < width && v < height ? v * width + u : 0;
  };

  const ground = { columns: width, rows: height, cells: new Uint8Array(wall.length), floorCells: lines.length };
  const strides = stridesOf(ground);
  const unsure: UnsurePassage[] = [];
  const gaps: Gap[] = [];
  const isLine = (pixel: number) => pixels[pixel] === Pixel.Line;
  // Where four lines meet, four pixels may stay in a square. Its top side is left out, or it would count as a loop.
  const isLinked = (cell: number, way: number) =>
    isLine(cell + strides[way]) && (way % 2 === 1 || !(isLine(cell + width) && isLine(cell + strides[way] + width)));
  const neighboursOf = (cell: number) => [0, 1, 2, 3].filter((way) => isLinked(cell, way));
  for (const cell of lines) for (const direction of neighboursOf(cell)) ground.cells[cell] |= 1 << direction;
  for (const cell of lines) {
    if (strides.some((stride) => pixels[cell + stride] === Pixel.Outside)) gaps.push(gapAt(cell));
    if (1 - wall[cell] >= SURE.open) continue;
    // A stretch of line is as unsure as its worst pixel, so only that one stands for it.
    const ways = neighboursOf(cell);
    if (ways.length < 2 || ways.some((way) => wall[cell + strides[way]] + 1e-6 * Math.sign(strides[way]) > wall[cell]))
      continue;
    for (const direction of ways.slice(1))
      unsure.push({ cell, direction, at: centreOf(cell), openness: 1 - wall[cell] });
  }
  for (const passage of unsure) setPassage(ground, passage, false);

  /** A gap is as open as the worst of the line that leads in from it. */
  function gapAt(mouth: number): Gap {
    const stretch = [mouth];
    while (stretch.length < 0.7 * pitch) {
      const last = stretch[stretch.length - 1];
      const onward = neighboursOf(last)
        .map((way) => last + strides[way])
        .filter((next) => !stretch.includes(next));
      if (onward.length !== 1) break;
      stretch.push(onward[0]);
    }
    const openness = 1 - Math.max(...stretch.map((cell) => wall[cell]));
    // A hairline crack is no opening, however sure.
    const narrowest = Math.min(...stretch.map((at) => distances.values[at])) / STEP;
    return { at: centreOf(mouth), cells: [mouth], openness: openness * Math.min(1, 0.3 + (7 * narrowest) / pitch) };
  }

  const layout = digTunnels(ground, seen, owners);
  const maze: Maze = {
    ...layout,
    geometry: {
      unit: "pixel",
      corridorWidth: 0.7 * pitch * window.step,
      centreOf,
      cellAt: (x, y) => owners[pixelAt(x, y)] - 1,
      trace: (route, start, goal) => traceAlong(seen, distances, cellsOf(route, layout), [start.at, goal.at]),
    },
  };
  const middle = toPicture(window, region.centre);
  const hull = hullOf(region, width);
  const isRound = region.pixels.length > 0.95 * areaOf(hull) && areaOf(hull) < 0.86 * areaOf(quadrilateralRound(hull));
  const bearingOf = ({ at }: Gap) => Math.atan2(at[1] - middle[1], at[0] - middle[0]);
  const [hub] = pixelsRound(maps, region.centre, pitch)
    .filter((at) => owners[at])
    .map((at) => ({ at, worth: distances.values[at] / STEP - 0.5 * distance(pointOf(maps, at), region.centre) }))
    .sort((a, b) => b.worth - a.worth);
  return {
    quality,
    maze,
    unsure: unsure.filter(
      ({ cell, direction }) =>
        !layout.ramps?.has(4 * cell + direction) &&
        !layout.ramps?.has(4 * (cell + strides[direction]) + (direction ^ 2)),
    ),
    pitch: pitch * window.step,
    gaps: oneForEachMouth(gaps, seen, pixels, distances).sort((a, b) => bearingOf(a) - bearingOf(b)),
    marks,
    centre:
      hub && (hub.worth > 0.6 * pitch || isRound) ? { at: centreOf(hub.at), cells: [owners[hub.at] - 1] } : undefined,
    opennessOf: (cell, direction) => (isInside[cell + strides[direction]] ? 1 - wall[cell + strides[direction]] : -1),
    isWallAt: (x, y) => isInside[pixelAt(x, y)] === 1 && !owners[pixelAt(x, y)],
    placeOn: (at: Point) => ({ at, cells: [owners[pixelAt(Math.round(at[0]), Math.round(at[1]))] - 1] }),
    slotsAt: (point, radius) =>
      pixelsRound(maps, toWindow(window, point), Math.max(0.3 * pitch, radius / window.step)).map((id) => ({
        id,
        isWall: wall[id] >= 0.5,
      })),
    revised(walls) {
      const changed = { ...maps, wall: wall.slice(), floor: maps.floor.slice() };
      for (const [id, isWall] of walls) [changed.wall[id], changed.floor[id]] = [+isWall, +!isWall];
      return corridorEvidence({ ...seen, maps: changed }, quality, marks);
    },
  };
}

/** The maze's region with its holes filled, since a large room looks like the outside. The plane's rim is never inside. */
function insideOf({ maps, region }: Segmentation): Uint8Array {
  const { width, height } = maps;
  const isInside = new Uint8Array(width * height);
  setPixels(isInside, region.pixels, 1);
  isInside.fill(0, 0, width).fill(0, -width);
  for (let y = 1; y < height; y++) isInside.fill(0, y * width - 1, y * width + 1);
  const holes = componentsOf(maps, (pixel) => !isInside[pixel]).filter((part) => part.left > 0);
  for (const { pixels } of holes) setPixels(isInside, pixels, 1);
  return isInside;
}

/**
 * One gap for each mouth: a stretch of floor along the outside. It stands where lines leave the mouth for the maze, so
 * a strip of margin that was taken for floor does not move it.
 */
function oneForEachMouth(
  gaps: Gap[],
  { maps, pitch, window }: Segmentation,
  skeleton: Uint8Array,
  distances: DistanceTransform,
): Gap[] {
  const { width, height, wall, floor } = maps;
  const depths = distanceTransform({ width, height, values: skeleton }, Pixel.Outside).values;
  const isShallow = (pixel: number) => depths[pixel] < (STEP * pitch) / 3;
  const strides = stridesOf({ columns: width });
  const leadsIn = (at: number) =>
    skeleton[at] === Pixel.Line &&
    strides.some((stride) => skeleton[at + stride] === Pixel.Line && !isShallow(at + stride));
  const gapAt = new Map(gaps.map((gap) => [gap.cells[0], gap]));
  return componentsOf(
    maps,
    (pixel) => depths[pixel] > 0 && isShallow(pixel) && wall[pixel] < 1 - POSSIBLE && floor[pixel] > wall[pixel] / 3,
  ).flatMap(({ pixels, left, top, right, bottom }) => {
    const inner = [...pixels].filter((at) => leadsIn(at)).sort((a, b) => distances.values[b] - distances.values[a]);
    const [outer] = [...pixels].flatMap((pixel) => gapAt.get(pixel) ?? []).sort((a, b) => b.openness - a.openness);
    if (!inner.length || !outer) return [];
    // A mouth as long as a wall is more likely a wall that was missed.
    const openness =
      Math.hypot(right - left, bottom - top) > 4 * pitch ? Math.min(0.45, outer.openness) : outer.openness;
    const at = toPicture(window, pointOf(maps, inner[0]));
    return {
      at: distance(at, outer.at) < 0.7 * pitch * window.step ? outer.at : at,
      cells: inner,
      openness,
    };
  });
}

/** For each pixel of floor, the nearest cell that can be walked to, plus one. */
function ownersOf(cells: Int32Array, size: Size, isFloor: (pixel: number) => boolean): Int32Array {
  const owners = new Int32Array(size.width * size.height);
  for (const cell of cells) owners[cell] = cell + 1;
  new Flood(size, isFloor).spreadFrom(cells, owners);
  return owners;
}
