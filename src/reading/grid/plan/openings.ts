import type { Place, Point } from "../../../maze/geometry";
import type { Passage } from "../../../maze/maze";
import { edgeOf, type Lattice, middleOf, rimOf } from "../lattice";

/** The gaps in the outer wall. Neighbouring gaps are one opening unless a wall stands between them. */
export function openingsOf(lattice: Lattice, walls: Uint8Array): Place[] {
  const isOpen = (cell: number, direction: number) => !walls[edgeOf(lattice, cell, direction)];
  const rim = rimOf(lattice);
  const continues = (i: number) => {
    const [before, gap] = [rim.at(i - 1) as Passage, rim[i]];
    const isBeside = before.cell === gap.cell || isOpen(before.cell, (before.direction + 1) % 4);
    return isBeside && isOpen(before.cell, before.direction) && isOpen(gap.cell, gap.direction);
  };

  return rim.flatMap((gap, first) => {
    if (!isOpen(gap.cell, gap.direction) || continues(first)) return [];
    const gaps = [gap];
    for (let i = (first + 1) % rim.length; continues(i); i = (i + 1) % rim.length) gaps.push(rim[i]);
    const middles = gaps.map(({ cell, direction }) => middleOf(lattice, edgeOf(lattice, cell, direction)));
    const [a, b] = [middles[(gaps.length - 1) >> 1], middles[gaps.length >> 1]];
    const at: Point = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return [{ at, cells: [...new Set(gaps.map(({ cell }) => cell))] }];
  });
}
