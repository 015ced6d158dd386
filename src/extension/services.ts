import type { LogOutputChannel, Uri } from "vscode";
import { errorReport, type Report } from "../report";
import type { Pool } from "../worker/pool";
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
}

export function logFailure({ log }: Services, source: Uri, error: unknown): Report & { message: string } {
  const { message = "", ...report } = errorReport(pathOf(source), error);
  log.warn(`${report.source}: ${message}`);
  return { ...report, message };
}
