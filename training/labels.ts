// What the network should say of each pixel of a scene.
import { createCanvas } from "@napi-rs/canvas";
import type { Window } from "../src/reading/segmenter/resample";
import { Brush } from "./scenes/brush";
import { BLACK, WHITE } from "./scenes/colours";
import { corridorLines, crossingLine, dotAt, outFrom, rimLines, roomsOf, wallLines } from "./scenes/lines";
import { BRIDGE, bridgeLines, drawsCorridors } from "./scenes/maze-styles";
import { Random } from "./scenes/random";
import type { Scene } from "./scenes/scene";

/**
 * Bits of a label. A mistake changes the maze at `Core`, the middle of a wall or corridor, and changes its ends at
 * `Opening`, the way out through one, or at `Rim`, the middle of the outer wall.
 */
export const Label = { Maze: 1, Floor: 2, Mark: 4, Tunnel: 8, Core: 16, Opening: 32, Rim: 64, Picture: 128 } as const;

const [ON, OFF] = [{ colour: WHITE }, { colour: BLACK }];

/**
 * Walls are labelled between a third and three fifths of a pitch thick, however they are drawn, so that neither a
 * hairline wall nor a hairline corridor can fall between pixels.
 */
export function labelsOf({ design, plan, camera, marks }: Scene, window: Window): Uint8Array {
  const { left, top, step, width, height } = window;
  const labels = new Uint8Array(width * height);
  if (!design.hasMaze) return labels;
  const { along } = plan;
  const label = (bit: number, draw: (brush: Brush) => void) => {
    const context = createCanvas(width, height).getContext("2d");
    context.setTransform(1 / step, 0, 0, 1 / step, -left / step, -top / step);
    draw(new Brush(context, camera, new Random(0)));
    const { data } = context.getImageData(0, 0, width, height);
    for (let i = 0; i < labels.length; i++) if (data[4 * i] * data[4 * i + 3] > 255 * 127) labels[i] |= bit;
  };
  const isField = design.kind === "field";
  const thickness = Math.min(0.6, Math.max(design.shape === "triangular" ? 0.28 : 0.34, design.thickness + 0.12));
  const cap = design.shape === "square" ? "square" : "round";
  const walls = wallLines(plan);
  const outer = plan.edges.filter((edge) => !edge.isOpen && !edge.cells[1]).map((edge) => edge.ends);
  const corridors = corridorLines(plan.cells, 0.5);
  const fillCells = (brush: Brush, rim: number) => {
    brush.fill(
      plan.cells.map((cell) => cell.corners),
      ON,
      along,
    );
    brush.stroke(rimLines(plan), rim, ON, cap, along);
  };
  const overs = (share: number) => plan.tunnels.map((tunnel) => crossingLine(tunnel, "over", share));
  const rim = drawsCorridors(design) ? 0.1 : design.thickness;

  label(Label.Maze, (brush) => {
    fillCells(brush, rim);
    if (!drawsCorridors(design)) brush.stroke(walls, Math.max(thickness, design.thickness), ON, cap, along);
  });
  label(Label.Floor, (brush) => {
    if (drawsCorridors(design)) {
      const stubs = plan.cells.map(({ centre }) => dotAt(centre));
      brush.stroke(corridors, 1 - thickness, ON, "butt", along);
      brush.stroke(stubs, 1 - thickness, ON, design.cap === "round" ? "round" : cap);
      if (design.hasRooms) brush.fill(roomsOf(plan), ON);
      brush.stroke(overs(1.05), 1.08, OFF, "butt", along);
      brush.stroke(overs(1.15), 1 - thickness, ON, "butt", along);
      return;
    }
    fillCells(brush, rim + 0.05);
    brush.fill(
      plan.cells.filter((cell) => cell.isSolid).map((cell) => cell.corners),
      OFF,
      along,
    );
    brush.stroke(walls, isField ? 0.3 : thickness, OFF, cap, along);
    brush.stroke(outer, design.thickness + 0.12, OFF, cap, along);
    brush.stroke(bridgeLines(plan), 0.6 * BRIDGE, OFF, cap);
  });
  if (marks.length) label(Label.Mark, (brush) => brush.discs(marks, 0.3, ON));
  const unders = plan.tunnels.map((tunnel) => crossingLine(tunnel, "under", 1.2));
  if (unders.length) label(Label.Tunnel, (brush) => brush.stroke(unders, 0.3, ON, "butt", along));
  label(Label.Core, (brush) =>
    brush.stroke([...(isField ? [] : walls), ...corridorLines(plan.cells, 0)], 0.16, ON, "butt", along),
  );
  const ways = plan.ends.flatMap(({ cell, opening }) =>
    opening ? [[cell.centre, outFrom(opening, rim / 2 + 0.35)]] : [],
  );
  if (ways.length) label(Label.Opening, (brush) => brush.stroke(ways, 0.14, ON, "butt"));
  if (!drawsCorridors(design) && !isField) label(Label.Rim, (brush) => brush.stroke(outer, 0.1, ON, "butt", along));
  return labels.map((bits) => (bits & Label.Maze ? bits : bits & ~Label.Floor));
}
