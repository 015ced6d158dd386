import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { EventEmitter, window } from "vscode";
import { diskFolder } from "../files/disk";
import type { Folder } from "../files/folder";
import { type History, NO_HISTORY } from "../protocol/corrections";
import { parseStoredHistory } from "../protocol/from-page";
import { version1Of } from "../worker/fingerprint";
import { asPlainText } from "./notifications";

/** In the name too, so that no release writes over what a later one stored. Version 1 knew one maze in a file. */
const VERSION = 2;
const fileFor = (content: string, version = VERSION) => `${content}.v${version}.json`;
const ID_FILE = "id";

/**
 * The corrections of every picture, by its content: a file each, written at once. The editor's own state is written
 * later and as a whole, so a refresh or a second window would lose some.
 */
export class Histories {
  private readonly folder: Folder;
  private readonly changes = new EventEmitter<{ content: string; history: History }>();
  readonly onChange = this.changes.event;
  private readonly newId = randomUUID();

  constructor(private readonly directory: string) {
    this.folder = diskFolder(directory);
  }

  load(content: string): History {
    return this.stored(content) ?? this.stored(version1Of(content)) ?? NO_HISTORY;
  }

  async save(content: string, { corrections, undone }: History): Promise<void> {
    this.changes.fire({ content, history: { corrections, undone } });
    try {
      mkdirSync(this.directory, { recursive: true });
      const text = JSON.stringify({ version: VERSION, corrections, undone });
      await Promise.all([
        this.folder.replace(fileFor(content), [Buffer.from(text)]),
        existsSync(this.folder.pathOf(ID_FILE)) || this.folder.create(ID_FILE, [Buffer.from(this.newId)]),
      ]);
    } catch (error) {
      window.showWarningMessage(
        asPlainText(`Corrections last only while their panel is open. ${(error as Error).message}`),
      );
    }
  }

  /** Takes over what a version 1 panel kept for itself. */
  async adopt(content: string, history: History): Promise<void> {
    if (history.corrections.length + history.undone.length && !this.stored(content)) await this.save(content, history);
  }

  /** Marks a corrected copy as one that this store can make again. It is hashed so that copies cannot be linked. */
  idFor(sourceName: string): string {
    const id = this.textOf(ID_FILE) ?? this.newId;
    return createHash("sha256").update(`${id}/${sourceName}`).digest("hex").slice(0, 16);
  }

  private stored(content: string): History | undefined {
    try {
      const text = this.textOf(fileFor(content)) ?? this.textOf(fileFor(content, 1));
      const { success, output } = parseStoredHistory(JSON.parse(text ?? "null"));
      return success ? { corrections: output.corrections, undone: output.undone } : undefined;
    } catch {
      return undefined;
    }
  }

  private textOf(name: string): string | undefined {
    const path = this.folder.pathOf(name);
    return existsSync(path) ? readFileSync(path, "utf8") : undefined;
  }
}
