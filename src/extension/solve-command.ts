import { Uri, window } from "vscode";
import { isPictureName } from "../files/outputs";
import type { Report } from "../report";
import { solveBatch } from "./batch";
import { isFolder } from "./files";
import type { Panels } from "./panels";
import type { Services } from "./services";

const PICKED_EXTENSIONS = ["png", "jpg", "jpeg", "jfif", "bmp", "gif", "webp", "tif", "tiff", "svg", "heic"];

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
  const active = panels.activeSource ?? activePicture();
  const uris = given.length ? given : active ? [active] : await pickPictures();
  if (!uris?.length) return undefined;
  return uris.length === 1 && !(await isFolder(uris[0])) ? panels.solve(uris[0]) : solveBatch(services, panels, uris);
}

export async function pickFolder(): Promise<Uri | undefined> {
  const options = { title: "Solve Mazes in Folder", openLabel: "Solve", canSelectFiles: false, canSelectFolders: true };
  return (await window.showOpenDialog(options))?.[0];
}

async function pickPictures(): Promise<Uri[] | undefined> {
  const filters = { Pictures: PICKED_EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()]) };
  return window.showOpenDialog({ title: "Solve Maze", openLabel: "Solve", canSelectMany: true, filters });
}

function activePicture(): Uri | undefined {
  const input = window.tabGroups.activeTabGroup.activeTab?.input as { uri?: Uri } | undefined;
  return input?.uri && isPictureName(input.uri.path) ? input.uri : undefined;
}
