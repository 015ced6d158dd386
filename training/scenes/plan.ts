// A maze before it is drawn: cells, the walls between them, tunnels, two ends and the way between those.
import { between, distance, type Point } from "../../src/maze/geometry";
import { DisjointSets } from "../../src/reading/planes/components";
import type { Random } from "./random";
import { range, type Shape, type Tiling, tile } from "./tilings";

export interface Cell {
  corners: Point[];
  centre: Point;
  edges: Edge[];
  /** Steps from the start. A cell that cannot be reached has none. */
  depth?: number;
  isSolid?: boolean;
  isInRoom?: boolean;
}

export interface Edge {
  ends: [Point, Point];
  middle: Point;
  /** One, on the rim. */
  cells: Cell[];
  isOpen: boolean;
}

/** Runs in through one edge of a cell and out through the opposite one, under that cell's own corridor. */
export interface Tunnel {
  under: Cell;
  edges: [Edge, Edge];
}

export interface End {
  cell: Cell;
  /** The gap in the outer wall, if the end is at one. */
  opening?: Edge;
}

export interface Layout {
  shape: Shape;
  columns: number;
  rows: number;
  /** A field is open floor with solid cells strewn over it. A sparse maze has lost many of its walls. */
  kind: "perfect" | "braided" | "sparse" | "field" | "weave";
  ends: "openings" | "marks" | "centre";
  /** The cells fill a blob, not a rectangle. */
  isMasked: boolean;
  hasRooms: boolean;
  /** In cells: how far a walled room with one door reaches from the middle, as on a poster. */
  roomReach?: number;
  /** Every corner of a cell is wall, even where no wall touches it. */
  hasPosts: boolean;
  /** In pitches: a longer open edge is walled in from both ends, to leave a door this wide. */
  doorWidth: number;
  isSealed: boolean;
}

export interface Plan extends Pick<Tiling, "along">, Pick<Layout, "hasPosts" | "doorWidth"> {
  cells: Cell[];
  edges: Edge[];
  tunnels: Tunnel[];
  ends: [End, End];
  /** The cells of a shortest route, those that it passes under included. A sealed maze has none. */
  route: Cell[];
}

export function planMaze(layout: Layout, random: Random): Plan {
  const { polygons, along } = tile(layout.shape, layout.columns, layout.rows, random);
  const all = joinCells(layout.isMasked ? withinBlob(polygons, random) : polygons, along);
  const roomReach = layout.roomReach ?? 0;
  for (const cell of all.cells)
    cell.isInRoom =
      Math.max(Math.abs(cell.centre[0] - layout.columns / 2), Math.abs(cell.centre[1] - layout.rows / 2)) < roomReach;
  const tunnels = layout.kind === "weave" ? weave(all, random) : [];
  if (layout.kind !== "weave") carve(all.cells, random);
  const { cells, edges } = all;
  const sidesInRoom = (count: number) =>
    edges.filter((edge) => edge.cells.filter((cell) => cell.isInRoom).length === count);
  if (roomReach) for (const edge of [...sidesInRoom(2), random.pick(sidesInRoom(1))]) edge.isOpen = true;
  const crossed = new Set(tunnels.flatMap(({ under }) => under.edges));
  const looseness = { perfect: 0, weave: 0, braided: random.scale(0.03, 0.25), sparse: 0.45, field: 1 }[layout.kind];
  for (const edge of edges) if (isPassable(edge) && edge.cells[1] && random.chance(looseness)) edge.isOpen = true;
  if (layout.hasRooms) for (const _ of range(random.whole(1, 3))) clearRoom(random.pick(cells), edges, random);
  const ends = chooseEnds(layout, all, crossed, random);
  if (layout.kind === "sparse")
    for (const end of ends) if (end.opening && random.chance(0.3)) widen(end.opening, edges);
  if (layout.kind === "field") strew(cells, ends, random);
  const plan = { cells, edges, tunnels, ends, along, hasPosts: layout.hasPosts, doorWidth: layout.doorWidth };
  const route = shortestRoute(plan);
  if (!layout.isSealed || route.length < 4) return { ...plan, route };
  const ways = route
    .slice(1, -2)
    .flatMap((cell, i) => cell.edges.filter((edge) => edge.cells.includes(route[i + 2]) && !crossed.has(edge)));
  if (ways.length) random.pick(ways).isOpen = false;
  return { ...plan, route: shortestRoute(plan) };
}

function meanOf(points: Point[]): Point {
  return points.reduce((mean, point, i) => between(mean, point, 1 / (i + 1)));
}

function isPassable({ ends }: Edge): boolean {
  return distance(...ends) > 0.4;
}

function across(edge: Edge, from: Cell): Cell | undefined {
  return edge.cells.find((cell) => cell !== from);
}

function withinBlob(polygons: Point[][], random: Random): Point[][] {
  const [x, y] = meanOf(polygons.map(meanOf));
  const [lobes, phase, depth] = [random.whole(2, 5), random.between(0, 7), random.between(0, 0.25)];
  const inside = polygons.filter((polygon) => {
    const [u, v] = meanOf(polygon);
    return Math.hypot(u / x - 1, v / y - 1) < 0.9 + depth * Math.sin(lobes * Math.atan2(v - y, u - x) + phase);
  });
  return inside.length > 12 ? inside : polygons;
}

function joinCells(polygons: Point[][], along: Tiling["along"]): Pick<Plan, "cells" | "edges"> {
  const byMiddle = new Map<number, Edge>();
  const cells = polygons.map((corners) => {
    const isSector = along !== between && corners !== polygons[0];
    const centre = isSector
      ? along(along(corners[0], corners[1], 0.5), along(corners[2], corners[corners.length - 1], 0.5), 0.5)
      : meanOf(corners);
    const cell: Cell = { corners, centre, edges: [] };
    corners.forEach((from, i) => {
      const to = corners[(i + 1) % corners.length];
      const middle = along(from, to, 0.5);
      const key = 1e6 * Math.round(31 * middle[0] + 0.123) + Math.round(31 * middle[1] + 0.123);
      const edge = byMiddle.get(key) ?? { ends: [from, to], middle, cells: [], isOpen: false };
      byMiddle.set(key, edge);
      edge.cells.push(cell);
      cell.edges.push(edge);
    });
    return cell;
  });
  return { cells, edges: [...byMiddle.values()] };
}

/** The growing tree: a backtracker, Prim's algorithm or a mixture, which may favour going straight on. */
function carve(cells: Cell[], random: Random): void {
  const newest = random.pick([1, 1, 1, 0.9, 0.5, 0]);
  const momentum = random.pick([0, 0, 0, 0.5, 0.85]);
  const room = cells.filter((cell) => cell.isInRoom);
  const live = [cells[room.length ? 0 : cells.length >> 1]];
  const carved = new Set<Cell | undefined>([undefined, ...live, ...room]);
  while (live.length) {
    const index = random.chance(newest) ? live.length - 1 : random.whole(0, live.length - 1);
    const cell = live[index];
    const ways = cell.edges.filter((edge) => isPassable(edge) && !carved.has(across(edge, cell)));
    if (!ways.length) {
      live.splice(index, 1);
      continue;
    }
    const ahead = ways.find((edge) => cell.edges[(cell.edges.indexOf(edge) + 2) % cell.edges.length].isOpen);
    const edge = ahead && random.chance(momentum) ? ahead : random.pick(ways);
    edge.isOpen = true;
    for (const next of edge.cells) if (!carved.has(next) && carved.add(next)) live.push(next);
  }
}

/** Kruskal's algorithm, after laying crossings wherever they make no loop. They may lie side by side. */
function weave({ cells, edges }: Pick<Plan, "cells" | "edges">, random: Random): Tunnel[] {
  const sets = new DisjointSets(2 * cells.length);
  const indexes = new Map(cells.map((cell, i) => [cell, i]));
  const share = random.between(0.1, 0.8);
  const tunnels = new Map<Cell, Tunnel>();
  const nodeOf = (cell: Cell, edge: Edge) =>
    (indexes.get(cell) ?? 0) + (tunnels.get(cell)?.edges.includes(edge) ? cells.length : 0);
  const join = (edge: Edge) => {
    edge.isOpen ||= sets.join(nodeOf(edge.cells[0], edge), nodeOf(edge.cells[1], edge));
  };
  const mayTouch = random.chance(0.6);
  for (const cell of random.shuffled(cells)) {
    if (cell.edges.length !== 4 || !cell.edges.every((edge) => edge.cells[1]) || !random.chance(share)) continue;
    const roots = cell.edges.map((edge) => sets.rootOf(nodeOf(across(edge, cell) ?? cell, edge)));
    if (new Set(roots).size < 4 || cell.edges.filter((edge) => edge.isOpen).length > +mayTouch) continue;
    // An edge that is open already has joined this cell above ground, so the tunnel takes the other way.
    const open = cell.edges.findIndex((edge) => edge.isOpen);
    const first = open < 0 ? random.whole(0, 1) : (open + 1) % 2;
    tunnels.set(cell, { under: cell, edges: [cell.edges[first], cell.edges[first + 2]] });
    cell.edges.forEach(join);
  }
  for (const edge of random.shuffled(edges)) if (edge.cells[1]) join(edge);
  return [...tunnels.values()];
}

function clearRoom({ centre: [x, y] }: Cell, edges: Edge[], random: Random): void {
  const [width, height] = [random.between(1, 2.4), random.between(1, 2.4)];
  const isInside = ({ centre }: Cell) => Math.abs(centre[0] - x) < width && Math.abs(centre[1] - y) < height;
  for (const edge of edges) if (edge.cells[1] && edge.cells.every(isInside)) edge.isOpen = true;
}

function widen({ middle }: Edge, edges: Edge[]): void {
  const beside = edges.find(
    (edge) => !edge.cells[1] && !edge.isOpen && Math.abs(distance(edge.middle, middle) - 1) < 0.01,
  );
  if (beside) beside.isOpen = true;
}

function strew(cells: Cell[], ends: End[], random: Random): void {
  const share = random.between(0.15, 0.35);
  for (const cell of cells) cell.isSolid = random.chance(share) && !ends.some((end) => end.cell === cell);
  for (const { edges, isSolid } of cells) if (isSolid) for (const edge of edges) edge.isOpen = false;
}

function chooseEnds(
  layout: Layout,
  { cells, edges }: Pick<Plan, "cells" | "edges">,
  crossed: Set<Edge>,
  random: Random,
) {
  const rim = edges.filter((edge) => !edge.cells[1] && isPassable(edge));
  const plain = cells.filter((cell) => !cell.edges.every((edge) => crossed.has(edge)));
  const inCorners = layout.shape !== "round" && random.chance(0.5);
  /** Of a few tries, the two that are furthest apart. */
  const apart = <Item>(items: Item[], at: (item: Item) => Point): Item[] => {
    if (inCorners) return [items[random.whole(0, 1)], items[items.length - 1]];
    const pairs = range(4).map(() => [random.pick(items), random.pick(items)]);
    return pairs.reduce((a, b) => (distance(at(b[0]), at(b[1])) > distance(at(a[0]), at(a[1])) ? b : a));
  };
  const through = (opening: Edge): End => ({
    cell: opening.cells[0],
    opening: Object.assign(opening, { isOpen: true }),
  });
  if (layout.ends === "marks") return apart(plain, (cell) => cell.centre).map((cell) => ({ cell })) as [End, End];
  if (layout.ends === "openings") return apart(rim, (edge) => edge.middle).map(through) as [End, End];
  const middle = meanOf(rim.map((edge) => edge.middle));
  const hub = plain.reduce((a, b) => (distance(b.centre, middle) < distance(a.centre, middle) ? b : a));
  return [through(random.pick(rim)), { cell: layout.shape === "round" ? cells[0] : hub }] as [End, End];
}

/** Also gives each cell its depth. */
function shortestRoute({ cells, tunnels, ends: [start, goal] }: Omit<Plan, "route">): Cell[] {
  interface Visit {
    cell: Cell;
    depth: number;
    from?: Visit;
    tunnel?: Tunnel;
  }
  for (const cell of cells) cell.depth = undefined;
  const tunnelUnder = new Map(tunnels.map((tunnel) => [tunnel.under, tunnel]));
  const queue: Visit[] = [{ cell: start.cell, depth: 0 }];
  const seen = new Set<Cell | Tunnel>([start.cell]);
  for (const visit of queue) {
    const { cell, depth } = visit;
    if (!visit.tunnel) cell.depth = depth;
    for (const edge of visit.tunnel?.edges ?? cell.edges.filter((way) => !tunnelUnder.get(cell)?.edges.includes(way))) {
      const next = edge.isOpen && across(edge, cell);
      if (!next) continue;
      const tunnel = tunnelUnder.get(next)?.edges.includes(edge) ? tunnelUnder.get(next) : undefined;
      if (!seen.has(tunnel ?? next)) queue.push({ cell: next, depth: depth + 1, from: visit, tunnel });
      seen.add(tunnel ?? next);
    }
  }
  const route: Cell[] = [];
  for (let at = queue.find(({ cell, tunnel }) => cell === goal.cell && !tunnel); at; at = at.from) route.push(at.cell);
  return route.reverse();
}
