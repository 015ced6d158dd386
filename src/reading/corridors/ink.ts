import { dilated, eroded } from "../planes/extremes";
import type { Plane } from "../planes/plane";
import { pooled, stretched } from "../planes/resize";
import { edgeDarknessOf } from "./edges";

/** Ink runs from 0 on bare floor to 255 on a wall like those around it. From here up it is wall. */
export const WALL = 128;

/** The floor's brightness is measured in this many blocks along the picture... */
const FLOOR_BLOCKS = 96;
/** ...and carried this many blocks each way under the walls, which can thus be an eighth of the picture thick. */
const FLOOR_REACH = 6;
/** Shade leaves the floor at least this share of its usual brightness; anything darker is solid wall. */
const DEEPEST_SHADE = 0.3;
/** Darkness (0 to 255) that is never wall. */
const LEAST_DARKNESS = 10;
/** A hairline is paler than a wall, so ink of at least this much gains what it has over the ink on both sides. */
const HAIRLINE_INK = 48;
/** In pixels: where "both sides" are. */
const FLANK = 2;

/** Turns brightness, in which walls are dark, into ink: free of shade, glare and fading. */
export function inkOf(brightness: Plane): Plane {
  const darkness = darknessOf(brightness);
  const { values } = darkness;
  const edges = edgeDarknessOf(darkness).values;
  const gains = Int32Array.from({ length: 256 }, (_, edge) => (256 * WALL) / Math.max(LEAST_DARKNESS, edge));
  for (let at = 0; at < values.length; at++) values[at] = Math.min(255, (values[at] * gains[edges[at]]) >> 8);
  return darkness;
}

/** The share of the light that each pixel takes, compared with the floor around it. */
function darknessOf(brightness: Plane): Plane {
  const block = Math.ceil(Math.max(brightness.width, brightness.height) / FLOOR_BLOCKS);
  // Eroding less than was dilated leaves a rim of wall wherever the floor meets a wide dark surround.
  const blocks = eroded(dilated(pooled(brightness, block), FLOOR_REACH + 1), FLOOR_REACH);
  const least = DEEPEST_SHADE * blocks.values.toSorted()[Math.floor(0.9 * blocks.values.length)];
  const gains = Int32Array.from({ length: 256 }, (_, floor) => (256 * 255) / Math.max(1, least, floor));
  const darkness = stretched(blocks, block, brightness);
  const { values } = darkness;
  const light = brightness.values;
  for (let at = 0; at < values.length; at++) values[at] = Math.max(0, 255 - ((light[at] * gains[values[at]]) >> 8));
  return darkness;
}

/** Raises thin, pale lines to the strength of a wall. */
export function withHairlines({ width, height, values }: Plane): Plane {
  const sharpened = values.slice();
  const flanks = [FLANK, FLANK * width, FLANK * (width + 1), FLANK * (width - 1)];
  for (let y = FLANK; y < height - FLANK; y++) {
    for (let at = y * width + FLANK, end = (y + 1) * width - FLANK; at < end; at++) {
      const ink = values[at];
      if (ink < HAIRLINE_INK || ink >= WALL) continue;
      let sides = ink;
      for (let i = 0; i < 4; i++) sides = Math.min(sides, Math.max(values[at - flanks[i]], values[at + flanks[i]]));
      sharpened[at] = Math.min(255, 2 * ink - sides);
    }
  }
  return { width, height, values: sharpened };
}
