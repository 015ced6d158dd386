// Every choice that makes one scene differ from the next. A seed makes them all, and a test can overrule any.
import type { Cap, Paint } from "./brush";
import type { Pose } from "./camera";
import { anyColour, BLACK, brightnessOf, greyish, type Scheme, standingOut, WHITE, wallAndFloor } from "./colours";
import type { Layout } from "./plan";
import type { Random } from "./random";

export interface Design extends Layout, Pose {
  /** The first five draw the walls; the last two draw the corridors. */
  style: "lines" | "blocks" | "sketch" | "hollow" | "built" | "pipes" | "trails";
  /** Of a wall, in pitches. */
  thickness: number;
  cap: Cap;
  scheme: Scheme;
  wall: Paint;
  floor: Paint;
  ground: Paint;
  setting: "bare" | "sheet" | "plot" | "window" | "desk";
  /** In pitches, round the outer wall. Below zero, the picture cuts that wall off. */
  margin: number;
  shading: "none" | "distance" | "visited" | "route";
  pen: "none" | "route" | "dots" | "scribble";
  ruling: "none" | "cells" | "tiles" | "paper";
  /** How the walls of a print are finished. */
  finish: "plain" | "motley" | "graded" | "uneven" | "lit" | "ragged" | "bordered" | "dotted";
  hasPointers: boolean;
  /** What leads up to each opening from outside. */
  approach: "none" | "path" | "porch";
  /** Flaws that are no part of the maze: specks, watermarks, holes, a solid cell, a faded wall. */
  hasFlaws: boolean;
  isPhoto: boolean;
  isBlurred: boolean;
  isJpeg: boolean;
  /** Without it, there are only the surroundings and things that resemble one. */
  hasMaze: boolean;
}

export type Wishes = Partial<Design> & Pick<Design, "pitch" | "columns" | "rows">;

export function designScene(wishes: Wishes, random: Random): Design {
  /** Later choices follow from earlier ones, so a wish takes effect as its choice is made. */
  const choose = <Key extends keyof Design>(key: Key, value: Design[Key]) => (wishes[key] ?? value) as Design[Key];
  const fine = +(wishes.pitch >= 9);
  const style = choose(
    "style",
    random.weighted({
      lines: 30,
      blocks: 21,
      sketch: 18 * fine,
      hollow: 5 * fine,
      built: 13 * fine,
      pipes: 24 * fine,
      trails: 5,
    }),
  );
  const isPhoto = choose(
    "isPhoto",
    random.chance(
      fine * { sketch: 0.85, built: 0.9, lines: 0.4, blocks: 0.25, hollow: 0.1, pipes: 0.05, trails: 0.2 }[style],
    ) ||
      (!fine && wishes.pitch > 5 && random.chance(0.2)),
  );
  const square = { blocks: 400, pipes: 140, built: 130, sketch: 110, lines: 48, hollow: 60, trails: 100 }[style];
  const shape = choose(
    "shape",
    wishes.pitch < 6
      ? "square"
      : random.weighted({ square, hexagonal: 8, triangular: 6, round: 17, octagonal: 3, organic: 9 }),
  );
  const isSquare = shape === "square";
  const few = +(Math.max(wishes.columns, wishes.rows) < 10);
  const weave = isSquare || shape === "round" ? { pipes: 190, lines: 7 * fine * +isSquare }[style as string] : 0;
  const kind = choose(
    "kind",
    random.weighted({
      perfect: 65,
      braided: 17,
      sparse: style === "pipes" ? 0 : 3 + 18 * few,
      field: style === "blocks" && isSquare ? 9 : 0,
      weave: weave ?? 0,
    }),
  );
  const thickness = {
    lines: random.scale(0.03, isSquare ? 0.36 : 0.28),
    blocks: isSquare ? random.pick([0.5, 0.5, 0.5, random.between(0.33, 0.6), random.between(0.4, 0.85)]) : 0.36,
    sketch: random.chance(0.2) && isSquare ? random.between(0.2, 0.48) : random.scale(0.012, 0.2),
    hollow: random.between(0.14, 0.42),
    built: random.scale(0.04, isSquare ? 0.5 : 0.3),
    pipes: random.between(isSquare || shape === "round" ? 0.17 : 0.42, 0.5),
    trails: random.pick([0.5, random.between(0.4, 0.88)]),
  }[style];
  const isUpright = !isPhoto && style !== "sketch" && isSquare && (!fine || random.chance(0.9));
  const isCrisp = isUpright && (wishes.pitch < 2.5 || random.chance(0.7));
  // Generators draw whole pixels.
  const pitch = isCrisp
    ? (style === "blocks" ? 2 : 1) * Math.max(1, Math.round(wishes.pitch / (style === "blocks" ? 2 : 1)))
    : wishes.pitch;
  const thinnest = (style === "sketch" ? 0.4 : isPhoto ? 0.6 : fine ? 0.7 : 1) / pitch;
  const whole = (length: number) =>
    isCrisp ? Math.min(pitch - 1, Math.max(1, Math.round(length * pitch))) / pitch : length;

  const schemes = { sketch: [65, 28, 4, 3], built: [15, 15, 25, 45], blocks: [45, 13, 18, 24] }[style as string] ?? [
    48, 17, 18, 17,
  ];
  const scheme = choose(
    "scheme",
    random.weighted({ print: schemes[0], ink: schemes[1], dark: schemes[2], any: schemes[3] }),
  );
  const { wall, floor } = wallAndFloor(scheme, isPhoto || !fine ? 65 : 45, random);
  const textured = (colour: Paint["colour"], share: number, strength: number): Paint => {
    if (!fine || !random.chance(share)) return { colour };
    const kind = random.weighted({
      grain: 4,
      mottle: 3,
      wood: 3,
      grass: 3,
      bricks: 1,
      studs: style === "built" ? 4 : 1,
    });
    return { colour, texture: { kind, strength: random.scale(0.06, strength), size: random.scale(2, 7) } };
  };
  const roughness = style === "built" ? 0.75 : isPhoto ? 0.25 : 0.08;
  const floorPaint = textured(floor, roughness, 0.4);
  const other = random.pick([
    WHITE,
    WHITE,
    BLACK,
    wall,
    greyish(random, 0, 255),
    standingOut(() => anyColour(random), [wall]),
  ]);
  const sameGround = random.chance({ built: 0.35, trails: 0, blocks: 0.55 }[style as string] ?? 0.8);
  const setting = choose(
    "setting",
    isPhoto
      ? random.weighted({ desk: 6, sheet: 2, bare: 2 })
      : random.weighted({ bare: 50, sheet: 24, plot: 13, window: 13 }),
  );
  const tight = random.weighted({ none: 4, cut: +(style === "lines" || style === "blocks"), some: 7 });
  const width = choose(
    "thickness",
    kind === "field" ? 0.1 : whole(Math.min(1 - thinnest, Math.max(thinnest, thickness))),
  );
  const margin =
    setting !== "bare"
      ? random.scale(1.5, 5)
      : { none: 0, cut: -width, some: whole(0.5) * random.whole(1, 5) * random.pick([1, 1, 0.3]) }[tight];
  const wallPaint = textured(wall, width > 0.15 ? roughness + 0.15 : 0, 0.9);
  const hasThinWalls = fine && width < 0.22 && kind !== "field" && style !== "pipes" && style !== "trails";
  const canShade = style !== "built" && style !== "sketch" && Math.abs(brightnessOf(wall) - brightnessOf(floor)) > 70;
  return {
    style,
    shape,
    kind,
    ends: random.weighted({ openings: 58, marks: 38, centre: shape === "round" ? 70 : 5 }),
    isMasked: shape !== "round" && random.chance(isSquare ? 0.1 : 0.4),
    hasRooms: kind !== "weave" && style !== "pipes" && random.chance(style === "trails" ? 0.4 : 0.08),
    hasPosts: style === "blocks" && isSquare && kind !== "field" && random.chance(0.7),
    doorWidth: hasThinWalls && random.chance(shape === "round" ? 0.6 : 0.2) ? random.between(0.68, 1) : 99,
    isSealed: random.chance(0.04),
    stretch: isPhoto
      ? random.pick([1, random.between(0.6, 1.1)])
      : random.chance(0.1)
        ? random.scale(fine ? 0.4 : 1, 2.5)
        : 1,
    turn: isPhoto
      ? random.pick([0.03, 0.1, 0.3, Math.PI]) * random.around(1)
      : isUpright
        ? 0
        : random.pick([0, 0, 0, random.around(3)]),
    tilt: isPhoto ? random.pick([0.03, 0.1, 0.25]) : 0,
    wobble: isUpright
      ? 0
      : shape === "organic"
        ? 0.2
        : style === "sketch"
          ? random.scale(0.03, 0.3)
          : random.chance(0.3)
            ? random.scale(0.02, 0.3)
            : 0,
    unevenness:
      hasThinWalls && isSquare && !isCrisp && pitch > 16 && random.chance(0.35) ? random.between(0.1, 0.35) : 0,
    thickness: width,
    cap: isSquare && style !== "sketch" ? random.weighted({ square: 8, round: 2, butt: +(width < 0.15) }) : "round",
    scheme,
    wall: wallPaint,
    finish: random.weighted({
      plain: 68,
      motley: 3,
      graded: 3,
      uneven: width < 0.2 ? 8 : 0,
      lit: width > 0.12 ? 7 : 0,
      ragged: wallPaint.texture ? 50 : 0,
      bordered: width < 0.2 ? 14 : 0,
      dotted: width < 0.15 ? 4 : 0,
    }),
    floor: floorPaint,
    ground: style === "trails" ? { colour: wall } : sameGround ? floorPaint : textured(other, roughness, 0.5),
    setting,
    margin,
    shading: canShade
      ? random.weighted({ none: 68, distance: style === "pipes" ? 25 : 7, visited: 7, route: 14 })
      : "none",
    pen: random.weighted({ none: 72, route: 19, dots: 5, scribble: 4 * fine }),
    ruling: random.weighted({
      none: 78,
      cells: 6 * fine,
      tiles: style === "blocks" && pitch >= 8 && (width === 0.5 || kind === "field") ? 55 : 0,
      paper: fine * (style === "sketch" ? 40 : 3),
    }),
    hasPointers: random.chance(0.45),
    approach: random.weighted({ none: 8, path: sameGround ? 0 : 3, porch: hasThinWalls ? 1.3 : 0 }),
    hasFlaws: random.chance(0.27),
    isPhoto,
    isBlurred: random.chance(isPhoto ? 0.7 : 0.15),
    isJpeg: random.chance(isPhoto ? 0.7 : pitch < 4 ? 0.12 : 0.25),
    hasMaze: random.chance(0.93),
    ...wishes,
    pitch: Number.isInteger(wishes.pitch) ? wishes.pitch : pitch,
  };
}
