import type { LogOutputChannel, Uri } from "vscode";
import { errorReport, type Report } from "../solving/report";
import type { Pool } from "../worker/pool";
import type { Clippings } from "./clippings";
import { pathOf } from "./files";
import type { Histories } from "./histories";
import type { Results } from "./results";

/** What the whole extension shares. */
export interface Services {
  extensionUri: Uri;
  log: LogOutputChannel;
  pool: Pool;
  histories: Histories;
  results: Results;
  clippings: Clippings;
}

/** A text with no maze has nothing to show, as with an error, but it has a report of its own. */
export class NothingToShow extends Error {
  constructor(readonly report: Report) {
    super(report.message);
  }
}

export function failureOf(source: Uri, error: unknown): Report {
  const report = errorReport(pathOf(source), error);
  return error instanceof NothingToShow ? { ...report, status: error.report.status } : report;
}

export function logFailure({ log }: Services, source: Uri, error: unknown): Report & { message: string } {
  const { message = "", ...report } = failureOf(source, error);
  log.warn(`${report.source}: ${message}`);
  return { ...report, message };
}
