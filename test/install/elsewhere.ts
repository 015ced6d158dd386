import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "../../scripts/project.mjs";
import { knownMaze } from "../support/known-maze";

/** A folder far from the checkout and its node_modules, with maze.png and photo.jpg in it. It goes with the test. */
export function folderElsewhere() {
  const folder = mkdtempSync(join(tmpdir(), "maze solver "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFileSync(join(folder, "maze.png"), knownMaze().png);
  copyFileSync(join(ROOT, "examples/poster-photo.jpg"), join(folder, "photo.jpg"));
  return folder;
}
