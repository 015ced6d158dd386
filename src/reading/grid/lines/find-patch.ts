import type { Picture } from "../../../image/picture";
import { lightOf, pixelAt } from "../../../image/picture";
import type { Point } from "../../../maze/geometry";
import { quantile } from "../../planes/ranks";
import type { Patch } from "../patch";
import { type Luminance, sample } from "../patch";
import { findRulings, type Ruling } from "./rulings";

/** Changes between wall and floor along a patch's diameter: some eleven cells, too few for perspective to matter. */
const CROSSINGS = 14;
/** Enough points that hairline walls catch a hundred. */
const SAMPLES = 4000;
/** In levels of light. Anything fainter is paper grain. */
const LEAST_CONTRAST = 24;
/** Either tone may be the wall if it covers less of the patch than this. */
const MOST_INK = 0.68;
/** The brightest channel is used while it keeps this share of the darkest one's contrast. */
const ENOUGH_CONTRAST = 0.6;
/** In radians. None is level or upright, where a ray could run down one corridor all the way. */
const RAYS = [0.3, 1.1, 1.9, 2.7];
const MOST_RAY_SAMPLES = 600;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The grids that the picture may have round this point: one with dark walls, one with light walls, both or none. */
export function* patchesAt(picture: Picture, centre: Point): Generator<Patch> {
  const radius = radiusAt({ picture, byBrightest: false, negative: false, outside: 255 }, centre);
  const colours = coloursOnDisc(picture, centre, radius);
  const [brightest, darkest] = [true, false].map((byBrightest) => {
    const lights = new Uint8Array(colours.map((colour) => lightOf(colour, byBrightest)));
    return { byBrightest, lights, ...tonesOf(lights) };
  });
  const { byBrightest, lights, dark, light } =
    brightest.light - brightest.dark >= ENOUGH_CONTRAST * (darkest.light - darkest.dark) ? brightest : darkest;
  if (light - dark < LEAST_CONTRAST) return;

  for (const negative of [false, true]) {
    const ink = DISC.filter((_, i) => lights[i >> 1] < (dark + light) / 2 !== negative);
    // A maze has one wall for each cell, so the share of ink is also the thickness of a wall.
    const thickness = ink.length / DISC.length;
    const rulings = thickness < MOST_INK && findRulings(ink);
    if (!rulings) continue;
    const luminance = { picture, byBrightest, negative, outside: negative ? 255 - dark : light };
    yield { luminance, ...frameOf(rulings, centre, radius), thickness, contrast: light - dark };
  }
}

/** Points spread over the unit disc like a sunflower's seeds, which line up with no grid, as x, y, x, y… */
const DISC = new Float32Array(2 * SAMPLES).map(
  (_, i) => Math.sqrt((i >> 1) / SAMPLES) * (i & 1 ? Math.sin : Math.cos)((i >> 1) * GOLDEN_ANGLE),
);

function coloursOnDisc(picture: Picture, [x, y]: Point, radius: number): Int32Array {
  return new Int32Array(SAMPLES).map((_, i) =>
    pixelAt(picture, (x + radius * DISC[2 * i]) | 0, (y + radius * DISC[2 * i + 1]) | 0),
  );
}

/** The darkest and lightest, bar one in a hundred. */
function tonesOf(lights: Uint8Array) {
  const sorted = lights.toSorted();
  const spare = Math.floor(lights.length / 100);
  return { dark: sorted[spare], light: sorted[lights.length - 1 - spare] };
}

/** Shrinks a disc until it holds the right number of walls. */
function radiusAt(luminance: Luminance, centre: Point): number {
  const { width, height } = luminance.picture;
  const widest = Math.min(centre[0], centre[1], width - centre[0], height - centre[1]);
  let radius = widest;
  for (let round = 0; round < 3; round++) {
    const crossings = RAYS.map((angle) => crossingsAlong(luminance, centre, angle, radius));
    radius = Math.min(widest, (radius * CROSSINGS) / (quantile(crossings, 0.5) + 1));
  }
  return radius;
}

function crossingsAlong(luminance: Luminance, [x, y]: Point, angle: number, radius: number): number {
  const lights = new Uint8Array(Math.min(MOST_RAY_SAMPLES, Math.ceil(2 * radius)));
  const step = (2 * radius) / lights.length;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  sample(luminance, { x: x - radius * cos, y: y - radius * sin, dx: step * cos, dy: step * sin }, lights);
  const { dark, light } = tonesOf(lights);
  const swing = Math.max(LEAST_CONTRAST, (light - dark) / 3);
  // Counting swings from the last extreme, not passes of one level, makes shade harmless.
  let [crossings, sign, extreme] = [0, 1, lights[0]];
  for (const value of lights) {
    const retreat = sign * (extreme - value);
    if (retreat > swing) [crossings, sign] = [crossings + 1, -sign];
    if (retreat > swing || retreat < 0) extreme = value;
  }
  return crossings;
}

/** Turns two families of lines on the unit disc into a crossing and its two steps on the picture. */
function frameOf(rulings: [Ruling, Ruling], centre: Point, radius: number) {
  const [a, b] = rulings.toSorted((p, q) => Math.abs(q.normal[0]) - Math.abs(p.normal[0]));
  const scale = radius / (a.normal[0] * b.normal[1] - a.normal[1] * b.normal[0]);
  const meet = (p: number, q: number): Point => [
    scale * (p * b.normal[1] - q * a.normal[1]),
    scale * (q * a.normal[0] - p * b.normal[0]),
  ];
  const [x, y] = meet(lineBefore(a, 0), lineBefore(b, 1));
  return {
    pitch: radius * a.pitch,
    // The disc's points were rounded down to pixels.
    origin: [centre[0] + x - 0.5, centre[1] + y - 0.5] as Point,
    east: meet(Math.sign(a.normal[0]) * a.pitch, 0),
    south: meet(0, Math.sign(b.normal[1]) * b.pitch),
  };
}

/** The offset of the last line before the disc's centre, going along the x (0) or y (1) axis. */
function lineBefore({ offset, pitch, normal }: Ruling, axis: number): number {
  return offset * normal[axis] > 0 ? offset - Math.sign(offset) * pitch : offset;
}
