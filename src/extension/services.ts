import type { LogOutputChannel, Uri } from "vscode";
import type { Pool } from "../worker/pool";

/** What the whole extension shares. */
export interface Services {
  extensionUri: Uri;
  log: LogOutputChannel;
  pool: Pool;
}
