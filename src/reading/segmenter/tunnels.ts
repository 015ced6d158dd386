import { distance } from "../../maze/geometry";
import { Direction, type Maze, setPassage, stridesOf } from "../../maze/maze";
import { componentsOf } from "../planes/components";
import { pointOf } from "../planes/plane";
import type { Segmentation } from "./locate";

type Storeys = Omit<Maze, "geometry">;

/** Joins the corridors at the two ends of each tunnel by a line of cells on the storey below. */
export function digTunnels(ground: Storeys, { maps, pitch }: Segmentation, owners: Int32Array): Storeys {
  const storey = ground.cells.length;
  const tunnels = componentsOf(maps, (pixel) => maps.tunnel[pixel] > 0.4).filter(
    ({ pixels }) => pixels.length > 0.15 * pitch ** 2,
  );
  if (!tunnels.length) return ground;
  const ramps = new Set<number>();
  const layout = { ...ground, cells: new Uint8Array(2 * storey), ramps, floorCells: ground.floorCells ?? 0 };
  layout.cells.set(ground.cells);
  const strides = stridesOf(ground);
  for (const { pixels, centre } of tunnels) {
    const onFloor = [...pixels].filter((pixel) => owners[pixel]);
    const furthestFrom = (point: typeof centre) =>
      onFloor.reduce(
        (a, b) => (distance(pointOf(maps, b), point) > distance(pointOf(maps, a), point) ? b : a),
        onFloor[0],
      );
    const mouth = furthestFrom(centre);
    const [from, to] = [mouth, furthestFrom(pointOf(maps, mouth))].map((pixel) => owners[pixel] - 1);
    const [[x, y], [toX, toY]] = [pointOf(maps, from), pointOf(maps, to)];
    const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
    const moves = Array.from({ length: across + down || 0 }, (_, i) => {
      const isAcross = Math.round(((i + 1) * across) / (across + down)) > Math.round((i * across) / (across + down));
      if (isAcross) return toX > x ? Direction.East : Direction.West;
      return toY > y ? Direction.South : Direction.North;
    });
    const isTaken = (cell: number, direction: number) =>
      ramps.has(4 * cell + direction) || ramps.has(4 * (cell + strides[direction]) + (direction ^ 2));
    if (moves.length < 3 || isTaken(from, moves[0]) || isTaken(to, moves[moves.length - 1] ^ 2)) continue;
    let cell = from;
    moves.forEach((direction, i) => {
      const isRamp = i === 0 || i === moves.length - 1;
      const next = cell + strides[direction] + (isRamp ? (i ? -storey : storey) : 0);
      // A stub of line that ran on towards the wall gives up its place to the ramp.
      if (isRamp) {
        setPassage(layout, i ? { cell: next, direction: direction ^ 2 } : { cell, direction }, false);
        ramps.add(4 * cell + direction).add(4 * next + (direction ^ 2));
      }
      setPassage(layout, { cell, direction }, true);
      cell = next;
    });
    layout.floorCells += moves.length - 1;
  }
  return layout;
}
