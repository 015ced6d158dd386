import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { bitmapMaze, plainDistances } from "../../support/bitmaps";

/** Writes a file into a folder that goes with the test, and gives its path. */
export function scratchFile(name: string, bytes: string | Uint8Array): string {
  const folder = mkdtempSync(join(tmpdir(), "solve-maze-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** A maze with the length of its route, in pixels and in cells. */
export function mazeOf(columns: number, rows: number, seed: number, style: "kruskal" | "braid" = "kruskal") {
  const maze = bitmapMaze(style, columns, rows, seed);
  const steps = plainDistances(maze.bitmap, maze.start).get(`${maze.goal}`);
  return { ...maze, steps, cellSteps: steps / 2 - 1, grid: [columns, rows] };
}
