import { mkdir, readdir, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { Uri } from "vscode";
import { diskFolder } from "../files/disk";
import { fingerprintOf } from "../worker/fingerprint";

/** Long enough for a panel to come back after a holiday. */
const LIFE_MS = 30 * 24 * 3600_000;

/** Mazes with no file of their own, pasted or selected. Each is given one, so that it is a source like any other. */
export class Clippings {
  constructor(private readonly directory: string) {}

  async add(name: string, bytes: Uint8Array): Promise<Uri> {
    const folder = join(this.directory, fingerprintOf(bytes));
    await mkdir(folder, { recursive: true });
    await diskFolder(folder).create(name, [bytes]);
    await utimes(folder, new Date(), new Date());
    // Another window may be sweeping too.
    await this.sweep().catch(() => undefined);
    return Uri.file(join(folder, name));
  }

  has(source: Uri): boolean {
    return source.toString().startsWith(`${Uri.file(this.directory)}/`);
  }

  private async sweep(): Promise<void> {
    for (const name of await readdir(this.directory)) {
      const path = join(this.directory, name);
      if (Date.now() - (await stat(path)).mtimeMs > LIFE_MS) await rm(path, { recursive: true });
    }
  }
}
