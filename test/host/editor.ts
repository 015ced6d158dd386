import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { commands, extensions, TabInputWebview, Uri, window, workspace } from "vscode";
import { name, publisher } from "../../package.json";
import type { Report } from "../../src/solving/report";

export const extension = extensions.getExtension(`${publisher}.${name}`);
export const example = (file: string) => readFileSync(join(extension.extensionPath, "examples", file));

export const solve = <Result = Report>(...args: unknown[]) =>
  commands.executeCommand<Result>("mazeSolver.solve", ...args);

export const panels = () =>
  window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(({ input }) => input instanceof TabInputWebview);

export async function closePanels() {
  await commands.executeCommand("workbench.action.closeAllEditors");
  await until(() => panels().length === 0);
}

/** A new folder in the workspace, holding these files. */
export function folderWith(files: Record<string, Uint8Array | string>) {
  const path = mkdtempSync(join(workspace.workspaceFolders[0].uri.fsPath, "mazes-"));
  for (const [file, content] of Object.entries(files)) writeFileSync(join(path, file), content);
  return {
    uri: (file = "") => Uri.file(join(path, file)),
    read: (file: string) => readFileSync(join(path, file)),
    names: () => readdirSync(path).sort(),
  };
}

export async function until(holds: () => unknown) {
  for (let tries = 0; !holds(); tries++) {
    if (tries === 3000) throw new Error(`This never came true: ${holds}`);
    await sleep(20);
  }
}
