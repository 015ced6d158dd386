import { SURE } from "../evidence";
import { type DistanceTransform, isMedial, pixelsWhere } from "../planes/plane";

/** What a pixel has become. Wall, and floor that was thinned away, are 0. */
export const Pixel = { Line: 1, Outside: 3 } as const;

/** By the ring of eight neighbours, clockwise from east: whether taking the middle pixel parts nothing and opens no hole. */
const IS_SPARE = Uint8Array.from({ length: 256 }, (_, ring) => {
  const has = (i: number) => (ring >> (i % 8)) & 1;
  return +([0, 2, 4, 6].filter((i) => has(i) && !(has(i + 1) && has(i + 2))).length === 1);
});

/**
 * Thins all that may be floor to lines, joined just as it is. The likeliest wall goes first, so a line crosses an unsure
 * wall at its weakest; then the floor nearest a wall, so lines run down the middles of corridors.
 */
export function skeletonOf(
  wall: Float32Array,
  isInside: Uint8Array,
  distances: DistanceTransform,
): { pixels: Uint8Array; lines: Int32Array } {
  const { width, values } = distances;
  const pixels = new Uint8Array(wall.length);
  const keys = new Uint16Array(wall.length);
  const starts = new Int32Array(0x10001);
  for (let at = 0; at < wall.length; at++) {
    if (!isInside[at]) pixels[at] = Pixel.Outside;
    else if (wall[at] < 1 - SURE.wall) {
      pixels[at] = Pixel.Line;
      keys[at] = values[at] ? 32 + values[at] : 64 * (1 - wall[at]);
      starts[keys[at] + 1]++;
    }
  }
  for (let key = 1; key < starts.length; key++) starts[key] += starts[key - 1];
  const order = new Int32Array(starts[starts.length - 1]);
  for (let at = 0; at < wall.length; at++) if (pixels[at] === Pixel.Line) order[starts[keys[at]]++] = at;

  const ring = [1, width + 1, width, width - 1, -1, -width - 1, -width, -width + 1];
  const waiting = new Uint8Array(wall.length);
  const stack: number[] = [];
  /** Takes spare pixels in order. One that must stay for now waits, and is tried again when a neighbour goes. */
  const thin = (candidates: Int32Array, mayGo: (at: number, sides: number) => boolean) => {
    for (let next = 0; next < candidates.length; next++) {
      for (let at: number | undefined = candidates[next]; at !== undefined; at = stack.pop()) {
        let bits = 0;
        for (let i = 0; i < 8; i++) bits |= (pixels[at + ring[i]] & 1) << i;
        if (!IS_SPARE[bits] || !mayGo(at, bits & 0b01010101)) waiting[at] = 1;
        else {
          pixels[at] = 0;
          for (let i = 0; i < 8; i++) {
            if (!waiting[at + ring[i]]) continue;
            waiting[at + ring[i]] = 0;
            stack.push(at + ring[i]);
          }
        }
      }
    }
    waiting.fill(0);
    return pixelsWhere(candidates, (at) => pixels[at] > 0);
  };
  const ridges = thin(order, (at) => values[at] < 5 || !isMedial(distances, at));
  return { pixels, lines: thin(ridges, (_, sides) => (sides & (sides - 1)) !== 0) };
}
