import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bitmapMaze, pngOf } from "../support/bitmaps";
import { chooseFromContextMenu, explorerRow, runFromPalette, toast } from "../support/vscode/workbench.mjs";
import { useEditor } from "./editor";
import { BLOCKED, FLOOR, ROUTE, SHORT_CUT, WINDING } from "./mazes";

const ODD_NAME = `迷路 it's #1 100% [a] {b} ${process.platform === "win32" ? "&amp;" : '"<img src=x>"'}.png`;
const HEIC = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1");

const editor = useEditor({
  "maze.png": WINDING,
  "LOUD.PNG": SHORT_CUT,
  [ODD_NAME]: WINDING,
  "phone.heic": HEIC,
  "notes.txt": "not a picture",
  "one.png": WINDING,
  "two.png": BLOCKED,
  "batch/2.png": WINDING,
  "batch/9.png": WINDING.subarray(0, 50),
  "batch/10.png": SHORT_CUT,
});

/** The image preview takes the focus as it loads, which would close a palette or a menu opened before that. */
function previewShown() {
  const preview = editor.page.locator('iframe.webview.ready[src*="media-preview"]').filter({ visible: true });
  return preview.contentFrame().frameLocator("#active-frame").locator("img").waitFor();
}

test("a right-click shows the route and its statistics, saves a copy, and asks nothing of the network", async () => {
  const requested: string[] = [];
  editor.page.on("request", (request) => requested.push(request.url()));
  await editor.solve("maze.png");
  await editor.seesSteps(22);
  expect(await editor.figure("Turns")).toBe("4");
  expect(await editor.figure("Search")).toMatch(/ms$/);
  expect(await editor.panel.getByRole("status").innerText()).toBe("Solved in 22 pixel steps.");
  expect([await editor.colourAt([3, 3]), await editor.colourAt([5, 3])]).toEqual([ROUTE, FLOOR]);

  await editor.press("maze.solved.png");
  await editor.page.locator('.tab.active[data-resource-name="maze.solved.png"]').waitFor();
  await previewShown();
  expect(editor.savedColourAt("maze.solved.png", [3, 3])).toBe(ROUTE);
  // The editor's service worker answers for the second host, from the extension's own folder.
  const isLocal = (url) => /^(127\.0\.0\.1|.*\.vscode-resource\.vscode-cdn\.net|)$/.test(new URL(url).hostname);
  expect(requested.filter((url) => !isLocal(url))).toEqual([]);
});

test("the palette and the title bar solve the picture on show, in one panel", async () => {
  await explorerRow(editor.page, "LOUD.PNG").dblclick();
  const picture = editor.page.locator('.tab[data-resource-name="LOUD.PNG"]');
  await previewShown();
  await runFromPalette(editor.page, "Solve Maze");
  await editor.seesSteps(14);

  await picture.click();
  await editor.page.locator(".editor-actions").getByRole("button", { name: "Solve Maze" }).click();
  await editor.seesSteps(14);
  await editor.solve("LOUD.solved.png");
  expect(await editor.page.locator(".tab", { hasText: "Maze: " }).allInnerTexts()).toEqual(["Maze: LOUD.PNG"]);
});

test("with no picture on show, the palette asks for one", async () => {
  await runFromPalette(editor.page, "Solve Maze");
  await editor.page.locator(".quick-input-list .monaco-list-row", { hasText: "LOUD.PNG" }).click();
  await editor.seesSteps(14);
});

test("an odd file name stays text, and its file is still watched", async () => {
  await editor.solve(ODD_NAME);
  await editor.button(ODD_NAME.replace(".png", ".solved.png")).waitFor();
  expect(await editor.panel.locator("img").count()).toBe(0);
  editor.write(ODD_NAME, SHORT_CUT);
  await editor.seesSteps(14);
});

test("a result that cannot be saved stays on show, and Save As is offered", async () => {
  // The output's name would be longer than a file system allows.
  const name = `${"n".repeat(250)}.png`;
  editor.write(name, WINDING);
  await editor.solve(name);
  await editor.panel.locator(".banner", { hasText: "Could not write" }).getByText("Save As…").click();
  await editor.page.getByText("Route as SVG").waitFor();
  await editor.seesSteps(22);
});

test("the menu is offered for HEIC, and says if one is damaged, and not for text", async () => {
  await chooseFromContextMenu(editor.page, "phone.heic", "Solve Maze");
  await editor.sees(/HEIC file is corrupted/);
  await explorerRow(editor.page, "notes.txt").click({ button: "right" });
  await editor.page.getByRole("menuitem", { name: "Rename" }).waitFor();
  expect(await editor.page.getByRole("menuitem", { name: "Solve Maze" }).count()).toBe(0);
});

test("a folder is solved past a bad file, and its results stay in a view, in natural order and with units", async () => {
  const results = editor.page.getByRole("tree", { name: "Maze Results" }).getByRole("treeitem");
  await chooseFromContextMenu(editor.page, "batch", "Solve Mazes in Folder");
  await toast(editor.page, "2 solved, 1 failed").getByRole("button", { name: "Show Results" }).click();
  await expect
    .poll(async () => (await results.allTextContents()).join("|"))
    .toMatch(/^2.png\s*Solved, 22 pixel steps\|9.png.+\|10.png\s*Solved, 14 pixel steps$/);
  await results.last().click();
  await editor.seesSteps(14);
  await results.first().click();
  await editor.seesSteps(22);
  await editor.toggleWall([2, 1]);
  await expect.poll(() => results.first().textContent()).toContain("14 pixel steps");
  await runFromPalette(editor.page, "Maze Solver: Close Results");
  await results.first().waitFor({ state: "detached" });
});

test("a selection is solved together", async () => {
  await explorerRow(editor.page, "one.png").click();
  await previewShown();
  await explorerRow(editor.page, "two.png").click({ modifiers: ["ControlOrMeta"] });
  await chooseFromContextMenu(editor.page, "two.png", "Solve Maze");
  await toast(editor.page, "1 solved, 1 with no route").waitFor();
  expect(editor.savedColourAt("one.solved.png", [3, 3])).toBe(ROUTE);
});

test("Cancel stops a batch", async () => {
  const large = pngOf(bitmapMaze("backtracker", 600, 600, 1).bitmap);
  for (let n = 0; n < 300; n++) editor.write(`many/${n}.png`, large);
  await chooseFromContextMenu(editor.page, "many", "Solve Mazes in Folder");
  await toast(editor.page, /Solving mazes: \d+ of 300/)
    .getByRole("button", { name: "Cancel" })
    .click();
  const summary = await toast(editor.page, /\d+ cancelled/).innerText();
  const solved = Number(/(\d+) solved/.exec(summary)?.[1] ?? 0);
  expect(readdirSync(editor.pathOf("many"))).toHaveLength(300 + solved);
});

test("Cancel stops a solve that is stuck, writes nothing, and leaves it to be tried again", async () => {
  // Nobody writes to this pipe, so the solve cannot finish before the click.
  execFileSync("mkfifo", [editor.pathOf("slow.png")]);
  await chooseFromContextMenu(editor.page, "slow.png", "Solve Maze");
  await editor.sees("Loading the file");
  await editor.press("Cancel");
  await editor.sees("The solve was cancelled.");
  expect(existsSync(editor.pathOf("slow.solved.png"))).toBe(false);
  await editor.press("Solve Again");
  await editor.sees("Loading the file");
});

test("the walkthrough solves its example", async () => {
  await runFromPalette(editor.page, "Welcome: Open Walkthrough");
  await editor.page.locator(".quick-input-list .monaco-list-row", { hasText: "Maze Solver" }).click();
  await editor.page.getByRole("button", { name: "Solve the Example" }).click();
  await editor.drawn();
  await editor.sees("Solved");
});

test("settings choose the algorithm and the colour, and turn saving off", async () => {
  const settings = { algorithm: "astar", routeColor: "#0000ff", saveBesideSource: false };
  const before = readFileSync(editor.pathOf("maze.solved.png"));
  await editor.solve("LOUD.PNG");
  await editor.sees("Saved as");
  const named = Object.entries(settings).map(([name, value]) => [`mazeSolver.${name}`, value]);
  editor.write(".vscode/settings.json", JSON.stringify(Object.fromEntries(named)));
  await expect.poll(() => editor.colourAt([5, 1])).toBe("0000ff");

  await runFromPalette(editor.page, "View: Close All Editors");
  await editor.solve("maze.png");
  expect(await editor.panel.getByRole("combobox").innerText()).toBe("A*");
  expect(await editor.panel.getByText(/^Sav(ing|ed as)/).count()).toBe(0);
  expect(readFileSync(editor.pathOf("maze.solved.png"))).toEqual(before);
});
