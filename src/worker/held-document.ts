import { isDeepStrictEqual } from "node:util";
import { openDocument } from "../documents/solve-document";
import { isPictureName, originalOf } from "../files/outputs";
import { whyUnreadable } from "../image/format";
import type { Channel } from "../protocol/channel";
import { Stopwatch } from "../solving/stages";
import { fingerprintOf } from "./fingerprint";
import { folderOf } from "./folders";
import { Mazes } from "./mazes";
import type { FileAddress, HostCalls, Job, OpenedFile } from "./messages";
import type { Source } from "./traced-copy";

/** Bytes: a larger file would stall the host on its way there, and swell it. */
const MOST_KEPT = 32 << 20;

interface Opened {
  file: FileAddress;
  content: string;
  source: Source;
  mazes: Mazes;
}

/** The one file that a thread keeps open. */
export class HeldDocument {
  private opened?: Opened;

  constructor(private readonly host: Channel<HostCalls>) {}

  async open(file: FileAddress): Promise<OpenedFile> {
    const { content, bytes } = await this.decode(file);
    return { content, bytes: bytes.length <= MOST_KEPT ? bytes : undefined };
  }

  async openFor({ file, content }: Job): Promise<Opened> {
    if (this.opened?.content !== content || !isDeepStrictEqual(this.opened.file, file)) {
      await this.decode(file, await this.host.call("keptBytes", content));
    }
    if (this.opened?.content !== content) throw new Error(`${file.name} has changed; solve it again.`);
    return this.opened;
  }

  private async decode(file: FileAddress, kept?: Uint8Array): Promise<Required<OpenedFile>> {
    // Another file's memory is let go first. This file's is kept, to stay on show if it turns out half written.
    if (!isDeepStrictEqual(this.opened?.file, file)) this.opened = undefined;
    const folder = folderOf(file, this.host);
    let mazes: Mazes | undefined;
    const stopwatch = new Stopwatch((stage) => this.host.call("stage", stage, mazes?.progress));
    const name = kept ? file.name : await originalOf(folder, file.name);
    const bytes = await stopwatch.timeAsync("load", async () => kept ?? folder.read(name));
    mazes = new Mazes(await openDocument(bytes, stopwatch), stopwatch);
    const { puzzles } = await mazes.turnTo(1);
    // A failed download is often a web page under a picture's name.
    if (!puzzles.length && isPictureName(name)) throw new Error(whyUnreadable(bytes));
    this.opened = { file, content: fingerprintOf(bytes), source: { folder, name, stopwatch }, mazes };
    return { content: this.opened.content, bytes };
  }
}
