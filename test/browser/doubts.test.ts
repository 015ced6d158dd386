// What the page makes of an unsure reading. The worker's news is altered on its way in, so that these tests do not
// hang on which pictures a reader happens to doubt; what the page sends back is solved for real.
import { expect, test } from "vitest";
import { useEditor } from "./editor";
import { BLOCKED, ROUTE, WINDING } from "./mazes";

const editor = useEditor({ "maze.png": WINDING, "blocked.png": BLOCKED });

/** Runs `alter` in the page, on each message from the host. */
const alterNews = (alter, detail?) =>
  editor.canvas.evaluate(
    `addEventListener("message", ({ data }) => (${alter})(data, ${JSON.stringify(detail)}), true)`,
  );

/** Shows the winding maze as a guess that hangs on these doubts, whenever it has no corrections. */
async function guess(...doubts) {
  await editor.solve("maze.png");
  await alterNews(({ scene }, doubts) => {
    if (!scene || scene.choices.start || scene.choices.goal || scene.choices.edits.length) return;
    scene.report.status = "uncertain";
    scene.doubts = doubts;
  }, doubts);
  await editor.solve("maze.png");
  await editor.sees("Best guess");
}

test("a best guess is shown as one, and a click settles a wall either way", async () => {
  await guess({ about: "wall", at: [2, 1] });
  await editor.sees("only a guess");
  expect(await editor.panel.getByRole("status").innerText()).toContain("best guess");
  const colours = new Set();
  for (let x = 3; x <= 9; x++) colours.add(await editor.colourAt([x, 1]));
  expect(colours).toContain("d6249f");
  expect(colours).toContain("ffffff");
  expect(colours).not.toContain(ROUTE);

  await editor.press("Open");
  await editor.seesSteps(14);
  await editor.press("Undo");
  await editor.press("Wall");
  await editor.sees("With 1 correction");
  await editor.seesSteps(22);
  await editor.sees("Solved");
});

test("a doubtful end is confirmed with a click, even if it was found past the picture's edge", async () => {
  await guess({ about: "goal", at: [9, 6.6] });
  await editor.press("Show Doubt");
  await editor.press("Confirm Goal");
  await editor.sees("Solved");
  await editor.button("Goal at 9, 6").waitFor();
});

test("dragging a pin works when the other end was found past the picture's edge", async () => {
  await editor.solve("maze.png");
  await alterNews(({ scene }) => scene && !scene.choices.goal && Object.assign(scene.report, { goal: [9, 7] }));
  await editor.solve("maze.png");
  await editor.button("Goal at 9, 7").waitFor();
  await editor.drag([1, 0], [9, 1], editor.button(/^Start at/));
  await editor.seesSteps(5);
});

test("several false walls are offered, and opened, together", async () => {
  await editor.solve("blocked.png");
  await alterNews(({ value }) => value?.falseWalls?.push({ points: [[2, 1]], radius: 0, make: "floor" }));
  await editor.toggleWall([6, 3]);
  await editor.sees("The 2 likeliest false walls are ringed.");
  await editor.press("Open Walls");
  await editor.sees("With 3 corrections");
  await editor.sees("Solved");
});

test("the reason for missing facts is shown", async () => {
  await editor.solve("maze.png");
  await alterNews(({ value }) => value?.cells && Object.assign(value, { note: "Some <b>walls</b> are unclear." }));
  await editor.panel.getByText("Maze facts").click();
  await editor.sees("Some <b>walls</b> are unclear.");
});
