// What lies round a maze, and things that are no maze at all.
import { between, type Point } from "../../src/maze/geometry";
import { type Box, outlineOf, pointIn, polygonRound, widened } from "./brush";
import { anyColour, BLACK, greyish, hue, mix, type Rgb, standingOut, vivid, WHITE } from "./colours";
import { anyFont, paintArrow, paintDrawing } from "./markings";
import { jittered, type Studio } from "./maze-styles";
import { range } from "./tilings";

const CAPTIONS = [
  "Maze",
  "Help the mouse find the cheese",
  "20 by 20 orthogonal maze",
  "Name: ________",
  "seed 42",
  "Puzzle 17",
  "File   Edit   View   Help",
  "Level 3   Time 00:41",
  "www.example.org",
  "Figure 1",
];

/** `maze` is the box round the outer wall. */
export function paintSurroundings(studio: Studio, maze: Box): void {
  const { brush, design } = studio;
  brush.flood(design.ground);
  const ink = standingOut(
    () => studio.random.pick([design.wall.colour, design.wall.colour, BLACK, WHITE]),
    [design.ground.colour],
  );
  SETTINGS[design.setting](studio, maze, ink);
}

/** What is drawn over the maze's edge: a plot's frame, or a pencilled guide, closes its openings with a hairline. */
export function paintFrame({ brush, design, random }: Studio, maze: Box): void {
  const share = { plot: 0.75, window: 0.3, bare: 0.1, sheet: 0.1, desk: 0 }[design.setting];
  const isSketch = design.style === "sketch";
  if (design.thickness < (isSketch ? 0.2 : 0.3) || !random.chance(isSketch ? 0.45 : share)) return;
  const width = Math.min(random.between(0.8, 1.4) / design.pitch, design.thickness / 2);
  const colour = random.pick([BLACK, BLACK, design.wall.colour, greyish(random, 60, 255)]);
  brush.stroke([outlineOf(widened(maze, random.pick([0, width / 2])))], width, { colour }, "square");
}

/** A point beside the box, this far out. */
function beside(box: Box, reach: number, { random }: Studio): Point {
  const corners = outlineOf(widened(box, reach));
  const side = random.whole(0, 3);
  return between(corners[side], corners[side + 1], random.share());
}

function paintCaptions(studio: Studio, maze: Box, ink: Rgb): void {
  const { brush, random, design } = studio;
  for (const y of [maze.top, maze.bottom].filter(() => random.chance(0.55))) {
    const height = Math.max(random.scale(0.4, 1.4), random.between(6, 11) / design.pitch);
    const at: Point = [
      random.between(maze.left, maze.right),
      y + (y === maze.top ? -1 : 1) * height * random.between(0.7, 2),
    ];
    if (random.chance(0.8)) brush.text(random.pick(CAPTIONS), at, height, ink, anyFont(random));
    else {
      for (const [i, word] of ["Start", "End"].entries()) {
        const x = at[0] + 5 * i * height;
        brush.fill([polygonRound([x, at[1]], 0.6 * height, 4, 1 / 8)], { colour: vivid(random) });
        brush.text(word, [x + 2 * height, at[1]], height, ink, "plain");
      }
    }
  }
}

function paintSheet(studio: Studio, maze: Box, ink: Rgb): void {
  const { brush, random, design } = studio;
  if (random.chance(0.2)) {
    const page = widened(maze, random.scale(0.08, 2.5));
    brush.flood({
      colour: random.pick([anyColour(random), greyish(random, 0, 160)]),
      texture: random.chance(0.4) ? { kind: "jumble", strength: 1, size: random.scale(4, 12) } : undefined,
    });
    brush.fill([outlineOf(page)], design.ground);
  } else if (random.chance(0.25))
    brush.stroke(
      [outlineOf(widened(maze, random.pick([1, random.scale(0.3, 2.5)])))],
      random.pick([Math.min(0.3, design.thickness), random.scale(0.03, 0.3)]),
      { colour: ink },
      "square",
    );
  paintCaptions(studio, maze, ink);
  for (const _ of range(random.pick([0, 0, 1, 3]))) {
    const size = random.scale(1.2, 4);
    paintDrawing(studio, beside(maze, 0.6 * size + random.between(0.3, 1.5), studio), size, ink);
  }
}

function paintPlot(studio: Studio, maze: Box, ink: Rgb): void {
  const { brush, random, design } = studio;
  const axes = design.thickness < 0.3 ? widened(maze, random.between(0.3, 1.2)) : maze;
  const [size, gap] = [Math.max(random.scale(0.3, 1), 8 / design.pitch), random.pick([1, 2.5, 5])];
  const hairline = Math.min(0.15, 1.1 / design.pitch);
  if (axes !== maze) brush.stroke([outlineOf(axes)], hairline, { colour: ink }, "square");
  if (random.chance(0.25)) return;
  for (let along = 0.3; along < 40; along += gap * Math.max(1, size)) {
    const [x, y] = [axes.left + along, axes.top + along];
    if (x < axes.right) {
      brush.stroke(
        [
          [
            [x, axes.bottom],
            [x, axes.bottom + size / 3],
          ],
        ],
        hairline,
        { colour: ink },
      );
      brush.text(`${Math.round(2 * along)}`, [x, axes.bottom + size], size, ink, "plain");
    }
    if (y < axes.bottom) {
      brush.stroke(
        [
          [
            [axes.left, y],
            [axes.left - size / 3, y],
          ],
        ],
        hairline,
        { colour: ink },
      );
      brush.text(`${Math.round(2 * along)}`, [axes.left - 1.2 * size, y], size, ink, "plain");
    }
  }
  if (random.chance(0.4)) brush.text("Maze", [(axes.left + axes.right) / 2, axes.top - size], 1.2 * size, ink, "plain");
}

function paintWindow({ brush, random, design }: Studio, maze: Box): void {
  const pane = widened(maze, random.pick([0, 0, random.scale(0.2, 3)]));
  const height = Math.max(random.scale(0.7, 2.5), 14 / design.pitch);
  const bar = { ...pane, top: pane.top - height, bottom: pane.top };
  const colour = random.pick([greyish(random, 30, 70), greyish(random, 200, 245), anyColour(random)]);
  brush.flood({ colour: random.pick([anyColour(random), greyish(random, 0, 130), WHITE]) });
  brush.fill([outlineOf(pane)], design.ground);
  if (random.chance(0.3)) return;
  brush.stroke(
    [outlineOf(widened({ ...pane, top: bar.top }, 0.5 / design.pitch))],
    1 / design.pitch,
    { colour: greyish(random, 60, 160) },
    "square",
  );
  brush.fill([outlineOf(bar)], { colour });
  const y = bar.top + height / 2;
  if (random.chance(0.6))
    for (const i of range(3))
      brush.discs([[bar.left + height * (0.5 + 0.66 * i), y]], 0.2 * height, { colour: mix(hue(i / 7), WHITE, 0.2) });
  brush.text(
    random.pick(CAPTIONS),
    [bar.left + 6 * height, y],
    0.45 * height,
    standingOut(() => random.pick([BLACK, WHITE]), [colour]),
    "plain",
  );
}

function paintDesk(studio: Studio, maze: Box, ink: Rgb): void {
  const { brush, random, design } = studio;
  const kind = random.weighted({ wood: 3, grain: 2, mottle: 2, jumble: 2, grass: 1, bricks: 1 });
  const colour = random.pick([mix(anyColour(random), greyish(random, 20, 220), 0.6), greyish(random, 0, 50, 8)]);
  brush.flood({ colour, texture: { kind, strength: random.scale(0.08, 0.9), size: random.scale(3, 25) } });
  for (const _ of range(random.whole(0, 7))) paintThing(studio, beside(maze, random.between(1, 5), studio));
  const rim = () => random.scale(0.12, 3.5);
  const even = random.scale(0.06, 1.5);
  const sheet = random.chance(0.4)
    ? widened(maze, even)
    : { left: maze.left - rim(), top: maze.top - rim(), right: maze.right + rim(), bottom: maze.bottom + rim() };
  if (design.style !== "built" || random.chance(0.4))
    brush.fill([outlineOf(sheet).map((corner) => jittered(corner, 0.08, random))], design.ground);
  if (random.chance(0.3)) paintCaptions(studio, maze, ink);
  const tag = random.between(0.3, 0.9);
  if (random.chance(0.2))
    brush.fill(
      outlineOf(widened(maze, tag * random.between(0.7, 1.2))).map((corner) => polygonRound(corner, tag, 4, 1 / 8)),
      { colour: random.pick([vivid(random), vivid(random), BLACK, WHITE]) },
    );
}

const SETTINGS = { bare: () => {}, sheet: paintSheet, plot: paintPlot, window: paintWindow, desk: paintDesk };

/** A pen, a cable, fingers, a book, a label or a toy. */
function paintThing(studio: Studio, at: Point): void {
  const { brush, random } = studio;
  const colour = random.pick([anyColour(random), greyish(random, 0, 255, 20)]);
  const thing = random.weighted({ rods: 4, slab: 3, label: 2, drawing: 2 });
  const [x, y] = jittered([0, 0], 6, random);
  const gap = random.scale(0.1, 0.8);
  if (thing === "slab") brush.fill([polygonRound(at, random.scale(0.5, 4), 4, random.share())], { colour });
  else if (thing === "label") brush.text(random.pick(CAPTIONS), at, random.scale(0.3, 1.5), colour, anyFont(random));
  else if (thing === "drawing") paintDrawing(studio, at, random.scale(1, 5), colour);
  else
    brush.stroke(
      range(random.whole(1, 5)).map((i) => [
        [at[0] + i * gap, at[1] + i * gap],
        [at[0] + x + i * gap, at[1] + y + i * gap],
      ]),
      gap * random.between(0.1, 0.8),
      { colour },
    );
}

/** Orderly ink that is no maze. */
export function paintDecoy(studio: Studio, box: Box): void {
  const { brush, random, design, plan } = studio;
  const { wall } = design;
  const squares = plan.cells.map((cell) => cell.corners);
  const decoy = random.weighted({ chequers: 1, tags: 3, table: 1, text: 2, diagram: 4, things: 6 });
  const parity = ([x, y]: Point) => (Math.floor(x) + Math.floor(y)) % 2 === 0;
  if (decoy === "chequers")
    brush.fill(
      plan.cells.filter((cell) => parity(cell.centre)).map((cell) => cell.corners),
      wall,
    );
  if (decoy === "table")
    brush.stroke(
      plan.edges.map((edge) => edge.ends),
      Math.min(design.thickness, 0.15),
      wall,
      "square",
      plan.along,
    );
  if (decoy === "table")
    for (const { centre } of plan.cells)
      if (random.chance(0.3)) brush.text(`${random.whole(1, 9)}`, centre, 0.6, wall.colour, "plain");
  if (decoy === "tags") {
    for (const [[x, y]] of squares.filter(([[u, v]]) => Math.round(u) % 3 === 0 && Math.round(v) % 3 === 0)) {
      brush.fill([outlineOf({ left: x, top: y, right: x + 2, bottom: y + 2 })], wall);
      const bits = range(16).filter(() => random.chance(0.5));
      brush.fill(
        bits.map((bit) => polygonRound([x + (1.5 + (bit % 4)) / 3, y + (1.5 + (bit >> 2)) / 3], 0.24, 4, 1 / 8)),
        design.floor,
      );
    }
  }
  if (decoy === "text")
    for (let y = box.top; y < box.bottom; y++)
      brush.text(
        range(5)
          .map(() => random.pick(CAPTIONS))
          .join(" "),
        [(box.left + box.right) / 2, y],
        0.85,
        wall.colour,
        anyFont(random),
      );
  if (decoy === "things" && random.chance(0.5))
    brush.flood({ colour: anyColour(random), texture: { kind: "jumble", strength: 1, size: random.scale(3, 15) } });
  if (decoy === "things") for (const _ of range(25)) paintThing(studio, pointIn(box, random));
  if (decoy !== "diagram") return;
  const nodes = range(random.whole(4, 12)).map(() => pointIn(box, random));
  const corners = random.pick([4, 16]);
  brush.stroke(
    nodes.slice(1).map((node, i) => [node, nodes[random.whole(0, i)]]),
    0.07,
    wall,
  );
  brush.fill(
    nodes.map((node) => polygonRound(node, 0.7, corners, 1 / 8)),
    wall,
  );
  brush.fill(
    nodes.map((node) => polygonRound(node, 0.6, corners, 1 / 8)),
    design.floor,
  );
  for (const node of nodes) if (random.chance(0.3)) paintArrow(studio, jittered(node, 2, random), node, wall.colour);
}
