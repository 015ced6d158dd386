import { Uri, type WebviewPanel } from "vscode";

/** The page holds nothing of the user's: all of that reaches it in messages, and is shown as text. */
export function loadPage(view: WebviewPanel, extensionUri: Uri): void {
  const { webview } = view;
  view.iconPath = Uri.joinPath(extensionUri, "media", "icon.png");
  const folder = Uri.joinPath(extensionUri, "dist", "panel");
  const urlOf = (name: string) => webview.asWebviewUri(Uri.joinPath(folder, name));
  const own = webview.cspSource;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${own}; style-src ${own}; font-src ${own}">
    <title>Maze Solver</title>
    <link rel="stylesheet" href="${urlOf("panel.css")}">
    <script defer src="${urlOf("main.js")}"></script>
  </head>
  <body></body>
</html>`;
}
