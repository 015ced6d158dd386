// A plan as lines to stroke.
import { between, distance, type Point } from "../../src/maze/geometry";
import { polygonRound } from "./brush";
import type { Cell, Edge, Plan, Tunnel } from "./plan";

export function wallLines(plan: Plan): Point[][] {
  const posts = plan.hasPosts ? freePosts(plan).map(dotAt) : [];
  return [...plan.edges.filter((edge) => !edge.isOpen).map((edge) => edge.ends), ...posts, ...jambLines(plan)];
}

/** What is left of the wall on each side of a door. Only the rim and the rings of a round maze have doors. */
function jambLines({ edges, along, doorWidth }: Plan): Point[][] {
  return edges.flatMap(({ isOpen, cells, ends: [a, b] }) => {
    const share = (1 - doorWidth / distance(a, b)) / 2;
    const isOnRing = along !== between && Math.abs(Math.hypot(...a) - Math.hypot(...b)) < 0.01;
    if (!isOpen || share <= 0 || (cells[1] && !isOnRing)) return [];
    return [
      [a, along(a, b, share)],
      [b, along(b, a, share)],
    ];
  });
}

/** A line so short that only its caps show. */
export function dotAt([x, y]: Point): Point[] {
  return [
    [x, y],
    [x + 0.001, y],
  ];
}

/** On a square grid, the corners that no wall touches. */
function freePosts({ cells, edges }: Plan): Point[] {
  const held = new Set(edges.flatMap(({ isOpen, ends, cells: sides }) => (isOpen && sides[1] ? [] : ends.map(String))));
  return cells
    .map(({ corners }) => corners[0])
    .filter((post) => post.every(Number.isInteger) && !held.has(String(post)));
}

/** The floor that a maze drawn by its corridors lacks in its rooms. */
export function roomsOf(plan: Plan): Point[][] {
  return freePosts(plan).map((post) => polygonRound(post, Math.SQRT1_2, 4, 1 / 8));
}

export function rimLines({ edges }: Plan): Point[][] {
  return edges.filter((edge) => !edge.cells[1]).map((edge) => edge.ends);
}

/** The point this far out from an opening. */
export function outFrom({ cells: [cell], middle }: Edge, pitches: number): Point {
  return between(cell.centre, middle, 1 + pitches / Math.hypot(middle[0] - cell.centre[0], middle[1] - cell.centre[1]));
}

/** The middles of the corridors in some cells, tunnels included. Each line bends at its cell's centre. */
export function corridorLines(cells: Cell[], beyondRim: number): Point[][] {
  return cells.flatMap(({ centre, edges }): Point[][] => {
    const exits = edges.filter((edge) => edge.isOpen).map((edge) => exitAt(edge, beyondRim));
    if (exits.length === 1) return [[exits[0], centre]];
    return exits.slice(1).map((exit) => [exits[0], centre, exit]);
  });
}

function exitAt(edge: Edge, beyondRim: number): Point {
  return edge.cells[1] ? edge.middle : outFrom(edge, beyondRim);
}

/** The line through a crossing, over or under it, this share of the way to its cell's edges. */
export function crossingLine({ under, edges }: Tunnel, level: "over" | "under", share = 1): Point[] {
  const [a, b] = level === "under" ? edges : under.edges.filter((edge) => !edges.includes(edge));
  return [between(under.centre, a.middle, share), under.centre, between(under.centre, b.middle, share)];
}

/** From the start to the goal, through the middles of cells and edges. */
export function routeLine({ route, ends }: Plan): Point[] {
  const inner = route.flatMap((cell, i) => {
    const edge = cell.edges.find(({ cells }) => cells.includes(route[i + 1]));
    return edge ? [cell.centre, edge.middle] : [cell.centre];
  });
  const [first, last] = ends.map(({ opening }) => (opening ? [opening.middle] : []));
  return route.length ? [...first, ...inner, ...last] : [];
}
