import { TabInputText, Uri, window } from "vscode";
import { isDocumentName, SOURCE_EXTENSIONS } from "../files/outputs";
import type { Report } from "../solving/report";
import { solveBatch } from "./batch";
import { isFolder } from "./files";
import type { Panels } from "./panels";
import type { Services } from "./services";

/**
 * The explorer passes the file that was clicked and then the whole selection, a title bar passes its file, and the
 * palette nothing. One picture gets a panel and resolves to its report; several resolve to a report each.
 */
export async function solve(
  services: Services,
  panels: Panels,
  clicked: unknown,
  selection: unknown,
): Promise<Report | Report[] | undefined> {
  const given = (Array.isArray(selection) && selection.length ? selection : [clicked]).filter(
    (uri) => uri instanceof Uri,
  );
  const active = given.length ? undefined : (panels.activeSource ?? activeDocument() ?? (await activeText(services)));
  const uris = given.length ? given : active ? [active] : await pickPictures();
  if (!uris?.length) return undefined;
  return uris.length === 1 && !(await isFolder(uris[0])) ? panels.solve(uris[0]) : solveBatch(services, panels, uris);
}

export async function pickFolder(): Promise<Uri | undefined> {
  const options = { title: "Solve Mazes in Folder", openLabel: "Solve", canSelectFiles: false, canSelectFolders: true };
  return (await window.showOpenDialog(options))?.[0];
}

async function pickPictures(): Promise<Uri[] | undefined> {
  const filters = { Mazes: SOURCE_EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()]) };
  return window.showOpenDialog({ title: "Solve Maze", openLabel: "Solve", canSelectMany: true, filters });
}

function activeDocument(): Uri | undefined {
  const input = window.tabGroups.activeTabGroup.activeTab?.input as { uri?: Uri } | undefined;
  return input?.uri && isDocumentName(input.uri.path) ? input.uri : undefined;
}

/** The text file on show or else, where the disk does not have just that, a clipping of its selection or its text. */
async function activeText({ clippings }: Services): Promise<Uri | undefined> {
  const editor = window.activeTextEditor;
  if (!editor || !(window.tabGroups.activeTabGroup.activeTab?.input instanceof TabInputText)) return undefined;
  const { document, selection } = editor;
  // A word that happens to be selected is not the maze.
  if (selection.isSingleLine) {
    if (!document.isDirty && !document.isUntitled) return document.uri;
    return clippings.add("unsaved.txt", Buffer.from(`${document.getText()}\n`));
  }
  // The first line keeps its column, so that it stays above the others.
  const indent = document.lineAt(selection.start).text.slice(0, selection.start.character).replace(/\S/g, " ");
  return clippings.add("selection.txt", Buffer.from(`${indent}${document.getText(selection)}\n`));
}
