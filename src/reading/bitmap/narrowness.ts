import { gapsIn, rimSquare } from "./outer-wall";
import { isFloor, type WallMask } from "./wall-mask";

/**
 * Shares: of the floor beside a wall that has wall on both sides (prints have next to none, rooms far more), of the mask
 * that is floor (with less, the "corridors" are a print's lines), and of the rim that may face open ground.
 */
const SHARES = { narrow: 0.25, floor: 0.3, openGround: 0.1 };

/** Whether the mask is a maze drawn a pixel at a time, as opposed to a picture of one. */
export function hasOnePixelCorridors(mask: WallMask, hasLightWalls: boolean): boolean {
  const gaps = gapsIn(mask);
  if (!hasLightWalls && gaps.length === 2 && gaps.every((gap) => gap.length === 1)) return true;
  // Noise is narrow everywhere, and so are a drawing's dark lines, but they break the rim in many places.
  if (gaps.length > (hasLightWalls ? 2 : 12)) return false;
  const rim = 2 * (mask.width + mask.height);
  const open = gaps.flatMap(({ first, length }) => Array.from({ length }, (_, i) => rimSquare(mask, first + i)));
  const openGround = open.filter(([x, y]) => isOpenGround(mask, x, y));
  return open.length < rim / 4 && openGround.length < SHARES.openGround * rim && isMostlyNarrowFloor(mask, gaps.length);
}

/** Part of a block of floor two pixels each way. */
function isOpenGround(mask: WallMask, x: number, y: number): boolean {
  const [dx, dy] = [x ? -1 : 1, y ? -1 : 1];
  return isFloor(mask, x + dx, y) && isFloor(mask, x, y + dy) && isFloor(mask, x + dx, y + dy);
}

function isMostlyNarrowFloor(mask: WallMask, gaps: number): boolean {
  const samples = Math.min(10_000, 2 * mask.width * mask.height);
  let [floor, besideWall, narrow] = [0, 0, 0];
  for (let i = 0; i < samples; i++) {
    // These fractions spread samples evenly without falling into step with the walls.
    const x = Math.floor(((i * 0.7548776662) % 1) * mask.width);
    const y = Math.floor(((i * 0.569840291) % 1) * mask.height);
    if (!isFloor(mask, x, y)) continue;
    const across = +isFloor(mask, x - 1, y) + +isFloor(mask, x + 1, y);
    const down = +isFloor(mask, x, y - 1) + +isFloor(mask, x, y + 1);
    floor++;
    besideWall += +(across + down < 4);
    narrow += +(across === 0 || down === 0);
  }
  // The cracks between tiles are narrow too, but they break the rim all round, and most floor lies elsewhere.
  const isCracked = gaps > 4 && 2 * narrow < floor;
  return floor >= SHARES.floor * samples && narrow >= SHARES.narrow * besideWall && !isCracked;
}
