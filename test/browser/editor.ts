// One real VS Code for a file's tests, on a folder of its own, and what they do with its panel.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { EXTENSION_ID } from "../../scripts/project.mjs";
import { startVsCode } from "../support/vscode/vscode.mjs";
import { chooseFromContextMenu, panel, runFromPalette } from "../support/vscode/workbench.mjs";

export function useEditor(files: Record<string, Uint8Array | string>, options = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "maze-browser-")));
  const faults: string[] = [];
  let vscode: Awaited<ReturnType<typeof startVsCode>>;

  const editor = {
    get page() {
      return vscode.page;
    },
    get panel() {
      return panel(vscode.page);
    },
    get canvas() {
      return editor.panel.locator("canvas");
    },
    /** The folder in which they are stored. */
    get corrections() {
      return join(vscode.profile, "User/globalStorage", EXTENSION_ID, "corrections");
    },
    pathOf: (name) => join(folder, name),
    write(name, bytes) {
      mkdirSync(dirname(editor.pathOf(name)), { recursive: true });
      writeFileSync(editor.pathOf(name), bytes);
    },
    button: (name) => editor.panel.getByRole("button", { name, exact: typeof name === "string" }),
    press: (name) => editor.button(name).click(),
    sees: (text) => editor.panel.locator("main, aside").getByText(text).first().waitFor(),
    seesSteps: (steps) =>
      expect.poll(() => editor.panel.locator(".headline strong").allInnerTexts()).toEqual([`${steps}`]),
    figure: (name) => editor.panel.locator(`dt:text-is("${name}") + dd`).innerText(),
    drawn: () => editor.panel.locator("canvas[aria-busy=false]").waitFor(),

    async solve(name) {
      await chooseFromContextMenu(editor.page, name, "Solve Maze");
      await editor.page.locator(".tab.active", { hasText: "Maze: " }).waitFor();
      await editor.drawn();
    },

    /** Where a pixel of the picture is on the canvas, while the picture is centred. */
    async positionOf([x, y]) {
      await editor.drawn();
      const { width, height } = await editor.canvas.boundingBox();
      const size = (await editor.figure("Picture")).match(/\d+/g).map(Number);
      const scale = Number.parseFloat((await editor.button("Actual Size").innerText()).replace(",", "")) / 100;
      return { x: width / 2 + (x + 0.5 - size[0] / 2) * scale, y: height / 2 + (y + 0.5 - size[1] / 2) * scale };
    },

    async toggleWall(point) {
      await editor.press("Open or Close Walls");
      await editor.clickAt(point);
      await editor.press("Open or Close Walls");
    },

    closeTab: () => editor.page.locator(".tab.active").click({ button: "middle" }),
    reloadWindow: () =>
      Promise.all([editor.page.waitForEvent("load"), runFromPalette(editor.page, "Developer: Reload Window")]),

    clickAt: async (point) => editor.canvas.click({ position: await editor.positionOf(point) }),

    /** Drags from the middle of an element, or from a pixel, by as much as lies between two pixels. */
    async drag(from, to, element?) {
      const [a, b] = [await editor.positionOf(from), await editor.positionOf(to)];
      const box = await (element ?? editor.canvas).boundingBox();
      const [x, y] = element ? [box.x + box.width / 2, box.y + box.height / 2] : [box.x + a.x, box.y + a.y];
      await editor.page.mouse.move(x, y);
      await editor.page.mouse.down();
      await editor.page.mouse.move(x + b.x - a.x, y + b.y - a.y, { steps: 5 });
      await editor.page.mouse.up();
    },

    /** The colour on show at a pixel of the picture, as `rrggbb`. */
    async colourAt(point) {
      const read = (canvas, { x, y }) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
      return Buffer.from(await editor.canvas.evaluate(read, await editor.positionOf(point))).toString("hex", 0, 3);
    },

    savedColourAt(name, [x, y]) {
      const { data, width } = PNG.sync.read(readFileSync(editor.pathOf(name)));
      return data.toString("hex", 4 * (y * width + x), 4 * (y * width + x) + 3);
    },
  };

  beforeAll(async () => {
    for (const [name, bytes] of Object.entries(files)) editor.write(name, bytes);
    vscode = await startVsCode(options);
    vscode.page.on("pageerror", ({ stack }) => stack?.includes("/dist/panel/") && faults.push(stack));
    vscode.page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    await vscode.open(folder);
  });

  afterEach(async () => {
    await vscode.page.keyboard.press("Escape");
    await runFromPalette(vscode.page, "View: Close All Editors");
    await expect.poll(() => vscode.page.locator(".tab").count()).toBe(0);
    // Tests share their mazes, but not their corrections.
    const stored = editor.corrections;
    for (const name of existsSync(stored) ? readdirSync(stored) : []) if (name !== "id") rmSync(join(stored, name));
    expect(faults.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await vscode?.stop();
    rmSync(folder, { recursive: true, force: true });
  });

  return editor;
}
