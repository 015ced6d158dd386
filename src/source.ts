import type { Style } from "./drawing/style";
import { tracedPicture } from "./drawing/traced-picture";
import type { Folder } from "./files/folder";
import { defaultFormatFor, originalOf, refreshBeside, removeBeside, saveBeside } from "./files/outputs";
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

/** Whose corrections a save speaks for. A copy made with corrections yields only to a save with the same `id`. */
export interface Corrector {
  /** The same for as long as one set of corrections is kept and changed, and for the save that clears it. */
  id: string;
  /** False once they are undone or cleared: the new copy is then nobody's work. */
  hasCorrections: boolean;
}

/** Saves the traced copy beside its source, and gives its path. */
export async function saveTraced(
  source: Source,
  solution: Solution,
  style: Style,
  corrector?: Corrector,
): Promise<string> {
  const { folder, name, outputFormat, solver } = source;
  const pieces = await drawTraced(source, solution, style, corrector);
  const save = () => saveBeside(folder, name, outputFormat, pieces, keeperOf(corrector?.id));
  return folder.pathOf(await solver.stopwatch.timeAsync("save", save));
}

/** Like `saveTraced`, but it writes only over a copy that is there and out of date. */
export async function refreshTraced(
  source: Source,
  solution: Solution,
  style: Style,
  corrector: Corrector,
): Promise<string | undefined> {
  const { folder, name, outputFormat } = source;
  const draw = () => drawTraced(source, solution, style, corrector);
  const copy = await refreshBeside(folder, name, outputFormat, draw, keeperOf(corrector.id));
  return copy && folder.pathOf(copy);
}

function drawTraced({ name, outputFormat, solver }: Source, solution: Solution, style: Style, corrector?: Corrector) {
  const provenance = { source: name, keeper: corrector?.hasCorrections ? keeperOf(corrector.id) : undefined };
  return solver.stopwatch.timeAsync("draw", () => tracedPicture(solution, style, outputFormat, provenance));
}

/** Removes the copy that `saveTraced` would replace, once it no longer tells the truth. The source need not open. */
export function removeTraced(folder: Folder, sourceName: string, correctorId?: string): Promise<void> {
  return removeBeside(folder, sourceName, keeperOf(correctorId));
}

function keeperOf(correctorId?: string): string | undefined {
  return correctorId === undefined ? undefined : `corrections ${correctorId}`;
}
