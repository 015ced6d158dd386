import { type FloorPlan, isFloor } from "./floor-plan";
import { type Gap, rimSquare } from "./outer-wall";

/** Share of the floor beside a wall that has wall on both sides. Prints have next to none, rooms leave far more. */
const NARROW_SHARE = 0.25;
/** Share of the plan that is floor. With less, the "corridors" are the thin lines of a print. */
const FLOOR_SHARE = 0.3;
/** Share of the rim that may face open ground. Any more is an outside that a route could walk round. */
const OPEN_GROUND_SHARE = 0.1;
const SAMPLES = 10_000;
/** Fractions that spread samples evenly without falling into step with the walls. */
const [STEP_X, STEP_Y] = [0.7548776662, 0.569840291];

/** Whether the plan is a maze drawn a pixel at a time, as opposed to a picture of one. */
export function hasOnePixelCorridors(plan: FloorPlan, gaps: Gap[]): boolean {
  if (gaps.length === 2 && gaps.every((gap) => gap.length === 1)) return true;
  const rim = 2 * (plan.width + plan.height);
  const open = gaps.flatMap(({ first, length }) => Array.from({ length }, (_, i) => rimSquare(plan, first + i)));
  const openGround = open.filter(([x, y]) => isOpenGround(plan, x, y));
  return openGround.length < OPEN_GROUND_SHARE * rim && isMostlyNarrowFloor(plan);
}

/** Part of a block of floor two pixels each way. */
function isOpenGround(plan: FloorPlan, x: number, y: number): boolean {
  const [dx, dy] = [x ? -1 : 1, y ? -1 : 1];
  return isFloor(plan, x + dx, y) && isFloor(plan, x, y + dy) && isFloor(plan, x + dx, y + dy);
}

function isMostlyNarrowFloor(plan: FloorPlan): boolean {
  const samples = Math.min(SAMPLES, 2 * plan.width * plan.height);
  let [floor, besideWall, narrow] = [0, 0, 0];
  for (let i = 0; i < samples; i++) {
    const x = Math.floor(((i * STEP_X) % 1) * plan.width);
    const y = Math.floor(((i * STEP_Y) % 1) * plan.height);
    if (!isFloor(plan, x, y)) continue;
    const across = +isFloor(plan, x - 1, y) + +isFloor(plan, x + 1, y);
    const down = +isFloor(plan, x, y - 1) + +isFloor(plan, x, y + 1);
    floor++;
    besideWall += +(across + down < 4);
    narrow += +(across === 0 || down === 0);
  }
  return floor >= FLOOR_SHARE * samples && narrow >= NARROW_SHARE * besideWall;
}
