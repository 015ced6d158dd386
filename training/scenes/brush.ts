// Draws in the maze's own units, through a camera.
import { createRequire } from "node:module";
import { GlobalFonts, Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import { between, distance, type Point } from "../../src/maze/geometry";
import type { Camera } from "./camera";
import { css, type Rgb } from "./colours";
import type { Random } from "./random";
import { TEXTURE_SIDE, type TextureKind, textureOf } from "./textures";
import { onCircle, range, type Tiling } from "./tilings";

const FONT_FILES = {
  plain: "@expo-google-fonts/roboto/400Regular/Roboto_400Regular.ttf",
  bold: "@expo-google-fonts/roboto/700Bold/Roboto_700Bold.ttf",
  hand: "@expo-google-fonts/caveat/700Bold/Caveat_700Bold.ttf",
  drawings: "@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf",
};
const packages = createRequire(`${process.cwd()}/`);
for (const [name, file] of Object.entries(FONT_FILES)) GlobalFonts.registerFromPath(packages.resolve(file), name);

export type Font = keyof typeof FONT_FILES;
export type Cap = "butt" | "square" | "round";

export interface Paint {
  colour: Rgb;
  alpha?: number;
  texture?: { kind: TextureKind; strength: number; size: number };
}

export class Brush {
  constructor(
    readonly context: SKRSContext2D,
    readonly camera: Camera,
    private readonly random: Random,
  ) {
    context.transform(...camera.matrix);
  }

  stroke(lines: Point[][], width: number, paint: Paint, cap: Cap = "round", along = between): void {
    const { context } = this;
    const path = this.pathOf(lines, along);
    Object.assign(context, {
      lineWidth: width,
      lineCap: cap,
      lineJoin: cap === "round" ? cap : "miter",
      miterLimit: 2,
    });
    this.apply(paint, () => context.stroke(path));
  }

  fill(polygons: Point[][], paint: Paint, along = between): void {
    const path = this.pathOf(
      polygons.map((corners) => [...corners, corners[0]]),
      along,
    );
    this.apply(paint, () => this.context.fill(path));
  }

  discs(centres: Point[], radius: number, paint: Paint): void {
    this.fill(
      centres.map((centre) => polygonRound(centre, radius, 14)),
      paint,
    );
  }

  /** Covers the whole picture. */
  flood(paint: Paint): void {
    this.apply(paint, () => this.context.fillRect(-999, -999, 2000, 2000));
  }

  text(words: string, at: Point, height: number, colour: Rgb, font: Font, alpha = 1): void {
    const { context } = this;
    context.save();
    context.translate(...this.camera.bend(at));
    context.scale(height / 32, height / 32);
    Object.assign(context, { font: `32px ${font}`, textAlign: "center", textBaseline: "middle" });
    context.fillStyle = css(colour, alpha);
    context.fillText(words, 0, 0);
    context.restore();
  }

  private apply({ colour, alpha, texture }: Paint, draw: () => void): void {
    const { context } = this;
    context.fillStyle = context.strokeStyle = css(colour, alpha);
    draw();
    if (!texture) return;
    const pattern = context.createPattern(textureOf(texture.kind, this.random), "repeat");
    if (!pattern) return;
    const scale = texture.size / TEXTURE_SIDE;
    pattern.setTransform({ a: scale, b: 0, c: 0, d: scale, e: 0, f: 0 });
    context.fillStyle = context.strokeStyle = pattern;
    context.globalAlpha = texture.strength;
    draw();
    context.globalAlpha = 1;
  }

  private pathOf(lines: Point[][], along: Tiling["along"]): Path2D {
    const { bend, isWavy } = this.camera;
    const path = new Path2D();
    for (const line of lines) {
      path.moveTo(...bend(line[0]));
      for (let i = 1; i < line.length; i++) {
        const parts = isWavy || along !== between ? Math.ceil(3 * distance(line[i - 1], line[i])) : 1;
        for (let part = 1; part <= parts; part++) path.lineTo(...bend(along(line[i - 1], line[i], part / parts)));
      }
    }
    return path;
  }
}

export function polygonRound(centre: Point, radius: number, corners: number, turns = 0): Point[] {
  return range(corners).map((corner) => onCircle(centre, radius, turns + corner / corners));
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxOf(points: Point[]): Box {
  const [xs, ys] = [0, 1].map((axis) => Float64Array.from(points, (point) => point[axis]).sort());
  return { left: xs[0], top: ys[0], right: xs[xs.length - 1], bottom: ys[ys.length - 1] };
}

export function widened({ left, top, right, bottom }: Box, across: number, down = across): Box {
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

/** Clockwise from the top left, and back to it. */
export function outlineOf({ left, top, right, bottom }: Box): Point[] {
  return range(5).map((corner) => [(corner + 1) & 2 ? right : left, corner & 2 ? bottom : top]);
}

export function pointIn({ left, top, right, bottom }: Box, random: Random): Point {
  return [random.between(left, right), random.between(top, bottom)];
}
