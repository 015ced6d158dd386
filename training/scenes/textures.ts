// Light and shade to lay over a colour: grain, wood, grass, bricks, studs and a jumble of things.
import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { anyColour, BLACK, css, WHITE } from "./colours";
import { Random } from "./random";
import { range } from "./tilings";

export const TEXTURE_SIDE = 128;
const VARIANTS = 24;

type Weaver = (context: SKRSContext2D, random: Random) => void;

const shade = (random: Random, most = 1) => css(random.pick([BLACK, WHITE]), random.between(0, most));

function blobs(count: number, size: (random: Random) => [number, number, number], colour = shade): Weaver {
  return (context, random) => {
    for (const _ of range(count)) {
      context.fillStyle = colour(random);
      context.beginPath();
      context.ellipse(random.between(0, TEXTURE_SIDE), random.between(0, TEXTURE_SIDE), ...size(random), 0, 7);
      context.fill();
    }
  };
}

const WEAVERS = {
  grain: blobs(3000, (random) => [random.scale(0.5, 2), random.scale(0.5, 2), 0]),
  mottle: blobs(
    900,
    (random) => [random.scale(2, 20), random.scale(2, 14), random.share() * 3],
    (random) => shade(random, 0.25),
  ),
  wood: blobs(
    260,
    (random) => [random.scale(30, 200), random.scale(0.3, 3), random.around(0.03)],
    (random) => shade(random, 0.5),
  ),
  grass: blobs(1400, (random) => [random.scale(3, 9), random.scale(0.5, 1.6), random.share() * 3]),
  jumble: blobs(
    150,
    (random) => [random.scale(2, 45), random.scale(1, 25), random.share() * 3],
    (random) => css(anyColour(random), random.between(0.5, 1)),
  ),
  bricks(context, random) {
    const [width, height] = [random.pick([16, 32]), random.pick([8, 16])];
    context.strokeStyle = css(random.pick([BLACK, WHITE]));
    for (const y of range(TEXTURE_SIDE / height)) {
      for (const x of range(TEXTURE_SIDE / width + 1)) {
        const box = [(x - (y % 2) / 2) * width, y * height, width, height] as const;
        context.fillStyle = shade(random, 0.3);
        context.fillRect(...box);
        context.strokeRect(...box);
      }
    }
  },
  studs(context, random) {
    const radius = random.between(3, 5.5);
    context.lineWidth = random.between(1, 3);
    for (const stud of range(64)) {
      [BLACK, WHITE].forEach((colour, half) => {
        context.strokeStyle = css(colour, 0.8);
        context.beginPath();
        context.arc(16 * (stud % 8) + 8, 16 * (stud >> 3) + 8, radius, half * Math.PI, (half + 1) * Math.PI);
        context.stroke();
      });
    }
  },
} satisfies Record<string, Weaver>;

export type TextureKind = keyof typeof WEAVERS;

const woven = new Map<string, Canvas>();

export function textureOf(kind: TextureKind, random: Random): Canvas {
  const variant = random.whole(1, VARIANTS);
  const known = woven.get(kind + variant);
  if (known) return known;
  const [drawn, texture] = [0, 1].map(() => createCanvas(TEXTURE_SIDE, TEXTURE_SIDE));
  WEAVERS[kind](drawn.getContext("2d"), new Random(variant));
  // A canvas replays its drawing at each use; pixels are only copied.
  texture.getContext("2d").putImageData(drawn.getContext("2d").getImageData(0, 0, TEXTURE_SIDE, TEXTURE_SIDE), 0, 0);
  woven.set(kind + variant, texture);
  return texture;
}
