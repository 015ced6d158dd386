import { massOf } from "../planes/hull";
import { widthAt } from "./clearance";
import type { Network } from "./network";
import type { Regions } from "./regions";

export function measuresOf(network: Network, { regions }: Regions) {
  const { plan, corridorWidth, clearance, lines, leaks } = network;
  const [main] = regions;
  const length = main.cells.length / corridorWidth;
  const even =
    main.cells.filter((cell) => Math.abs(Math.log(widthAt(clearance.values[cell]) / corridorWidth)) < 0.5).length /
    main.cells.length;
  return {
    px: main.cells.length * plan.scale,
    c: corridorWidth * plan.scale,
    length,
    share: main.cells.length / lines.length,
    fill: (main.cells.length * (corridorWidth + plan.wallWidth)) / massOf(plan.hull).area,
    even,
    thick: plan.wallWidth / corridorWidth,
    loops: main.loops / length,
    leaks: leaks / length,
    ends: main.deadEnds / length,
    gates: network.gates.length,
    murk: plan.murk,
  };
}

const ramp = (value: number, none: number, full: number) => Math.min(1, Math.max(0.02, (value - none) / (full - none)));

export function likenessOf(network: Network, regions: Regions): number {
  if (!regions.regions.length) return 0;
  const m = measuresOf(network, regions);
  return (
    ramp(m.length, 4, 14) *
    ramp(m.share, 0.1, 0.8) *
    ramp(m.fill, 0.1, 0.6) *
    ramp(m.even, 0.3, 0.75) *
    ramp(m.thick, 4, 1.3) *
    ramp(m.loops + m.leaks, 0.5, 0.1)
  );
}
