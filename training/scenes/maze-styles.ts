// The maze itself, in each of the ways that people draw and build one.
import { between, distance, type Point } from "../../src/maze/geometry";
import { type Brush, boxOf, type Paint, widened } from "./brush";
import { anyColour, BLACK, greyish, hue, mix, type Rgb, standingOut, vivid, WHITE } from "./colours";
import type { Design } from "./design";
import { corridorLines, crossingLine, dotAt, outFrom, rimLines, roomsOf, wallLines } from "./lines";
import type { Cell, Plan } from "./plan";
import type { Random } from "./random";
import { range } from "./tilings";

/** All that a painter needs. */
export interface Studio {
  brush: Brush;
  design: Design;
  plan: Plan;
  random: Random;
}

/** In pitches: the width of a narrow bridge in a maze that is drawn by its walls. */
export const BRIDGE = 0.36;

export function drawsCorridors({ style }: Design): boolean {
  return style === "pipes" || style === "trails";
}

/** `underWalls` paints what lies on the floor and is overlapped by the walls. */
export function paintMaze(studio: Studio, underWalls: () => void): void {
  const { brush, design, plan } = studio;
  const shadeOf = shadingOf(studio);
  paintApproaches(studio);
  if (drawsCorridors(design)) {
    paintCorridors(studio, shadeOf);
    underWalls();
    return;
  }
  brush.fill(
    plan.cells.map((cell) => cell.corners),
    design.floor,
    plan.along,
  );
  brush.stroke(rimLines(plan), design.thickness, design.floor, "butt", plan.along);
  paintShading(studio, shadeOf);
  const isRuledOver = design.ruling === "tiles" && studio.random.chance(0.7);
  if (!isRuledOver) paintRuling(studio);
  underWalls();
  brush.fill(
    plan.cells.filter((cell) => cell.isSolid).map((cell) => cell.corners),
    design.wall,
    plan.along,
  );
  if (design.kind === "field") brush.stroke(rimLines(plan), design.thickness, design.wall, "square");
  else WALL_PAINTERS[design.style as keyof typeof WALL_PAINTERS](studio, wallLines(plan));
  for (const line of bridgeLines(plan)) brush.stroke([line], design.thickness, design.wall, design.cap);
  if (isRuledOver) paintRuling(studio);
}

/** A path of the floor's colour that leads away from each opening, or two short walls that flank it. */
function paintApproaches({ brush, design, plan, random }: Studio): void {
  const { approach, thickness, floor, wall, cap } = design;
  for (const opening of plan.ends.flatMap((end) => end.opening ?? [])) {
    const out = outFrom(opening, approach === "path" ? random.scale(0.6, 8) : random.between(0.2, 0.9));
    if (approach === "path") brush.stroke([[opening.middle, out]], 1 - thickness, floor, "butt");
    if (approach !== "porch") continue;
    const share = Math.min(1, design.doorWidth / distance(...opening.ends));
    const jambs = opening.ends.map((end) => between(opening.middle, end, share));
    const [dx, dy] = [out[0] - opening.middle[0], out[1] - opening.middle[1]];
    brush.stroke(
      jambs.map(([x, y]) => [
        [x, y],
        [x + dx, y + dy],
      ]),
      thickness,
      wall,
      cap,
    );
  }
}

/** The two sides of each narrow bridge, and the walls that funnel into it. */
export function bridgeLines({ tunnels }: Plan): Point[][] {
  return tunnels.flatMap((tunnel) => {
    const [from, centre, to] = crossingLine(tunnel, "over");
    return tunnel.edges.map(({ middle }) => {
      const aside = ([x, y]: Point, share: number): Point => [
        x + share * (middle[0] - centre[0]),
        y + share * (middle[1] - centre[1]),
      ];
      return [aside(from, 1), aside(from, 1.4 * BRIDGE), aside(to, 1.4 * BRIDGE), aside(to, 1)];
    });
  });
}

function shadingOf({ design, plan, random }: Studio): (cell: Cell) => Rgb | undefined {
  const { wall, floor, shading } = design;
  const deepest = plan.cells.reduce((most, cell) => Math.max(most, cell.depth ?? 0), 1);
  const offer = () =>
    random.pick([
      vivid(random),
      vivid(random),
      mix(vivid(random), floor.colour, 0.6),
      mix(floor.colour, wall.colour, 0.25),
    ]);
  const [near, far] = [0, 1].map(() => standingOut(offer, [wall.colour], random.pick([110, 110, 80])));
  const [isRainbow, phase, limit] = [
    random.chance(0.25) && wall.colour.every((level) => level < 70),
    random.share(),
    random.between(0.2, 0.8),
  ];
  const last = random.chance(0.6) ? floor.colour : far;
  const graded = (share: number) => (isRainbow ? hue((phase + share) % 1) : mix(near, last, share));
  const route = new Set(plan.route);
  return (cell) => {
    const share = (cell.depth ?? deepest) / deepest;
    if (shading === "distance") return graded(share);
    if (shading === "route" && route.has(cell)) return isRainbow ? graded(share) : near;
    if (shading === "visited" && share < limit) return route.has(cell) && phase < 0.4 ? far : near;
    return undefined;
  };
}

function paintShading({ brush, design, plan, random }: Studio, shadeOf: (cell: Cell) => Rgb | undefined): void {
  const spills = design.shape === "square" && random.chance(0.75);
  for (const cell of plan.cells) {
    const colour = shadeOf(cell);
    if (!colour) continue;
    brush.fill([cell.corners], { colour }, plan.along);
    if (!spills) continue;
    const lines = corridorLines([cell], design.thickness / 2);
    brush.stroke(lines, 1 - design.thickness, { colour }, "butt");
  }
}

/** Lines that are no walls: round each cell or tile, or printed on the paper. */
function paintRuling({ brush, design, plan, random }: Studio): void {
  const { ruling, floor, wall, pitch, thickness } = design;
  if (ruling === "none") return;
  const faint = mix(
    floor.colour,
    random.chance(0.7) ? wall.colour : vivid(random),
    random.between(0.06, ruling === "paper" && thickness > 0.1 ? 0.7 : 0.32),
  );
  const hairline = Math.min(thickness, Math.max(1 / pitch, random.scale(0.02, 0.06)));
  if (ruling === "cells") {
    brush.stroke(
      plan.edges.map((edge) => edge.ends),
      hairline,
      { colour: faint },
      "butt",
      plan.along,
    );
    return;
  }
  const maze = boxOf(plan.cells.flatMap((cell) => cell.corners));
  const isTiled = ruling === "tiles";
  const step = isTiled ? (design.kind === "field" ? 1 : 0.5) : random.pick([1, 0.5, random.scale(0.25, 1.2)]);
  const { left, top, right, bottom } = widened(maze, isTiled ? (step % 1) / 2 : random.pick([3, random.between(2, 4)]));
  const steps = (from: number, to: number) => range(Math.floor((to - from) / step + 1.01)).map((i) => from + i * step);
  const level = steps(top, bottom).map((y): Point[] => [
    [left, y],
    [right, y],
  ]);
  const upright = steps(left, right).map((x): Point[] => [
    [x, top],
    [x, bottom],
  ]);
  const colour = isTiled
    ? random.pick([BLACK, WHITE, wall.colour, floor.colour, greyish(random, 90, 220), anyColour(random), faint])
    : faint;
  const width = isTiled
    ? Math.max(random.pick([1, 1, 0.5]) / pitch, random.scale(0.01, 0.09))
    : hairline * random.between(0.5, 1);
  brush.stroke(isTiled || random.chance(0.7) ? [...level, ...upright] : level, width, { colour }, "butt");
}

function paintLines({ brush, design, plan, random }: Studio, walls: Point[][]): void {
  const { thickness, wall, floor, cap, finish } = design;
  const stroke = (lines: Point[][], width: number, paint: Paint) => brush.stroke(lines, width, paint, cap, plan.along);
  const other = () => standingOut(() => vivid(random), [floor.colour]);
  const faded = design.hasFlaws && thickness < 0.3 ? walls.filter(() => random.chance(0.04)) : [];
  const solid = walls.filter((line) => !faded.includes(line));
  stroke(faded, thickness * random.between(0.5, 1), {
    colour: mix(floor.colour, wall.colour, random.between(design.ruling === "none" ? 0.12 : 0.6, 0.7)),
  });
  if (finish === "motley") for (const line of solid) stroke([line], thickness, { colour: other() });
  else if (finish === "graded") {
    const far = other();
    for (const line of solid)
      stroke([line], thickness, { colour: mix(wall.colour, far, Math.min(1, Math.abs(line[0][0]) / design.columns)) });
  } else if (finish === "uneven") {
    const widths = new Map<number, number>();
    for (const line of solid) {
      // A picture shrunk by dropping pixels thins whole lines at a time.
      const key = line[0][0] === line[1][0] ? line[0][0] : -1 - line[0][1];
      widths.set(key, widths.get(key) ?? random.between(0.45, 1.2));
      stroke([line], thickness * (widths.get(key) ?? 1), wall);
    }
  } else stroke(solid, thickness, wall);
  if (finish === "lit")
    stroke(
      shifted(solid, [random.around(thickness / 5), random.around(thickness / 5)]),
      thickness * random.between(0.2, 0.7),
      { colour: mix(wall.colour, random.pick([WHITE, BLACK, other()]), random.between(0.2, 0.6)) },
    );
  if (finish === "ragged") {
    const tufts = solid.flatMap(([a, b]) =>
      range(7).map(() => jittered(plan.along(a, b, random.share()), thickness / 2, random)),
    );
    brush.discs(tufts, thickness * random.between(0.1, 0.25), wall);
  }
  if (finish === "bordered")
    stroke(
      plan.edges.filter((edge) => !edge.isOpen && !edge.cells[1]).map((edge) => edge.ends),
      Math.min(0.4, thickness * random.between(1.5, 4)),
      wall,
    );
  if (finish === "dotted")
    brush.discs(
      plan.edges.map((edge) => edge.ends[0]),
      thickness * random.between(0.7, 1.2),
      wall,
    );
}

/** By hand: strokes of uneven weight that overshoot, fall short and are gone over again. */
function paintSketch({ brush, design, plan, random }: Studio, walls: Point[][]): void {
  const { thickness, wall } = design;
  const passes = thickness > 0.2 ? random.whole(3, 9) : random.pick([1, 1, 1, 2, 3]);
  const nib = passes > 1 ? thickness * random.between(0.25, 0.6) : thickness;
  const [slip, unevenness, shortfall] = [
    random.scale(0.005, 0.05),
    random.between(0, 0.55),
    random.pick([0, 0.03, 0.1]),
  ];
  const turns = walls.map(() => random.whole(0, 2));
  for (const turn of range(3)) {
    const third = walls.filter((_, i) => turns[i] === turn);
    for (const pass of range(passes)) {
      const strokes = third.map(([a, b]) => {
        const [dx, dy] = jittered([0, 0], pass ? (thickness - nib) / 2 : 0, random);
        return [random.around(shortfall), 0.5, 1 + random.around(shortfall)].map((share) => {
          const [x, y] = plan.along(a, b, share);
          return jittered([x + dx, y + dy], slip, random);
        });
      });
      const paint = { ...wall, alpha: 1 - random.between(0, unevenness) };
      brush.stroke(strokes, nib * (1 + random.around(unevenness)), paint, "round", plan.along);
    }
  }
}

function paintHollow({ brush, design, plan, random }: Studio, walls: Point[][]): void {
  const { thickness, wall, floor, cap, pitch } = design;
  const outline = Math.min(
    thickness / 3,
    Math.max(random.between(0.7, 1.2) / pitch, thickness * random.between(0.05, 0.3)),
  );
  brush.stroke(walls, thickness, wall, cap, plan.along);
  brush.stroke(
    walls,
    thickness - 2 * outline,
    { colour: random.chance(0.7) ? floor.colour : random.pick([WHITE, anyColour(random)]) },
    cap,
    plan.along,
  );
}

/** Walls that stand up: a shadow, sides that show more towards the rim, and a top. */
function paintBuilt({ brush, design, plan, random }: Studio, walls: Point[][]): void {
  const { thickness, wall, floor, cap } = design;
  const height = random.between(0.05, 0.4) * (1 - thickness);
  const { left, top, right, bottom } = boxOf(walls.flat());
  const eye: Point = [random.between(left, right), random.between(top, 1.3 * bottom)];
  const reach = height / Math.max(right - left, bottom - top);
  const sun = jittered([0, 0], height * 0.8, random);
  const darkness = random.between(0.02, 0.13);
  for (const step of range(3))
    brush.stroke(
      shifted(walls, between([0, 0], sun, step / 2)),
      thickness + step * height * 0.25,
      { colour: BLACK, alpha: darkness },
      "round",
      plan.along,
    );
  const side = mix(
    random.chance(0.7) ? wall.colour : floor.colour,
    random.pick([BLACK, BLACK, WHITE]),
    random.between(0.1, 0.55),
  );
  for (const share of [1, 0.75, 0.5, 0.25]) {
    const lower = walls.map((line) => line.map((point) => between(point, eye, 1.4 * share * reach)));
    brush.stroke(
      lower,
      Math.max(thickness, height / 3),
      { colour: mix(side, BLACK, share * darkness) },
      cap,
      plan.along,
    );
  }
  // Walls of the floor's own colour show only by their shading.
  const crest = thickness > 0.12 && random.chance(0.1) ? { colour: mix(floor.colour, WHITE, 0.25) } : wall;
  brush.stroke(walls, thickness, crest, cap, plan.along);
}

const WALL_PAINTERS = {
  lines: paintLines,
  blocks: paintLines,
  sketch: paintSketch,
  hollow: paintHollow,
  built: paintBuilt,
};

function paintCorridors({ brush, design, plan, random }: Studio, shadeOf: (cell: Cell) => Rgb | undefined): void {
  const { wall, floor, pitch, thickness, style } = design;
  const cap = design.cap === "round" ? "round" : "square";
  const outline =
    style === "trails"
      ? 0
      : Math.min(thickness / 2, Math.max(random.between(0.8, 1.2) / pitch, random.scale(0.02, 0.2)));
  const width = 1 - thickness;
  const beyond = random.pick([0, 0, 0.3, 0.7]);
  const isCurved = cap === "round" && design.shape !== "round" && random.chance(0.6);
  const linesIn = (cells: Cell[], out = beyond) =>
    corridorLines(cells, out).map((line) => (isCurved ? rounded(line) : line));
  const stroke = (cells: Cell[], breadth: number, paint: Paint, out = beyond) => {
    brush.stroke(linesIn(cells, out), breadth, paint, "butt", plan.along);
    const stubs = cells.filter((cell) => cell.edges.filter((edge) => edge.isOpen).length === 1);
    brush.stroke(
      stubs.map(({ centre }) => dotAt(centre)),
      breadth,
      paint,
      design.shape === "square" ? cap : "round",
    );
    // Where two cells' strokes meet, a seam would show.
    const seams = cells.flatMap((cell) =>
      cell.edges
        .filter((edge) => edge.isOpen && edge.cells[1])
        .map(({ middle }) => [between(middle, cell.centre, 0.1), between(middle, cell.centre, -0.1)]),
    );
    brush.stroke(seams, breadth, paint, "butt");
  };
  if (style === "pipes" && random.chance(0.25))
    brush.fill(
      plan.cells.map((cell) => cell.corners),
      { colour: random.pick([WHITE, wall.colour, anyColour(random)]) },
      plan.along,
    );
  if (outline) stroke(plan.cells, width + 2 * outline, wall);
  stroke(plan.cells, width, floor, beyond + 0.03);
  if (design.hasRooms) brush.fill(roomsOf(plan), floor);
  for (const cell of plan.cells) {
    const colour = shadeOf(cell);
    if (colour) stroke([cell], width, { colour });
  }
  for (const tunnel of plan.tunnels) {
    for (const edge of tunnel.edges) {
      const colour = shadeOf(edge.cells.find((cell) => cell !== tunnel.under) ?? tunnel.under) ?? floor.colour;
      if (design.shading !== "none")
        brush.stroke([[edge.middle, tunnel.under.centre]], width, { colour }, "butt", plan.along);
    }
    const colour = shadeOf(tunnel.under);
    const span = width + 2 * outline;
    brush.stroke([crossingLine(tunnel, "over", span)], span, wall, "butt", plan.along);
    brush.stroke([crossingLine(tunnel, "over", span + 0.06)], width, colour ? { colour } : floor, "butt", plan.along);
  }
}

/** A bend as a quadratic curve. */
function rounded(line: Point[]): Point[] {
  if (line.length < 3) return line;
  return range(7).map((i) => between(between(line[0], line[1], i / 6), between(line[1], line[2], i / 6), i / 6));
}

function shifted(lines: Point[][], [dx, dy]: Point): Point[][] {
  return lines.map((line) => line.map(([x, y]) => [x + dx, y + dy]));
}

export function jittered([x, y]: Point, reach: number, random: Random): Point {
  return [x + random.around(reach), y + random.around(reach)];
}
