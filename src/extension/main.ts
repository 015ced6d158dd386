import { commands, type ExtensionContext, Uri, window, workspace } from "vscode";
import { Pool } from "../worker/pool";
import { Thread } from "../worker/thread";
import { Clippings } from "./clippings";
import { folderCalls } from "./files";
import { Histories } from "./histories";
import { PANEL_TYPE, Panels } from "./panels";
import { showEmptyPanel } from "./paste";
import { RESULTS_VIEW, Results } from "./results";
import { pickFolder, solve } from "./solve-command";

let panels: Panels | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("Maze Solver", { log: true });
  const pool = new Pool(() => new Thread(context.asAbsolutePath("dist/worker.js"), folderCalls));
  const histories = new Histories(Uri.joinPath(context.globalStorageUri, "corrections").fsPath);
  const results = new Results();
  const clippings = new Clippings(Uri.joinPath(context.globalStorageUri, "clippings").fsPath);
  const services = { log, pool, histories, results, clippings, extensionUri: context.extensionUri };
  const open = new Panels(services);
  const example = Uri.joinPath(context.extensionUri, "media", "walkthrough", "example.png");
  panels = open;

  context.subscriptions.push(
    log,
    window.registerWebviewPanelSerializer(PANEL_TYPE, open),
    window.registerTreeDataProvider(RESULTS_VIEW, results),
    workspace.onDidRenameFiles((event) => open.follow(event)),
    commands.registerCommand("mazeSolver.closeResults", () => results.show([])),
    commands.registerCommand("mazeSolver.solve", (uri, selection) => solve(services, open, uri, selection)),
    commands.registerCommand("mazeSolver.solveFolder", async (clicked, selection) => {
      const uri = clicked ?? (await pickFolder());
      return uri && solve(services, open, uri, selection);
    }),
    commands.registerCommand("mazeSolver.paste", () => showEmptyPanel(services)),
    commands.registerCommand("mazeSolver.showExample", () => open.solve(example)),
  );
}

/** The last correction may not have been saved yet. */
export async function deactivate(): Promise<void> {
  await panels?.close();
}
