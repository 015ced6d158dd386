// Scenes of rectangular mazes, with their walls as the grid tracker should find them.
import { channelsOf, type Raster } from "../../src/image/picture";
import type { Point } from "../../src/maze/geometry";
import { PLAIN, sceneOf } from "./scenes";

/** Each cell's legal moves. A square's edges run north, east, south, west. */
export function movesOf({ cells }) {
  const isWay = ({ isOpen, cells: sides }) => +(isOpen && sides.length === 2);
  return Uint8Array.from(cells, ({ edges }) =>
    [1, 2, 3, 0].reduce((moves, side, way) => moves | (isWay(edges[side]) << way), 0),
  );
}

/** `wall`, `corridor` and `margin` are in pixels. `pointAt` takes a position in cells from the top left corner. */
export async function drawPrint({
  seed,
  style = "perfect",
  columns,
  rows,
  wall,
  corridor,
  margin,
  ink = 0,
  paper = 0xffffff,
}) {
  const pitch = wall + corridor;
  const [walls, floor] = [ink, paper].map((colour) => ({ colour: channelsOf(colour) }));
  const size = { columns, rows, pitch, thickness: wall / pitch, margin: margin / pitch };
  const kind = style === "braid" ? "braided" : "perfect";
  const { picture, plan, at } = await sceneOf(seed, {
    ...PLAIN,
    ...size,
    kind,
    cap: "square",
    wall: walls,
    floor,
    ground: floor,
  });
  const openings = plan.ends.map(({ opening }) => at(opening.middle));
  return { raster: picture, moves: movesOf(plan), pointAt: (column, row) => at([column, row]), openings };
}

/** Paints a rectangle that reaches this far to each side of its centre. */
export function paintBox({ width, pixels }: Raster, [x, y]: Point, [reachX, reachY]: Point, colour: number) {
  for (let v = Math.ceil(y - reachY); v <= y + reachY; v++)
    for (let u = Math.ceil(x - reachX); u <= x + reachX; u++) pixels.set(channelsOf(colour), 3 * (v * width + u));
}
