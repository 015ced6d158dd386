import { Uri, ViewColumn, type WebviewPanel, type WebviewPanelSerializer, window } from "vscode";
import { originalOf } from "../files/outputs";
import { parseKeptState, type Wishes } from "../protocol/from-page";
import type { Report } from "../report";
import { childOf, folderAt, nameOf, parentOf } from "./files";
import { Panel } from "./panel";
import type { Services } from "./services";
import { Session } from "./session";
import { showTab, webviewTabs } from "./tabs";

export const PANEL_TYPE = "mazeSolver.panel";
/** How long a tab that has been shown may take to be handed to the serializer. */
const RESTORE_MS = 2000;

/** The open panels: one for each source. */
export class Panels implements WebviewPanelSerializer {
  private readonly bySource = new Map<string, Panel>();
  private onRestored?: () => void;

  constructor(private readonly services: Services) {}

  get activeSource(): Uri | undefined {
    return [...this.bySource.values()].find(({ view }) => view.active)?.session.source;
  }

  /** Shows the file's panel and solves it. Resolves to nothing if that is cancelled. */
  async solve(file: Uri): Promise<Report | undefined> {
    // One of our outputs stands for its source. If that has gone, the solve will say so.
    const name = await originalOf(folderAt(parentOf(file)), nameOf(file)).catch(() => nameOf(file));
    const source = childOf(parentOf(file), name);
    await this.restoreTabOf(source);
    let panel = this.bySource.get(source.toString());
    if (panel) panel.view.reveal();
    else panel = this.add(source, window.createWebviewPanel(PANEL_TYPE, titleOf(source), ViewColumn.Active));
    return panel.session.solve("asked");
  }

  async deserializeWebviewPanel(view: WebviewPanel, state: unknown): Promise<void> {
    this.onRestored?.();
    const kept = parseKeptState(state);
    if (!kept.success || this.bySource.has(kept.output.source)) return void view.dispose();
    const { source, ...wishes } = kept.output;
    this.add(Uri.parse(source), view, wishes).session.solve("restored");
  }

  async close(): Promise<void> {
    await Promise.all([...this.bySource.values()].map(({ session }) => session.close()));
    this.services.pool.dispose();
  }

  /** After a window reload, a tab gets its panel and its corrections back only when it is first shown. */
  private async restoreTabOf(source: Uri): Promise<void> {
    const title = titleOf(source);
    const tabs = webviewTabs(PANEL_TYPE, title);
    for (const tab of tabs) {
      const awake = [...this.bySource.values()].filter(({ view }) => view.title === title);
      if (this.bySource.has(source.toString()) || awake.length >= tabs.length) return;
      const restored = new Promise<void>((resolve) => {
        this.onRestored = resolve;
        setTimeout(resolve, RESTORE_MS);
      });
      await showTab(tab);
      await restored;
    }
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
