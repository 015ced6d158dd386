import { FileType, type Uri, window, workspace } from "vscode";
import { DEFAULT_STYLE } from "../drawing/style";
import { isOwnOutput, isPictureName } from "../files/outputs";
import { errorReport, type Report } from "../report";
import type { Thread } from "../worker/thread";
import { addressOf, childOf, folderAt, isFolder, nameOf, parentOf, pathOf } from "./files";
import { asPlainText, withProgress } from "./notifications";
import type { Panels } from "./panels";
import type { Services } from "./services";
import { settingsFor } from "./settings";

interface Result {
  uri: Uri;
  report: Report;
}

const STATUS_WORDS: Record<Report["status"], string> = {
  solved: "solved",
  uncertain: "uncertain",
  "no-route": "with no route",
  "gave-up": "given up",
  "needs-endpoints": "in need of a start and goal",
  "not-a-maze": "not a maze",
  error: "failed",
};

/** Solves a selection of pictures and folders without opening panels, one at a time so that open panels stay quick. */
export async function solveBatch({ pool, log }: Services, panels: Panels, selection: Uri[]): Promise<Report[]> {
  const results: Result[] = [];
  const left = await withProgress("Solving mazes", async (signal, progress) => {
    const uris = await picturesAmong(selection);
    for (const [done, uri] of uris.entries()) {
      const message = asPlainText(`${done + 1} of ${uris.length}, ${nameOf(uri)}`);
      progress.report({ message, increment: done && 100 / uris.length });
      try {
        results.push({ uri, report: await pool.run(results, (thread) => solveAndSave(thread, uri), { signal }) });
      } catch (error) {
        if (signal.aborted) break;
        results.push({ uri, report: errorReport(pathOf(uri), error) });
      }
    }
    return uris.length - results.length;
  });
  pool.release(results);
  for (const { report } of results) log.info(`${report.source}: ${report.message ?? `${report.steps} steps`}`);
  summarise(results, left, panels);
  return results.map(({ report }) => report);
}

/** A folder stands for the pictures directly in it. Our own outputs are skipped. */
async function picturesAmong(selection: Uri[]): Promise<Uri[]> {
  const pictures = new Map<string, Uri>();
  for (const selected of selection) {
    for (const uri of (await isFolder(selected)) ? await filesIn(selected) : [selected]) {
      if (!isPictureName(uri.path) || (await isOwnOutput(folderAt(parentOf(uri)), nameOf(uri)))) continue;
      pictures.set(uri.toString(), uri);
      // Looking into a file on disk blocks, and a folder may hold thousands.
      await new Promise(setImmediate);
    }
  }
  return [...pictures.values()];
}

async function filesIn(folder: Uri): Promise<Uri[]> {
  const entries = await workspace.fs.readDirectory(folder);
  const names = entries.filter(([, type]) => !(type & FileType.Directory)).map(([name]) => name);
  return names.sort().map((name) => childOf(folder, name));
}

async function solveAndSave(thread: Thread, uri: Uri): Promise<Report> {
  const { algorithm, routeColour, saveBesideSource } = settingsFor(uri);
  const file = addressOf(uri);
  const job = { file, content: await thread.call("open", file), choices: { algorithm } };
  const report = { ...(await thread.call("solve", job)).report, source: pathOf(uri) };
  if (!saveBesideSource || !report.statistics) return report;
  const { name, timings } = await thread.call("save", job, { ...DEFAULT_STYLE, routeColour });
  return { ...report, timings, output: pathOf(childOf(parentOf(uri), name)) };
}

async function summarise(results: Result[], cancelled: number, panels: Panels): Promise<void> {
  const counts = Object.entries(STATUS_WORDS)
    .map(([status, words]) => ({ words, count: results.filter(({ report }) => report.status === status).length }))
    .concat({ words: "cancelled", count: cancelled })
    .filter(({ count }) => count > 0)
    .map(({ words, count }) => `${count} ${words}`);
  const summary = counts.length ? `Mazes: ${counts.join(", ")}.` : "There are no pictures to solve there.";
  const show = results.some(({ report }) => report.status !== "solved")
    ? window.showWarningMessage
    : window.showInformationMessage;
  if (!(await show(summary, ...(results.length ? ["Show Results"] : [])))) return;

  const items = results.map(({ uri, report }) => ({
    uri,
    label: `$(${report.status === "solved" ? "pass" : "warning"}) ${asPlainText(nameOf(uri))}`,
    description: report.steps === undefined ? undefined : `${report.steps.toLocaleString("en")} steps`,
    detail: report.message && asPlainText(report.message),
  }));
  const picked = await window.showQuickPick(items, { title: summary, placeHolder: "Choose a maze to open" });
  if (picked) await panels.solve(picked.uri);
}
