import { Uri, ViewColumn, type WebviewPanel, type WebviewPanelSerializer, window } from "vscode";
import { originalOf } from "../files/outputs";
import { parseKeptState, type Wishes } from "../protocol/from-page";
import type { Report } from "../report";
import { childOf, folderAt, nameOf, parentOf } from "./files";
import { Panel } from "./panel";
import type { Services } from "./services";
import { Session } from "./session";

export const PANEL_TYPE = "mazeSolver.panel";

/** The open panels: one for each source. */
export class Panels implements WebviewPanelSerializer {
  private readonly bySource = new Map<string, Panel>();

  constructor(private readonly services: Services) {}

  get activeSource(): Uri | undefined {
    return [...this.bySource.values()].find(({ view }) => view.active)?.session.source;
  }

  /** Shows the file's panel and solves it. Resolves to nothing if that is cancelled. */
  async solve(file: Uri): Promise<Report | undefined> {
    // One of our outputs stands for its source. If that has gone, the solve will say so.
    const name = await originalOf(folderAt(parentOf(file)), nameOf(file)).catch(() => nameOf(file));
    const source = childOf(parentOf(file), name);
    let panel = this.bySource.get(source.toString());
    if (panel) panel.view.reveal();
    else panel = this.add(source, window.createWebviewPanel(PANEL_TYPE, titleOf(source), ViewColumn.Active));
    return panel.session.solve("asked");
  }

  async deserializeWebviewPanel(view: WebviewPanel, state: unknown): Promise<void> {
    const kept = parseKeptState(state);
    if (!kept.success || this.bySource.has(kept.output.source)) return void view.dispose();
    const { source, ...wishes } = kept.output;
    this.add(Uri.parse(source), view, wishes).session.solve("restored");
  }

  async close(): Promise<void> {
    await Promise.all([...this.bySource.values()].map(({ session }) => session.close()));
    this.services.pool.dispose();
  }

  private add(source: Uri, view: WebviewPanel, wishes?: Wishes): Panel {
    const panel = new Panel(view, new Session(source, this.services, wishes), this.services);
    this.bySource.set(source.toString(), panel);
    view.onDidDispose(() => this.bySource.delete(source.toString()));
    return panel;
  }
}

function titleOf(source: Uri): string {
  return `Maze: ${nameOf(source)}`;
}
