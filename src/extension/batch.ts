import { commands, FileType, type Uri, window, workspace } from "vscode";
import { isDocumentName, isOwnOutput } from "../files/outputs";
import { headlineOf } from "../protocol/words";
import type { Report } from "../solving/report";
import type { Thread } from "../worker/thread";
import { addressOf, childOf, folderAt, isFolder, nameOf, parentOf, pathOf } from "./files";
import { asPlainText, withProgress } from "./notifications";
import type { Panels } from "./panels";
import { RESULTS_VIEW, type Result } from "./results";
import { jobOf, saveCopy, solveJob } from "./saved-copy";
import { failureOf, type Services } from "./services";
import { settingsFor } from "./settings";

/** So that maze-2 comes before maze-10. */
const NATURAL_ORDER = new Intl.Collator("en", { numeric: true });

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
export async function solveBatch(services: Services, panels: Panels, selection: Uri[]): Promise<Report[]> {
  const { pool, log } = services;
  const results: Result[] = [];
  const left = await withProgress("Solving mazes", async (signal, progress) => {
    const uris = await picturesAmong(selection);
    for (const [done, uri] of uris.entries()) {
      const message = asPlainText(`${done + 1} of ${uris.length}, ${nameOf(uri)}`);
      progress.report({ message, increment: done && 100 / uris.length });
      try {
        signal.throwIfAborted();
        // An open panel has its own algorithm, which its copy must go on showing.
        const report = await (panels.panelOf(uri)?.session.solve("asked") ??
          pool.run(results, (thread) => solveAndSave(thread, services, uri), { signal }));
        if (report) results.push({ uri, report });
      } catch (error) {
        if (signal.aborted) break;
        results.push({ uri, report: failureOf(uri, error) });
      }
    }
    return uris.length - results.length;
  });
  pool.release(results);
  for (const { report } of results) log.info(`${report.source}: ${report.message ?? headlineOf(report)}`);
  if (results.length) await services.results.show([...results]);
  summarise(results, left);
  return results.map(({ report }) => report);
}

/** A folder stands for the pictures and PDFs directly in it. Our own outputs are skipped. */
async function picturesAmong(selection: Uri[]): Promise<Uri[]> {
  const pictures = new Map<string, Uri>();
  for (const selected of selection) {
    for (const uri of (await isFolder(selected)) ? await filesIn(selected) : [selected]) {
      const isText = uri === selected && /\.(map|txt)$/i.test(uri.path);
      if (!(isText || isDocumentName(uri.path)) || (await isOwnOutput(folderAt(parentOf(uri)), nameOf(uri)))) continue;
      pictures.set(uri.toString(), uri);
      // Looking into a file on disk blocks, and a folder may hold thousands.
      await new Promise(setImmediate);
    }
  }
  return [...pictures.values()].sort((a, b) => NATURAL_ORDER.compare(a.path, b.path));
}

async function filesIn(folder: Uri): Promise<Uri[]> {
  const entries = await workspace.fs.readDirectory(folder);
  const names = entries.filter(([, type]) => !(type & FileType.Directory)).map(([name]) => name);
  return names.map((name) => childOf(folder, name));
}

async function solveAndSave(thread: Thread, services: Services, source: Uri): Promise<Report> {
  const { content } = await thread.call("open", addressOf(source));
  const plan = { algorithm: settingsFor(source).algorithm, corrections: services.histories.load(content).corrections };
  const scene = await solveJob(thread, jobOf(source, { content, plan }));
  const saved = await saveCopy(thread, services, { source, scene });
  return { ...scene.summary, source: pathOf(source), ...saved?.report };
}

async function summarise(results: Result[], cancelled: number): Promise<void> {
  const counts = Object.entries(STATUS_WORDS)
    .map(([status, words]) => ({ words, count: results.filter(({ report }) => report.status === status).length }))
    .concat({ words: "cancelled", count: cancelled })
    .filter(({ count }) => count > 0)
    .map(({ words, count }) => `${count} ${words}`);
  const summary = counts.length ? `Mazes: ${counts.join(", ")}.` : "There are no pictures to solve there.";
  const show = results.some(({ report }) => report.status !== "solved")
    ? window.showWarningMessage
    : window.showInformationMessage;
  if (await show(summary, ...(results.length ? ["Show Results"] : []))) {
    await commands.executeCommand(`${RESULTS_VIEW}.focus`);
  }
}
