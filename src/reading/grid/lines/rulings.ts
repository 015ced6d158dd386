import type { Point } from "../../../maze/geometry";

/** Evenly spaced parallel lines: those at `offset + n * pitch` along the unit normal. */
export interface Ruling {
  normal: Point;
  offset: number;
  pitch: number;
}

/** How well ink keeps to one spacing. */
interface Beat {
  pitch: number;
  offset: number;
  /** From 0 to 1. */
  strength: number;
}

/** Directions tried in half a turn. One step tilts a line by a sixth of a cell at the patch's rim. */
const ANGLES = 90;
/** Across the disc, some eight to a cell. */
const BINS = 96;
/** Perspective may bring the two directions this close, in steps of angle (54 degrees). */
const LEAST_APART = 27;
/** The range of lines to a diameter, and the step in which it is searched. */
const [FEWEST_LINES, MOST_LINES, LINE_STEP] = [3.5, 26, 0.1];
/** The least share of the ink that must keep to the beat. Thin walls reach 0.5, since half run the other way. */
const LEAST_BEAT = 0.17;
/** Thin walls beat as strongly at multiples of their frequency, so a fraction that is this strong wins. */
const NEARLY = 0.7;
/** As a share. */
const SAME_PITCH = 0.04;
/** How much longer than wide a cell may look. */
const MOST_STRETCH = 1.9;

/** The two families of grid lines that these points of ink (x, y, x, y… in the unit disc) lie on, if they do. */
export function findRulings(ink: Float32Array): [Ruling, Ruling] | undefined {
  const normals = Array.from({ length: ANGLES }, (_, i): Point => {
    const angle = (Math.PI * i) / ANGLES;
    return [Math.cos(angle), Math.sin(angle)];
  });
  const profiles = normals.map((normal) => profileOf(ink, normal));
  const sharpness = profiles.map(sharpnessOf);
  const first = sharpness.indexOf(Math.max(...sharpness));
  const crosswise = sharpness.map((value, i) =>
    Math.abs(Math.abs(i - first) - ANGLES / 2) <= ANGLES / 2 - LEAST_APART ? value : -1,
  );
  const second = crosswise.indexOf(Math.max(...crosswise));
  const [a, b] = [first, second].map((i) => rulingOf(profiles[i], normals[i]));
  return a && b && Math.max(a.pitch / b.pitch, b.pitch / a.pitch) < MOST_STRETCH ? [a, b] : undefined;
}

/** How much ink lies at each distance along the normal. */
function profileOf(ink: Float32Array, normal: Point): Int32Array {
  const profile = new Int32Array(BINS);
  const x = (normal[0] * BINS) / 2;
  const y = (normal[1] * BINS) / 2;
  for (let i = 0; i < ink.length; i += 2) profile[(ink[i] * x + ink[i + 1] * y + BINS / 2) | 0]++;
  return profile;
}

/** Seen along the walls, ink piles up in peaks; from any other side it is spread out. */
function sharpnessOf(profile: Int32Array): number {
  let sum = 0;
  for (let i = 3; i < BINS; i++) sum += (profile[i] - profile[i - 3]) ** 2;
  return sum;
}

function rulingOf(profile: Int32Array, normal: Point): Ruling | undefined {
  const beats: Beat[] = [];
  for (let lines = FEWEST_LINES; lines <= MOST_LINES; lines += LINE_STEP) beats.push(beatOf(profile, 2 / lines));
  const strongest = strongestOf(beats);
  if (strongest.strength < LEAST_BEAT) return undefined;
  const { offset, pitch } =
    [4, 3, 2]
      .map((times) => beats.filter((beat) => Math.abs(beat.pitch / (times * strongest.pitch) - 1) < SAME_PITCH))
      .filter((near) => near.length)
      .map(strongestOf)
      .find((beat) => beat.strength >= NEARLY * strongest.strength) ?? strongest;
  return { normal, offset, pitch };
}

function strongestOf(beats: Beat[]): Beat {
  return beats.reduce((a, b) => (b.strength > a.strength ? b : a));
}

/** One term of the profile's Fourier transform. */
function beatOf(profile: Int32Array, pitch: number): Beat {
  let cosine = 0;
  let sine = 0;
  let total = 0;
  for (let i = 0; i < BINS; i++) {
    const position = (2 * i + 1) / BINS - 1;
    cosine += profile[i] * Math.cos((2 * Math.PI * position) / pitch);
    sine += profile[i] * Math.sin((2 * Math.PI * position) / pitch);
    total += profile[i];
  }
  return {
    pitch,
    strength: Math.hypot(cosine, sine) / total,
    offset: (Math.atan2(sine, cosine) * pitch) / (2 * Math.PI),
  };
}
