import { spanOf } from "../planes/box";
import { depthIn } from "../planes/hull";
import { piecesOf } from "../planes/pieces";
import { clearanceOf, STEP } from "./clearance";
import type { Network } from "./network";
import type { Plan } from "./plan";

/** In corridors: floor nearer than this to ink counts as part of it, which fills a letter's holes. */
const CREVICE = 0.2;
/** A blot's radius is at least this many corridors, and this many walls: more than where two walls cross. */
const LEAST_RADIUS = { corridors: 0.42, walls: 1.6 };
/** In corridors: anything longer is a thick wall. */
const LONGEST_CORE = 1.2;

/** Plain marks that touch a wall, and so were read as part of it. Found only among thin walls, and only up to two. */
export function blotsOf({ plan, clearance, corridorWidth }: Network): Plan["spots"] {
  const { width, height } = clearance;
  const crevice = STEP * CREVICE * corridorWidth;
  const open = new Uint8Array(width * height);
  for (let at = 0; at < open.length; at++) if (clearance.values[at] > crevice) open[at] = 255;
  const depths = clearanceOf({ width, height, values: open }).values;
  const radius = Math.max(LEAST_RADIUS.corridors * corridorWidth, LEAST_RADIUS.walls * (plan.wallWidth + 0.5));
  const cores = new Uint8Array(width * height);
  for (let at = 0; at < cores.length; at++) if (!open[at] && depths[at] > crevice + STEP * radius) cores[at] = 1;
  const blots = piecesOf({ width, height, values: cores }).pieces.filter(
    ({ centre }) => depthIn(plan.hull, centre) > 0,
  );
  if (blots.length > 2 || blots.some((blot) => spanOf(blot) > LONGEST_CORE * corridorWidth)) return [];
  return blots.map(({ centre }) => ({ at: centre, radius, colour: 0 }));
}
