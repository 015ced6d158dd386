import type { Quest } from "./algorithm";
import { Frontier } from "./frontier";

/** Spreads one step in every direction at once, so the first route to arrive is a shortest one. */
export function breadthFirst(quest: Quest): number {
  const frontier = new Frontier(quest);
  for (const cell of quest.starts) frontier.seed(cell);
  return frontier.spread();
}
