import type { Picture } from "../../image/picture";
import type { Point } from "../../maze/geometry";
import { quantile } from "./ranks";
import { findRulings, type Ruling } from "./rulings";
import { lightAt, type View } from "./view";

/** A small piece of a picture that is ruled like a grid. */
export interface Patch {
  view: View;
  /** Where two grid lines cross, and the steps from there to the next crossings. */
  origin: Point;
  east: Point;
  south: Point;
  /** Of a wall, in cells. */
  thickness: number;
  /** Between wall and floor, in levels of light. */
  contrast: number;
}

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
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The grids that the picture may have round this point: one with dark walls, one with light walls, both or none. */
export function* patchesAt(picture: Picture, centre: Point): Generator<Patch> {
  const radius = radiusAt({ picture, byBrightest: false, negative: false, outside: 255 }, centre);
  const [brightest, darkest] = [true, false].map((byBrightest) =>
    sampleDisc({ picture, byBrightest, negative: false, outside: 255 }, centre, radius),
  );
  const { view, lights, dark, light } =
    brightest.light - brightest.dark >= ENOUGH_CONTRAST * (darkest.light - darkest.dark) ? brightest : darkest;
  if (light - dark < LEAST_CONTRAST) return;

  for (const negative of [false, true]) {
    const ink = DISC.filter((_, i) => lights[i] < (dark + light) / 2 !== negative);
    const rulings = ink.length < MOST_INK * SAMPLES && findRulings(ink);
    if (!rulings) continue;
    yield {
      view: { ...view, negative, outside: negative ? 255 - dark : light },
      ...frameOf(rulings, centre, radius),
      // A maze has one wall for each cell, so the share of ink is also the thickness of a wall.
      thickness: ink.length / SAMPLES,
      contrast: light - dark,
    };
  }
}

/** Points spread over the unit disc like a sunflower's seeds, which line up with no grid. */
const DISC = Array.from({ length: SAMPLES }, (_, i): Point => {
  const reach = Math.sqrt(i / SAMPLES);
  return [reach * Math.cos(i * GOLDEN_ANGLE), reach * Math.sin(i * GOLDEN_ANGLE)];
});

function sampleDisc(view: View, [x, y]: Point, radius: number) {
  const lights = new Uint8Array(SAMPLES);
  for (let i = 0; i < SAMPLES; i++) lights[i] = lightAt(view, x + radius * DISC[i][0], y + radius * DISC[i][1]);
  return { view, lights, ...tonesOf(lights) };
}

function tonesOf(lights: Uint8Array) {
  const sorted = lights.toSorted();
  const spare = Math.floor(lights.length / 100);
  return { dark: sorted[spare], light: sorted[lights.length - 1 - spare] };
}

/** Shrinks a disc until it holds the right number of walls. */
function radiusAt(view: View, centre: Point): number {
  const { width, height } = view.picture;
  const widest = Math.min(centre[0], centre[1], width - centre[0], height - centre[1]);
  let radius = widest;
  for (let round = 0; round < 3; round++) {
    const crossings = [0.3, 1.1, 1.9, 2.7].map((angle) => crossingsAlong(view, centre, angle, radius));
    radius = Math.min(widest, (radius * CROSSINGS) / (quantile(crossings, 0.5) + 1));
  }
  return radius;
}

function crossingsAlong(view: View, [x, y]: Point, angle: number, radius: number): number {
  const lights = new Uint8Array(Math.min(600, Math.ceil(2 * radius)));
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  for (let i = 0; i < lights.length; i++) {
    const along = radius * ((2 * i) / lights.length - 1);
    lights[i] = lightAt(view, x + along * dx, y + along * dy);
  }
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
  const [x, y] = meet(a.offset, b.offset);
  return {
    origin: [centre[0] + x, centre[1] + y] as Point,
    east: meet(Math.sign(a.normal[0]) * a.pitch, 0),
    south: meet(0, Math.sign(b.normal[1]) * b.pitch),
  };
}
