import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { diskFolder, statOf } from "../files/disk";
import { isDocumentName, isOwnOutput } from "../files/outputs";

/** The files to solve: a folder stands for its pictures and PDFs, and among several files our own outputs are skipped. */
export async function inputsOf(paths: string[]): Promise<string[]> {
  const named = paths
    .flatMap(expanded)
    .flatMap((path) => (statOf(path)?.isDirectory() ? filesIn(path, isDocumentName) : path));
  const files = [...new Set(named)];
  if (files[0] === paths[0] && files.length === 1) return files;
  const isOutput = await Promise.all(files.map((file) => isOwnOutput(diskFolder(dirname(file)), basename(file))));
  return files.filter((_, i) => !isOutput[i]);
}

/** Windows shells leave `*` and `?` in a file's name for the program to match. */
function expanded(path: string): string[] {
  const [directory, pattern] = [dirname(path), basename(path)];
  if (!/[*?]/.test(pattern) || statOf(path) || !statOf(directory)?.isDirectory()) return [path];
  const source = pattern
    .replace(/[$()+.[\\\]^{|}]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  const matcher = new RegExp(`^(?!\\.)${source}$`, "i");
  const matches = filesIn(directory, (name) => matcher.test(name));
  return matches.length ? matches : [path];
}

function filesIn(directory: string, isWanted: (name: string) => boolean): string[] {
  return readdirSync(directory, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && isWanted(entry.name))
    .map((entry) => join(directory, entry.name))
    .sort();
}
