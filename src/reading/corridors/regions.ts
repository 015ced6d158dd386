import { stridesOf } from "../../maze/route";
import { widthAt } from "./clearance";
import { EXITS, type Network } from "./network";

/** Cells that are joined to each other. */
export interface Region {
  cells: Int32Array;
  loops: number;
  deadEnds: number;
  /** In pixels of the plan. */
  widest: number;
}

export interface Regions {
  /** The largest first. */
  regions: Region[];
  regionAt(cell: number): Region;
}

export function regionsOf(network: Network): Regions {
  const { cells, lines, clearance } = network;
  const strides = stridesOf(network);
  const labels = new Int32Array(cells.length);
  const queue = new Int32Array(lines.length);
  const found: Region[] = [];
  let tail = 0;
  for (const first of lines) {
    if (labels[first]) continue;
    const begin = tail;
    let [exits, deadEnds, most] = [0, 0, 0];
    labels[first] = found.length + 1;
    queue[tail++] = first;
    for (let head = begin; head < tail; head++) {
      const cell = queue[head];
      exits += EXITS[cells[cell]];
      deadEnds += +(EXITS[cells[cell]] === 1);
      most = Math.max(most, clearance.values[cell]);
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + strides[direction];
        if (!((cells[cell] >> direction) & 1) || labels[next]) continue;
        labels[next] = labels[first];
        queue[tail++] = next;
      }
    }
    found.push({
      cells: queue.subarray(begin, tail),
      loops: exits / 2 - (tail - begin) + 1,
      deadEnds,
      widest: widthAt(most),
    });
  }
  return {
    regions: found.toSorted((a, b) => b.cells.length - a.cells.length),
    regionAt: (cell) => found[labels[cell] - 1],
  };
}
