// A weave maze as generators draw it: corridors are ribbons that may tunnel under a straight one.
import { seededRandom } from "./bitmaps";
import { stroke } from "./shapes";

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const PITCH = 30;
const HALF_WIDTH = 8;
const MARGIN = 20;

/** The start and the goal are the middles of two opposite corner cells. */
export function drawWeave(side: number, seed: number) {
  const { ways, tunnels, beyondTunnel } = dig(side, seededRandom(seed));
  const size = side * PITCH + 2 * MARGIN;
  const raster = {
    kind: "raster",
    width: size,
    height: size,
    channels: 3,
    pixels: new Uint8Array(3 * size * size).fill(255),
  };
  const middleOf = (cell) => [cell % side, Math.floor(cell / side)].map((at) => MARGIN + (at + 0.5) * PITCH);
  ways.forEach((open, cell) => {
    const [x, y] = middleOf(cell);
    STEPS.forEach(([dx, dy], way) => {
      const corner = (ahead, aside) => [
        x + dx * ahead + dy * aside * HALF_WIDTH,
        y + dy * ahead + dx * aside * HALF_WIDTH,
      ];
      const isOpen = open & (1 << way);
      if (!isOpen) stroke(raster, [corner(HALF_WIDTH, 1), corner(HALF_WIDTH, -1)], 2, 0);
      if (!isOpen && !tunnels.has(cell)) return;
      for (const aside of [1, -1]) stroke(raster, [corner(HALF_WIDTH, aside), corner(PITCH / 2, aside)], 2, 0);
    });
  });
  return {
    raster,
    start: middleOf(0),
    goal: middleOf(side * side - 1),
    needsTunnel: beyondTunnel.has(side * side - 1),
  };
}

function dig(side: number, below: (limit: number) => number) {
  const ways = new Uint8Array(side * side);
  const tunnels = new Set<number>();
  const beyondTunnel = new Set<number>();
  for (const trail = [0]; trail.length; ) {
    const cell = trail.at(-1);
    const choices = STEPS.flatMap(([dx, dy], way) => {
      const [next, beyond] = [1, 2].map((reach) => {
        const [x, y] = [(cell % side) + reach * dx, Math.floor(cell / side) + reach * dy];
        return x >= 0 && y >= 0 && x < side && y < side ? y * side + x : -1;
      });
      if (ways[next] === 0) return [{ way, to: next }];
      const runsAcross = ways[next] === (way & 1 ? 0b0101 : 0b1010) && !tunnels.has(next);
      return runsAcross && ways[beyond] === 0 ? [{ way, to: beyond, under: next }] : [];
    });
    if (!choices.length) {
      trail.pop();
      continue;
    }
    const { way, to, under } = choices[below(choices.length)];
    ways[cell] |= 1 << way;
    ways[to] |= 1 << (way ^ 2);
    if (under) tunnels.add(under);
    if (under || beyondTunnel.has(cell)) beyondTunnel.add(to);
    trail.push(to);
  }
  return { ways, tunnels, beyondTunnel };
}
