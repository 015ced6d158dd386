import { commands, ViewColumn, window } from "vscode";
import { formatOf } from "../image/format";
import { parsePageMessage } from "../protocol/from-page";
import type { HostMessage } from "../protocol/to-page";
import { asPlainText } from "./notifications";
import { loadPage } from "./page";
import type { Services } from "./services";

/** Shows a panel that waits for a picture, and then gives way to that picture's own. */
export function showEmptyPanel(services: Services): void {
  const view = window.createWebviewPanel("mazeSolver.empty", "Paste a Maze", ViewColumn.Active);
  loadPage(view, services.extensionUri);
  const subscription = view.webview.onDidReceiveMessage(async (data) => {
    const { success, output: message } = parsePageMessage(data);
    if (!success) return;
    if (message.type === "ready") view.webview.postMessage({ type: "empty" } satisfies HostMessage);
    if (message.type === "paste") await solvePasted(services, message.bytes, () => view.dispose());
  });
  view.onDidDispose(() => subscription.dispose());
}

export async function solvePasted({ clippings }: Services, bytes: Uint8Array, makeRoom?: () => void): Promise<void> {
  try {
    const source = await clippings.add(`pasted.${formatOf(bytes) ?? "png"}`, bytes);
    makeRoom?.();
    await commands.executeCommand("mazeSolver.solve", source);
  } catch (error) {
    window.showErrorMessage(asPlainText((error as Error).message));
  }
}
