import {
  commands,
  type FileRenameEvent,
  type Tab,
  TabInputWebview,
  Uri,
  ViewColumn,
  type WebviewPanel,
  type WebviewPanelSerializer,
  window,
} from "vscode";
import { originalOf } from "../files/outputs";
import { parseKeptState } from "../protocol/from-page";
import type { Report } from "../solving/report";
import { childOf, folderAt, movedBy, nameOf, parentOf } from "./files";
import { Panel, titleOf } from "./panel";
import type { Services } from "./services";
import { type KeptWishes, Session } from "./session";

export const PANEL_TYPE = "mazeSolver.panel";
/** How long a tab that has been shown may take to be handed to the serializer. */
const RESTORE_MS = 2000;

/** The open panels: one for each source. */
export class Panels implements WebviewPanelSerializer {
  private readonly open = new Set<Panel>();
  /** Closed panels that are still saving. */
  private readonly closing = new Map<Panel, Promise<unknown>>();
  private onRestored?: () => void;

  constructor(private readonly services: Services) {}

  get activeSource(): Uri | undefined {
    return [...this.open].find(({ view }) => view.active)?.session.source;
  }

  panelOf(source: Uri, among: Iterable<Panel> = this.open): Panel | undefined {
    return [...among].find(({ session }) => session.source.toString() === source.toString());
  }

  /** Shows the file's panel and solves it. Resolves to nothing if that is cancelled. */
  async solve(file: Uri): Promise<Report | undefined> {
    // One of our outputs stands for its source. If that has gone, the solve will say so.
    const name = await originalOf(folderAt(parentOf(file)), nameOf(file)).catch(() => nameOf(file));
    const source = childOf(parentOf(file), name);
    await this.restoreTabOf(source);
    const closed = this.panelOf(source, this.closing.keys());
    if (closed) await this.closing.get(closed);
    let panel = this.panelOf(source);
    if (panel) panel.view.reveal();
    else panel = this.add(source, window.createWebviewPanel(PANEL_TYPE, titleOf(source), ViewColumn.Active));
    return panel.session.solve("asked");
  }

  async deserializeWebviewPanel(view: WebviewPanel, state: unknown): Promise<void> {
    const { success, output: kept } = parseKeptState(state);
    if (success && kept.content) await this.services.histories.adopt(kept.content, kept);
    if (!success || this.panelOf(Uri.parse(kept.source))) view.dispose();
    else this.add(Uri.parse(kept.source), view, kept).session.solve("restored");
    this.onRestored?.();
  }

  /** Panels follow their sources when those are renamed or moved in the editor. */
  follow({ files }: FileRenameEvent): void {
    for (const panel of this.open) {
      const moved = files.map((rename) => movedBy(rename, panel.session.source)).find(Boolean);
      if (moved && this.panelOf(moved)) panel.view.dispose();
      else if (moved) panel.moveTo(moved);
    }
  }

  async close(): Promise<void> {
    for (const panel of this.open) this.retire(panel);
    await Promise.all(this.closing.values());
    this.services.pool.dispose();
  }

  /** After a window reload, a tab gets its panel and its corrections back only when it is first shown. */
  private async restoreTabOf(source: Uri): Promise<void> {
    const title = titleOf(source);
    const tabs = webviewTabs(PANEL_TYPE, title);
    for (const tab of tabs) {
      const awake = [...this.open].filter(({ view }) => view.title === title);
      if (this.panelOf(source) || awake.length >= tabs.length) return;
      const restored = new Promise<void>((resolve) => {
        this.onRestored = resolve;
        setTimeout(resolve, RESTORE_MS);
      });
      await showTab(tab);
      await restored;
    }
  }

  private add(source: Uri, view: WebviewPanel, kept?: KeptWishes): Panel {
    const panel = new Panel(view, new Session(source, this.services, kept), this.services);
    this.open.add(panel);
    view.onDidDispose(() => this.retire(panel));
    return panel;
  }

  private retire(panel: Panel): void {
    if (!this.open.delete(panel)) return;
    const closed = panel.session.close().finally(() => this.closing.delete(panel));
    this.closing.set(panel, closed);
  }
}

/** As they stand in the names of the commands that focus an editor group. */
const GROUP_NAMES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

/** The webview tabs of a type and title, even those that a window reload has left without a panel. */
function webviewTabs(viewType: string, title: string): Tab[] {
  return window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(
      ({ input, label }) => input instanceof TabInputWebview && input.viewType.endsWith(viewType) && label === title,
    );
}

/** The API has no call that shows a tab, so this takes the commands that a user would. */
async function showTab(tab: Tab): Promise<void> {
  const { viewColumn, tabs } = tab.group;
  await commands.executeCommand(`workbench.action.focus${GROUP_NAMES[viewColumn - 1] ?? "Last"}EditorGroup`);
  await commands.executeCommand("workbench.action.openEditorAtIndex", tabs.indexOf(tab));
}
