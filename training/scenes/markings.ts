// What is drawn on a maze: marks at its ends, someone's solution, and flaws.
import { between, distance, type Point } from "../../src/maze/geometry";
import { boxOf, type Font, pointIn, polygonRound } from "./brush";
import { anyColour, BLACK, greyish, mix, type Rgb, standingOut, vivid, WHITE } from "./colours";
import { outFrom, routeLine } from "./lines";
import { drawsCorridors, jittered, type Studio } from "./maze-styles";
import type { End } from "./plan";
import type { Random } from "./random";
import { onCircle, range } from "./tilings";

const WORDS = [
  ["START", "Start", "start", "IN", "Enter", "begin"],
  ["FINISH", "Finish", "END", "end", "EXIT", "Goal", "exit", "OUT"],
];
const LETTERS = ["SSSA", "EGFBX"];
/** Animals, food, buildings and vehicles, as first and last code points. */
const DRAWINGS = [
  [0x1f400, 0x1f43c],
  [0x1f345, 0x1f37b],
  [0x1f3e0, 0x1f3f0],
  [0x1f680, 0x1f6a4],
  [0x1f466, 0x1f47b],
];

export function anyFont(random: Random): Font {
  return random.pick(["plain", "plain", "bold", "hand"]);
}

export function paintDrawing({ brush, random }: Studio, at: Point, size: number, ink: Rgb): void {
  if (random.chance(0.6))
    for (const _ of range(4))
      brush.discs([jittered(at, size / 5, random)], size * random.between(0.15, 0.3), { colour: anyColour(random) });
  const [first, last] = random.pick(DRAWINGS);
  brush.text(String.fromCodePoint(random.whole(first, last)), at, 0.85 * size, ink, "drawings");
}

/** Where the marks at the ends will be, and how to paint them. Those that fill a cell go under the walls. */
export function designMarks(studio: Studio): { at: Point; isUnderWalls: boolean; paint(): void }[] {
  const { design, plan, random } = studio;
  const { wall, floor, ground, pitch } = design;
  const tiny = pitch < 9;
  const inside = random.weighted({
    dot: 30,
    square: 14,
    cell: design.style === "blocks" ? 50 : 18,
    ring: tiny ? 0 : 4,
    star: tiny ? 0 : 4,
    letter: tiny ? 0 : 12,
    word: tiny ? 0 : 6,
    drawing: tiny ? 0 : 9,
    badge: tiny ? 0 : 3,
    stamp: tiny ? 0 : 4,
  });
  const outside = random.weighted({
    arrow: 40,
    word: tiny ? 0 : 20,
    drawing: tiny ? 0 : 15,
    inside: design.margin < 1 ? 1000 : 30,
  });
  const isPlain = random.chance(
    ["letter", "word", "stamp"].includes(inside) ? 0.5 : inside === "cell" || tiny ? 0 : 0.12,
  );
  const ink = design.style === "trails" ? floor.colour : wall.colour;
  return plan.ends.flatMap((end, which) => {
    if (end.opening ? !design.hasPointers : design.ends === "centre" && !design.hasPointers) return [];
    const offer = () =>
      random.chance(0.88) ? vivid(random) : random.pick([WHITE, greyish(random, 60, 200), anyColour(random)]);
    const colour =
      isPlain && design.style !== "trails" ? wall.colour : standingOut(offer, [wall.colour, floor.colour], 70);
    const word = random.pick(WORDS[which]);
    const { opening } = end;
    if (opening && outside !== "inside") {
      const size = outside === "drawing" ? random.scale(1, 3) : random.scale(0.6, 2.6);
      const [dx, dy] = [0, 1].map((axis) => Math.abs(outFrom(opening, 1)[axis] - opening.middle[axis]));
      const reach = outside === "word" ? size * (0.17 * word.length * dx + 0.25 * dy) : size / 2;
      const at = outFrom(opening, reach + random.between(outside === "arrow" ? -0.45 : 0, 0.45) + design.thickness / 2);
      const pen = standingOut(() => (random.chance(0.5) ? ink : colour), [ground.colour]);
      const paint = () => {
        if (outside === "word") studio.brush.text(word, at, 0.6 * size, pen, anyFont(random));
        else if (outside === "drawing") paintDrawing(studio, at, size, pen);
        else
          paintArrow(
            studio,
            at,
            between(at, outFrom(opening, which ? 9 : -9), size / 2 / distance(at, outFrom(opening, which ? 9 : -9))),
            pen,
          );
      };
      return [{ at, isUnderWalls: false, paint }];
    }
    const at = opening && random.chance(0.7) ? opening.middle : end.cell.centre;
    const letter = random.pick([...LETTERS[which]]);
    const paint = () =>
      paintInside(studio, { kind: inside, at, end, colour, isPlain, words: inside === "word" ? word : letter });
    return [{ at, isUnderWalls: inside === "cell", paint }];
  });
}

interface Mark {
  kind: string;
  at: Point;
  end: End;
  colour: Rgb;
  isPlain: boolean;
  words: string;
}

function paintInside(studio: Studio, { kind, at, end, colour, isPlain, words }: Mark): void {
  const { brush, design, plan, random } = studio;
  const room =
    Math.max(design.style === "trails" ? 0.55 : 0, 1 - design.thickness) * (design.shape === "triangular" ? 0.75 : 1);
  const radius = Math.max(
    0.6 / design.pitch,
    room *
      (isPlain
        ? random.between(0.15, 0.45)
        : random.pick([random.scale(0.06, 0.5), random.between(0.25, 0.5), random.between(0.3, 0.7)])),
  );
  const near = design.isPhoto || design.style === "sketch" ? jittered(at, 0.12 * room, random) : at;
  const square = (reach: number) => brush.fill([polygonRound(near, reach * Math.SQRT2, 4, 1 / 8)], { colour });
  if (kind === "cell" && design.shape !== "square" && !drawsCorridors(design))
    brush.fill([end.cell.corners], { colour }, plan.along);
  else if (kind === "cell") square(design.kind === "field" ? 0.5 : room / 2);
  else if (kind === "square") square(Math.min(radius, 0.55 * room));
  else if (kind === "drawing")
    paintDrawing(studio, near, room * random.between(0.7, 1.2), random.chance(0.5) ? colour : BLACK);
  else if (kind === "letter") brush.text(words, near, room * random.between(0.55, 1.05), colour, anyFont(random));
  else if (kind === "word")
    brush.text(words, near, (room * random.between(1.4, 2.4)) / words.length, colour, anyFont(random));
  else if (kind === "star")
    brush.fill([range(10).map((i) => onCircle(near, room * (i % 2 ? 0.2 : 0.45), i / 10))], { colour });
  else brush.discs([near], kind === "dot" ? radius : 0.42 * room, { colour });
  if (kind === "stamp") brush.discs([near], 0.35 * room, design.floor);
  if (kind === "stamp") brush.text(words, near, 0.6 * room, colour, anyFont(random));
  if (kind === "ring") brush.discs([near], room * random.between(0.15, 0.33), design.floor);
  if (kind === "badge") brush.text(words, near, 0.6 * room, design.floor.colour, anyFont(random));
}

export function paintArrow({ brush, random }: Studio, middle: Point, tip: Point, colour: Rgb): void {
  const [dx, dy] = [tip[0] - middle[0], tip[1] - middle[1]];
  const [length, spread] = [random.between(0.5, 1.1), random.between(0.25, 0.55)];
  const [left, right] = [1, -1].map(
    (side): Point => [tip[0] - length * dx + side * spread * dy, tip[1] - length * dy - side * spread * dx],
  );
  const shaft = Math.hypot(dx, dy) * random.scale(0.07, 0.35);
  if (random.chance(0.85))
    brush.stroke([[between(middle, tip, -1), between(middle, tip, 0.6)]], shaft, { colour }, "butt");
  if (random.chance(0.7)) brush.fill([[left, tip, right]], { colour });
  else brush.stroke([[left, tip, right]], Math.min(shaft, 0.12), { colour });
}

export function paintPen({ brush, design, plan, random }: Studio): void {
  const { pen, wall, floor, pitch } = design;
  const room = 1 - design.thickness;
  const byHand = design.isPhoto || random.chance(0.25);
  const isInk = byHand && pitch > 14 && design.thickness < 0.25 && random.chance(0.25);
  const colour = isInk
    ? mix(wall.colour, floor.colour, random.between(0, 0.4))
    : standingOut(() => vivid(random), [wall.colour, floor.colour]);
  const width = Math.max(
    0.8 / pitch,
    room * (isInk ? random.scale(0.03, 0.1) : random.scale(0.06, byHand ? 0.35 : 0.7)),
  );
  const route = routeLine(plan);
  if (pen === "dots") {
    const visited = plan.cells.filter((cell) => (cell.depth ?? Number.POSITIVE_INFINITY) < plan.route.length);
    const dots = random.chance(0.5)
      ? route.filter((_, i) => i % (room > 0.6 ? 2 : 1) === 0)
      : visited.map((cell) => cell.centre);
    const [radius, last] = [room * random.between(0.1, 0.3), random.pick([colour, anyColour(random)])];
    for (const dot of dots)
      brush.discs([dot], radius, { colour: mix(colour, last, Math.min(1, distance(dot, dots[0]) / design.columns)) });
  }
  if (pen === "route" && route.length > 1) {
    const line = byHand
      ? route.map((point, i) =>
          jittered(
            between(point, between(route[i - 1] ?? point, route[i + 1] ?? point, 0.5), 0.4),
            0.09 * room,
            random,
          ),
        )
      : route;
    brush.stroke([line], width, { colour }, byHand ? "round" : "butt", plan.along);
  }
  if (pen !== "scribble") return;
  const box = boxOf(plan.cells.map((cell) => cell.centre));
  for (const _ of range(random.whole(1, 4))) {
    const line = [pointIn(box, random)];
    for (let i = 0, heading = random.share(); i < 25; i++, heading += random.around(0.12))
      line.push(onCircle(line[i], 0.3, heading));
    brush.stroke([line], Math.min(width, 0.12), {
      colour: standingOut(() => vivid(random), [wall.colour]),
      alpha: random.between(0.5, 1),
    });
  }
}

export function paintFlaws({ brush, design, plan, random }: Studio): void {
  const box = boxOf(plan.cells.flatMap((cell) => cell.corners));
  const spots = (count: number) => range(random.whole(1, count)).map(() => pointIn(box, random));
  const flaw = random.weighted({
    specks: 4,
    pebbles: design.thickness > 0.3 ? 6 : 2,
    watermark: 3,
    stains: 2,
    seams: design.isPhoto ? 3 : 0,
    none: 3,
  });
  if (flaw === "pebbles")
    brush.discs(spots(250), random.scale(0.02, 0.07), { colour: mix(design.floor.colour, anyColour(random), 0.4) });
  if (flaw === "specks")
    brush.discs(spots(80), random.scale(0.01, 0.045), {
      colour: random.pick([design.wall.colour, design.floor.colour, BLACK, WHITE]),
    });
  if (flaw === "stains")
    for (const at of spots(5))
      brush.discs([at], random.scale(0.3, 1.5), { colour: anyColour(random), alpha: random.between(0.05, 0.3) });
  if (flaw === "seams")
    brush.stroke(
      [[pointIn(box, random), pointIn(box, random)].map((point, i, [a, b]) => point && between(a, b, i ? 9 : -9))],
      random.scale(0.02, 0.08),
      { colour: random.pick([BLACK, WHITE]), alpha: random.between(0.08, 0.3) },
    );
  if (flaw !== "watermark") return;
  for (const at of spots(4))
    brush.text(
      random.pick(["sample", "preview", "© stock"]),
      at,
      random.scale(0.7, 2.5),
      greyish(random, 100, 255),
      "bold",
      random.between(0.15, 0.45),
    );
}
