import { expect, test } from "vitest";
import { sceneOf, verdictOn } from "../../support/scenes";

const SCENES = 60;

// After a change to the reader or the network, `npm test -- unit scenes --update` rewrites the report.
test("no drawn scene gets a wrong answer, and the rest score as the report says", { timeout: 900_000 }, async () => {
  const lines = [];
  for (let seed = 0; seed < SCENES; seed++) {
    const size = { pitch: 14 + ((7 * seed) % 25), columns: 5 + (seed % 9), rows: 5 + (seed % 7) };
    const scene = await sceneOf(seed, { ...size, hasMaze: seed % 10 !== 9, isSealed: seed % 10 === 4 });
    const { style, shape, kind, ends, isPhoto, hasMaze, isSealed } = scene.design;
    const about = hasMaze ? [isSealed && "sealed", kind, shape, style, isPhoto && "photo", ends] : ["no maze"];
    lines.push(`${seed} ${about.filter(Boolean).join(" ")}: ${verdictOn(scene, await scene.solve())}`);
  }
  expect(lines.filter((line) => line.includes("wrong"))).toEqual([]);
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("scenes-report.txt");
});
