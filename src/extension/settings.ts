import { type Uri, workspace } from "vscode";
import { DEFAULT_STYLE, parseColour } from "../drawing/style";
import type { Colour } from "../image/picture";
import { ALGORITHM_NAMES, type AlgorithmName } from "../maze/statistics";

export const SETTINGS = "mazeSolver";

interface Settings {
  algorithm: AlgorithmName;
  routeColour: Colour;
  saveBesideSource: boolean;
}

/** VS Code marks a mistyped value in the settings file but still passes it on; it counts as the default here. */
export function settingsFor(source: Uri): Settings {
  const settings = workspace.getConfiguration(SETTINGS, source);
  return {
    algorithm: ALGORITHM_NAMES.find((name) => name === settings.get("algorithm")) ?? "bfs",
    routeColour: parseColour(String(settings.get("routeColor"))) ?? DEFAULT_STYLE.routeColour,
    saveBesideSource: settings.get("saveBesideSource") !== false,
  };
}
