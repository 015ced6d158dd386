// The traced copy beside a source, as the editor keeps it.
import type { Copy } from "../documents/document";
import type { Folder } from "../files/folder";
import { refreshBeside, removeBeside, saveBeside } from "../files/outputs";

import type { Stopwatch } from "../solving/stages";

/** A file that is being solved. */
export interface Source {
  folder: Folder;
  name: string;
  stopwatch: Stopwatch;
}

/** Whose corrections a save speaks for. A copy made with corrections yields only to a save with the same `id`. */
export interface Corrector {
  /** The same for as long as one set of corrections is kept and changed, and for the save that clears it. */
  id: string;
  /** False once they are undone or cleared: the new copy is then nobody's work. */
  hasCorrections: boolean;
}

/** Saves the traced copy beside its source, and gives its path. */
export async function saveTraced(source: Source, copy: Copy, corrector?: Corrector): Promise<string> {
  const { folder, name, stopwatch } = source;
  const pieces = await drawTraced(source, copy, corrector);
  const save = () => saveBeside(folder, name, copy.format, pieces, keeperOf(corrector?.id));
  return folder.pathOf(await stopwatch.timeAsync("save", save));
}

/** Like `saveTraced`, but it writes only over a copy that is there and out of date. */
export async function refreshTraced(source: Source, copy: Copy, corrector: Corrector): Promise<string | undefined> {
  const { folder, name } = source;
  const draw = () => drawTraced(source, copy, corrector);
  const refreshed = await refreshBeside(folder, name, copy.format, draw, keeperOf(corrector.id));
  return refreshed && folder.pathOf(refreshed);
}

function drawTraced({ name, stopwatch }: Source, copy: Copy, corrector?: Corrector) {
  const provenance = { source: name, keeper: corrector?.hasCorrections ? keeperOf(corrector.id) : undefined };
  return stopwatch.timeAsync("draw", () => copy.finish(provenance));
}

/** Removes the copy that `saveTraced` would replace, once it no longer tells the truth. The source need not open. */
export function removeTraced(folder: Folder, sourceName: string, correctorId?: string): Promise<void> {
  return removeBeside(folder, sourceName, keeperOf(correctorId));
}

function keeperOf(correctorId?: string): string | undefined {
  return correctorId === undefined ? undefined : `corrections ${correctorId}`;
}
