import { commands, EventEmitter, ThemeIcon, type TreeDataProvider, TreeItem, type Uri, workspace } from "vscode";
import { headlineOf, STATUS_ICONS } from "../protocol/words";
import type { Report } from "../solving/report";
import { nameOf } from "./files";

export const RESULTS_VIEW = "mazeSolver.results";

export interface Result {
  uri: Uri;
  report: Report;
}

/** The last batch's outcomes, as a view in the Explorer. */
export class Results implements TreeDataProvider<Result> {
  private results: Result[] = [];
  private readonly changes = new EventEmitter<Result | undefined>();
  readonly onDidChangeTreeData = this.changes.event;

  /** With none, the view goes. */
  async show(results: Result[]): Promise<void> {
    this.results = results;
    this.changes.fire(undefined);
    await commands.executeCommand("setContext", "mazeSolver.hasResults", results.length > 0);
  }

  /** A maze that has been corrected in its panel is listed as it now is. */
  update(source: Uri, report: Report): void {
    const result = this.results.find(({ uri }) => uri.toString() === source.toString());
    if (result) this.changes.fire(Object.assign(result, { report }));
  }

  getChildren(): Result[] {
    return this.results;
  }

  getTreeItem({ uri, report }: Result): TreeItem {
    return Object.assign(new TreeItem(nameOf(uri)), {
      description: report.status === "error" ? report.message : headlineOf(report),
      tooltip: [workspace.asRelativePath(uri), report.message ?? headlineOf(report)].join("\n"),
      iconPath: new ThemeIcon(STATUS_ICONS[report.status]),
      command: { command: "mazeSolver.solve", title: "Solve Maze", arguments: [uri] },
    });
  }
}
