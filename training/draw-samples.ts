// Writes one shard of training samples. Usage: draw-samples FILE FIRST_SEED COUNT
import { renameSync, writeFileSync } from "node:fs";
import { resample } from "../src/reading/segmenter/resample";
import { Label, labelsOf } from "./labels";
import { project } from "./scenes/camera";
import { brightnessOf } from "./scenes/colours";
import { Random } from "./scenes/random";
import { drawScene } from "./scenes/scene";

/** In pixels. train.py reads the same layout. */
const SIDE = 160;

/** Two floats (the pitch in pixels, and which of wall and floor is lighter), then planes of red, green, blue and labels. */
async function drawSample(seed: number): Promise<Buffer> {
  const random = new Random(~seed);
  // The reader works at the middle pitches. It meets the others in its first glance, to find the maze and its scale.
  const pitch = random.scale(...(random.pick([[2.5, 10], [36, 80], ...Array(11).fill([10, 36])]) as [number, number]));
  const drawn =
    pitch < 10
      ? random.scale(pitch, 12)
      : pitch < 30 && random.chance(0.17)
        ? random.pick([2, random.scale(2, pitch), random.scale(5, pitch), random.scale(7, pitch)])
        : pitch * random.between(0.9, 1.5);
  const columns = Math.min(
    45,
    Math.max(random.pick([2, 3, 4, 4, 5]), Math.round((SIDE * random.scale(0.5, 1.7)) / pitch)),
  );
  const rows = Math.max(2, Math.round(columns * random.pick([1, random.scale(0.6, 1.4)])));
  const scene = await drawScene(seed, { pitch: drawn, columns, rows });
  const { design, camera, plan, picture } = scene;
  const step = (design.pitch * Math.sqrt(design.stretch)) / pitch;

  const subject = project(
    camera,
    random.chance(0.68) ? random.pick(plan.ends).cell.centre : random.pick(plan.cells).centre,
  );
  const [left, top] = [picture.width, picture.height].map((length, axis) => {
    const [span, spare] = [SIDE * step, random.between(0, 20) * step];
    const corner = subject[axis] - span * random.between(0.25, 0.75);
    return length + 2 * spare < span
      ? -random.between(0, span - length)
      : Math.max(-spare, Math.min(length + spare - span, corner));
  });
  const window = { left, top, step, width: SIDE, height: SIDE };
  const planes = resample(picture, window);
  const labels = labelsOf(scene, window);
  for (let i = 0, at = 3 * SIDE * SIDE; i < labels.length; i++, at++)
    planes[at] = planes[at] && labels[i] | Label.Picture;
  const lead = brightnessOf(design.wall.colour) - brightnessOf(design.floor.colour);
  const facts = Float32Array.of(
    design.kind === "field" ? 1.3 * pitch : pitch,
    Math.abs(lead) < 12 ? 0 : Math.sign(lead),
  );
  return Buffer.concat([new Uint8Array(facts.buffer), planes]);
}

async function main([file, first, count]: string[]): Promise<void> {
  const samples = [];
  for (let i = 0; i < +count; i++) {
    samples.push(await drawSample(+first + i));
    // Canvases are freed between turns of the event loop.
    await new Promise(setImmediate);
  }
  writeFileSync(`${file}.part`, Buffer.concat(samples));
  renameSync(`${file}.part`, file);
}

main(process.argv.slice(2));
