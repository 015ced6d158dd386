// The whole pipeline for one source, as the command line and the library both run it.
import { basename, dirname } from "node:path";
import { largestOf, onPage } from "../documents/answers";
import type { Answer } from "../documents/document";
import { documentReportOf, openDocument, solvePages } from "../documents/solve-document";
import { tenths } from "../drawing/route-files";
import { DEFAULT_STYLE, parseColour } from "../drawing/style";
import { diskFolder, refuseSource } from "../files/disk";
import { isPictureName, originalOf } from "../files/outputs";
import { whyUnreadable } from "../image/format";
import type { Point } from "../maze/geometry";
import { errorReport, type MazeReport, type Report } from "../solving/report";
import { isWorthSaving } from "../solving/solution";
import { STAGE_TITLES, Stopwatch } from "../solving/stages";
import { type SolveOptions, targetsOf } from "./options";
import { type Main, saveOutputs } from "./save-outputs";

/** What a report calls a source that came as bytes. */
export const NO_PATH = "-";

interface Extras {
  /** Give each route's points in the report. */
  withPoints?: boolean;
  onProgress?(text: string): void;
}

/** Whatever goes wrong becomes the report. */
export async function solveSource(
  source: string | Uint8Array,
  options: SolveOptions,
  extras: Extras = {},
): Promise<Report> {
  const { algorithm = "bfs", layers = DEFAULT_STYLE.layers, color = "" } = options;
  const style = { layers, routeColour: parseColour(color) ?? DEFAULT_STYLE.routeColour };
  let where = "";
  const stopwatch = new Stopwatch((stage) => extras.onProgress?.(`${where}${STAGE_TITLES[stage]}…`), "summing");
  let report: Report | undefined;
  try {
    const { path, bytes } = await load(source, options, stopwatch);
    const document = await openDocument(bytes, stopwatch);
    const isCopied = options.out || (options.save && path);
    const copy = isCopied ? document.newCopy(style) : undefined;
    const reports: MazeReport[] = [];
    /** Only the page with the largest maze so far is kept. */
    let main: Main | undefined;
    let isWorthCopying = false;
    const choices = { ...options, algorithm, analyze: options.analyze || !!options.require };
    for await (const { page, answers } of solvePages(document, choices, stopwatch)) {
      if (page.number) where = `${page.number} of ${document.pageCount} pages done. `;
      reports.push(
        ...answers.map((answer) => (extras.withPoints ? { ...answer.report, route: pointsOf(answer) } : answer.report)),
      );
      const mazes = answers
        .filter(({ report }) => report.status !== "not-a-maze")
        .map((answer) => ({ page, answers, answer }));
      if (mazes.length) main = largestOf([...(main ? [main] : []), ...mazes], ({ answer }) => answer.puzzle.box);
      if (!answers.some(({ solution }) => isWorthSaving(solution))) continue;
      isWorthCopying = true;
      if (copy) stopwatch.time("draw", () => copy.add(page, answers));
    }
    // A failed download is often a web page under a picture's name.
    if (!reports.length && path && isPictureName(path)) throw new Error(whyUnreadable(bytes));

    report = { ...documentReportOf(path ?? NO_PATH, reports), timings: stopwatch.timings };
    if (options.require) report.requirementMet = (report.mazes ?? [report]).every(REQUIREMENT_TESTS[options.require]);
    if (main) {
      const outputs = { main, style, stopwatch, path, copy: isWorthCopying ? copy : undefined };
      report.output = await saveOutputs(outputs, options);
    }
    return report;
  } catch (error) {
    return { ...report, ...errorReport(report?.source ?? (typeof source === "string" ? source : NO_PATH), error) };
  }
}

/** What an uncertain reading says of a maze is not known. */
const REQUIREMENT_TESTS = {
  perfect: ({ status, facts }: MazeReport) => status !== "uncertain" && facts?.perfect === true,
  unique: ({ status, facts }: MazeReport) => status === "solved" && facts?.onlyRoute === true,
};

/** Reads the file or, if it is one of our traced copies, the one that it was made from. */
async function load(source: string | Uint8Array, options: SolveOptions, stopwatch: Stopwatch) {
  if (typeof source !== "string") return { bytes: source };
  const folder = diskFolder(dirname(source));
  const name = await originalOf(folder, basename(source));
  const path = name === basename(source) ? source : folder.pathOf(name);
  for (const [, target] of targetsOf(options)) for (const kept of [source, path]) refuseSource(target, kept);
  return { path, bytes: await stopwatch.timeAsync("load", () => folder.read(name)) };
}

function pointsOf(answer: Answer): Point[] | undefined {
  const outcome = onPage(answer);
  if (!("trace" in outcome)) return undefined;
  const { line } = outcome.trace;
  return Array.from({ length: line.length / 2 }, (_, i) => [tenths(line[2 * i]), tenths(line[2 * i + 1])]);
}
