import type { Place } from "../../maze/geometry";

import { type Network, walk } from "./network";

/** A passage is in doubt from here up, and one within this of a leak's doubt could as well have been the closed one. */
const IN_DOUBT = 0.15;
const TOSS_UP = 0.15;
/** In corridors: going round less than this is only the other side of a speck. */
const DETOUR = 4;

/**
 * Whether the route hangs on a toss-up: it takes a doubtful passage where a leak, closed for being hardly more
 * doubtful, would have gone round it. Then a slightly different light would have given a different route.
 */
export function isTossUp(network: Network, [start, goal]: Place[]): boolean {
  const { leaks, doubtAt } = network;
  if (!leaks.length) return false;
  const before = walk(network, start.cells[0]);
  if (!before.has(goal.cells[0])) return false;
  const route = [goal.cells[0]];
  while (route[route.length - 1] !== start.cells[0]) route.push(before.get(route[route.length - 1]) as number);
  const doubts = route.map(doubtAt);
  if (!doubts.some((doubt) => doubt >= IN_DOUBT)) return false;

  // Where each cell's branch leaves the route. The map lists every cell after the one before it.
  const forks = new Map(route.map((cell, position) => [cell, position]));
  for (const [cell, parent] of before) if (!forks.has(cell)) forks.set(cell, forks.get(parent) as number);

  return leaks.some(({ sides, doubt }) => {
    const [a, b] = sides.map((cell) => forks.get(cell));
    if (a === undefined || b === undefined) return false;
    const bypassed = doubts.slice(Math.min(a, b), Math.max(a, b));
    return (
      bypassed.length > DETOUR * network.corridorWidth &&
      bypassed.some((other) => other >= Math.max(IN_DOUBT, doubt - TOSS_UP))
    );
  });
}
