import { massOf } from "../planes/hull";
import { widthAt } from "./clearance";
import type { Network } from "./network";
import type { Regions } from "./regions";

/** What a maze is like. Each trait counts for nothing at its first value and in full from its second. */
const TRAITS = {
  /** The length of the largest region's corridors, in corridor widths. */
  length: [6, 20],
  /** That region's share of all the corridors, averaged with its share of the maze's area. */
  share: [0.2, 0.7],
  /** The share of it that is about as wide as usual. */
  evenness: [0.5, 0.8],
  /** The walls' width, in corridors. */
  thickness: [4, 1.3],
  /** Loops, counting those that were closed as breaks in a wall, for each corridor width of length. */
  loops: [0.5, 0.1],
  /** The share of the maze that is neither plainly floor nor plainly wall. */
  murk: [0.7, 0.35],
  /** The maze's share of the picture. */
  size: [0.01, 0.05],
};
/** A corridor within this factor of the usual width is about as wide. */
const ABOUT = 1.65;
/** In pixels: so is one within this, which is how coarsely widths are measured. */
const ROUNDING = 2.1;
/** How many times crisper a maze must be with less else to show for it: no outer wall, or corridors too fine to measure. */
const CRISPER = { cropped: 4, fine: 1.5 };

/** No trait counts for quite nothing, so that poor readings can still be ranked. */
const LEAST = 0.02;

function traitsOf(
  network: Network,
  { regions: [main, second], regionAt }: Regions,
  pictureArea: number,
): Record<keyof typeof TRAITS, number> {
  const { plan, corridorWidth, clearance, lines, leaks } = network;
  const { area } = massOf(plan.hull);
  const count = main.cells.length;
  // One false wall may cut a maze in two, each half with its own opening.
  const joined = count + (network.gates.some(({ cell }) => regionAt(cell) === second) ? second.cells.length : 0);
  // A field of obstacles has no even corridors, so two coloured marks stand in for them.
  const isMarked = plan.isCropped && plan.spots.filter(({ colour }) => colour).length === 2;
  const isUsual = (cell: number) => {
    const width = widthAt(clearance.values[cell]);
    return (
      Math.abs(width - corridorWidth) <= ROUNDING || (width < ABOUT * corridorWidth && width > corridorWidth / ABOUT)
    );
  };
  return {
    length: count / corridorWidth,
    share: (joined / lines.length + Math.min(1, (joined * (corridorWidth + plan.wallWidth)) / area)) / 2,
    evenness: isMarked ? 1 : main.cells.filter(isUsual).length / count,
    thickness: plan.wallWidth / corridorWidth,
    loops: ((main.loops + leaks.length) * corridorWidth) / count,
    murk: plan.murk * (plan.isCropped ? CRISPER.cropped : corridorWidth < 2 * ROUNDING ? CRISPER.fine : 1),
    size: (area * plan.scale ** 2) / pictureArea,
  };
}

/** How much a network looks like a maze, from 0 to 1. */
export function likenessOf(network: Network, regions: Regions, pictureArea: number): number {
  if (!regions.regions.length) return 0;
  const traits = traitsOf(network, regions, pictureArea);
  return Object.entries(TRAITS).reduce((likeness, [name, [none, full]]) => {
    const credit = (traits[name as keyof typeof TRAITS] - none) / (full - none);
    return likeness * Math.min(1, Math.max(LEAST, credit || 0));
  }, 1);
}
