import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../../scripts/project.mjs";
import { knownMaze } from "../../support/known-maze";
import { startVsCode } from "../../support/vscode/vscode.mjs";
import { chooseFromContextMenu, panel } from "../../support/vscode/workbench.mjs";
import { folderElsewhere } from "../elsewhere";

// Restricted Mode is tested here and not in test/host, since VS Code never restricts an extension under development.
test.each([
  ["in a trusted folder", {}],
  ["in Restricted Mode", { restricted: true }],
  ["on the oldest VS Code", { oldest: true }],
])("the installed .vsix solves a bitmap, a photo and a round maze %s", async (_, options) => {
  const folder = folderElsewhere();
  copyFileSync(join(ROOT, "examples/round.png"), join(folder, "round.png"));
  const { page, open, stop } = await startVsCode(options);
  onTestFinished(stop);
  await open(folder);

  await chooseFromContextMenu(page, "maze.png", "Solve Maze");
  await panel(page)
    .getByText(new RegExp(`\\b${knownMaze().steps}\\b`))
    .first()
    .waitFor();
  await expect.poll(() => existsSync(join(folder, "maze.solved.png"))).toBe(true);

  await chooseFromContextMenu(page, "photo.jpg", "Solve Maze");
  await expect.poll(() => existsSync(join(folder, "photo.solved.jpg"))).toBe(true);
  await panel(page).getByText("photo.solved.jpg").first().waitFor();
  await panel(page).getByText("Solved").first().waitFor();

  // Only the network reads this one.
  await chooseFromContextMenu(page, "round.png", "Solve Maze");
  await expect.poll(() => existsSync(join(folder, "round.solved.png"))).toBe(true);

  expect(await page.locator(".statusbar").getByText("Restricted Mode").isVisible()).toBe(options.restricted === true);
});
