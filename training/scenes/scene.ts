// A picture of a maze, drawn from a seed, with everything that is true of it.
import { createCanvas } from "@napi-rs/canvas";
import type { Raster } from "../../src/image/picture";
import type { Point } from "../../src/maze/geometry";
import { Brush, boxOf, widened } from "./brush";
import { aim, type Camera } from "./camera";
import { type Design, designScene, type Wishes } from "./design";
import { develop } from "./lens";
import { designMarks, paintFlaws, paintPen } from "./markings";
import { drawsCorridors, paintMaze, type Studio } from "./maze-styles";
import { type Plan, planMaze } from "./plan";
import { Random } from "./random";
import { paintDecoy, paintFrame, paintSurroundings } from "./surroundings";

export interface Scene {
  picture: Raster;
  design: Design;
  plan: Plan;
  camera: Camera;
  /** On the plan. */
  marks: Point[];
}

/** `retouch` can add to the drawing before it meets the lens. */
export async function drawScene(seed: number, wishes: Wishes, retouch?: (studio: Studio) => void): Promise<Scene> {
  const random = new Random(seed);
  const design = designScene(wishes, random);
  const plan = planMaze(design, random);
  if (design.hasFlaws && design.kind === "perfect" && !drawsCorridors(design)) fillDeadEnd(plan, random);
  const box = widened(boxOf(plan.cells.flatMap((cell) => cell.corners)), design.thickness / 2);
  const view =
    design.margin < 0
      ? { ...box, right: box.right + design.margin, bottom: box.bottom + design.margin }
      : widened(box, design.margin);
  const camera = aim(design, view, random);
  const canvas = createCanvas(camera.width, camera.height);
  const studio = { brush: new Brush(canvas.getContext("2d"), camera, random), design, plan, random };
  const marks = design.hasMaze ? designMarks(studio) : [];
  const paintMarks = (underWalls: boolean) => {
    for (const mark of marks) if (mark.isUnderWalls === underWalls) mark.paint();
  };

  paintSurroundings(studio, box);
  if (design.hasMaze) {
    paintMaze(studio, () => paintMarks(true));
    paintPen(studio);
    paintFrame(studio, box);
    paintMarks(false);
    if (design.hasFlaws) paintFlaws(studio);
  } else paintDecoy(studio, box);
  retouch?.(studio);
  return { picture: await develop(canvas, design, random), design, plan, camera, marks: marks.map(({ at }) => at) };
}

/** A generator's bug leaves a cell uncarved. */
function fillDeadEnd({ cells, ends }: Plan, random: Random): void {
  const cell = random.pick(cells);
  if (cell.edges.filter((edge) => edge.isOpen).length > 1 || ends.some((end) => end.cell === cell)) return;
  cell.isSolid = true;
  for (const edge of cell.edges) edge.isOpen = false;
}
