import type { Style } from "./drawing/style";
import { tracedPicture } from "./drawing/traced-picture";
import type { Folder } from "./files/folder";
import { defaultFormatFor, originalOf, saveBeside } from "./files/outputs";
import type { Solution } from "./solution";
import { Solver } from "./solver";
import type { Stopwatch } from "./stages";

/** A picture file, decoded and ready to be solved any number of times. */
export interface Source {
  folder: Folder;
  name: string;
  outputFormat: "jpeg" | "png";
  solver: Solver;
}

/** Opens the file or, if it is one of our traced copies, the picture that it was made from. */
export async function openSource(folder: Folder, askedName: string, stopwatch: Stopwatch): Promise<Source> {
  const name = await originalOf(folder, askedName);
  const bytes = await stopwatch.timeAsync("load", () => folder.read(name));
  return { folder, name, outputFormat: defaultFormatFor(bytes), solver: await Solver.open(bytes, stopwatch) };
}

/** Whether a search was made, so that a traced copy has something to show. */
export function isWorthSaving({ outcome }: Solution): boolean {
  return "statistics" in outcome;
}

/** Saves the traced copy beside its source, and gives its path. */
export async function saveTraced(source: Source, solution: Solution, style: Style): Promise<string> {
  const {
    folder,
    name,
    outputFormat,
    solver: { stopwatch },
  } = source;
  const pieces = await stopwatch.timeAsync("draw", () => tracedPicture(solution, style, outputFormat, name));
  return folder.pathOf(await stopwatch.timeAsync("save", () => saveBeside(folder, name, outputFormat, pieces)));
}
