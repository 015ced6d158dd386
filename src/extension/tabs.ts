import { commands, type Tab, TabInputWebview, window } from "vscode";

/** As they stand in the names of the commands that focus an editor group. */
const GROUP_NAMES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

/** The webview tabs of a type and title, even those that a window reload has left without a panel. */
export function webviewTabs(viewType: string, title: string): Tab[] {
  return window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(
      ({ input, label }) => input instanceof TabInputWebview && input.viewType.endsWith(viewType) && label === title,
    );
}

/** The API has no call that shows a tab, so this takes the commands that a user would. */
export async function showTab(tab: Tab): Promise<void> {
  const { viewColumn, tabs } = tab.group;
  await commands.executeCommand(`workbench.action.focus${GROUP_NAMES[viewColumn - 1] ?? "Last"}EditorGroup`);
  await commands.executeCommand("workbench.action.openEditorAtIndex", tabs.indexOf(tab));
}
