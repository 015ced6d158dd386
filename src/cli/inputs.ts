import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { diskFolder, statOf } from "../files/disk";
import { isOwnOutput, isPictureName } from "../files/outputs";

/** The files to solve: a folder stands for its pictures, and among several files our own outputs are skipped. */
export async function inputsOf(paths: string[]): Promise<string[]> {
  const files = paths.flatMap((path) => (statOf(path)?.isDirectory() ? picturesIn(path) : path));
  if (files[0] === paths[0] && files.length === 1) return files;
  const isOutput = await Promise.all(files.map((file) => isOwnOutput(diskFolder(dirname(file)), basename(file))));
  return files.filter((_, i) => !isOutput[i]);
}

function picturesIn(directory: string): string[] {
  return readdirSync(directory, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && isPictureName(entry.name))
    .map((entry) => join(directory, entry.name))
    .sort();
}
