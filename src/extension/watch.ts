import { unwatchFile, watchFile } from "node:fs";
import { Disposable, RelativePattern, type Uri, workspace } from "vscode";
import { nameOf, parentOf } from "./files";
import { Delayed } from "./scheduling";

/** One save raises several events, and an editor may delete a file just before it writes it again. */
const SETTLE_MS = 150;
const POLL_MS = 250;

/** Calls back when the file is written, deleted or made again. */
export function watch(file: Uri, onChange: () => void): Disposable {
  return file.scheme === "file" ? poll(file.fsPath, onChange) : watchInEditor(file, onChange);
}

/** Unlike the editor's watcher, this sees through links, ignores `files.watcherExclude` and outlives the folder. */
function poll(path: string, onChange: () => void): Disposable {
  watchFile(path, { interval: POLL_MS, persistent: false }, onChange);
  return new Disposable(() => unwatchFile(path, onChange));
}

function watchInEditor(file: Uri, onChange: () => void): Disposable {
  // The whole folder, because a file's name may mean something else as a pattern.
  const watcher = workspace.createFileSystemWatcher(new RelativePattern(parentOf(file), "*"));
  const settling = new Delayed(onChange, SETTLE_MS);
  const changed = (uri: Uri) => {
    if (nameOf(uri).normalize() === nameOf(file).normalize()) settling.schedule();
  };
  return Disposable.from(
    watcher.onDidChange(changed),
    watcher.onDidCreate(changed),
    watcher.onDidDelete(changed),
    watcher,
    new Disposable(() => settling.cancel()),
  );
}
