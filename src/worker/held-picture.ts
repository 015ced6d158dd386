import { isDeepStrictEqual } from "node:util";
import type { Choices, Solution } from "../solution";
import { openSource, type Source } from "../source";
import { Stopwatch } from "../stages";
import type { Channel } from "./channel";
import { fingerprintOf } from "./fingerprint";
import { folderOf } from "./folders";
import type { FileAddress, HostCalls, Job, OpenedFile } from "./messages";

/** Bytes: a larger file would stall the host on its way there, and swell it. */
const MOST_KEPT = 32 << 20;

interface Opened {
  file: FileAddress;
  content: string;
  source: Source;
  solved?: { choices: Choices; solution: Solution };
}

/** The one picture that a thread keeps decoded, with its last solution. */
export class HeldPicture {
  private opened?: Opened;

  constructor(private readonly host: Channel<HostCalls>) {}

  async open(file: FileAddress): Promise<OpenedFile> {
    const { content, bytes } = await this.decode(file);
    return { content, bytes: bytes.length <= MOST_KEPT ? bytes : undefined };
  }

  async solve({ file, content, choices }: Job): Promise<{ source: Source; solution: Solution }> {
    if (this.opened?.content !== content || !isDeepStrictEqual(this.opened.file, file)) {
      await this.decode(file, await this.host.call("keptBytes", content));
    }
    const { opened } = this;
    if (opened?.content !== content) throw new Error(`${file.name} has changed; solve it again.`);
    if (!opened.solved || !isDeepStrictEqual(opened.solved.choices, choices)) {
      // A new search rubs out the last one's chalk, even if it then fails.
      opened.solved = undefined;
      opened.solved = { choices, solution: await opened.source.solver.solve(choices) };
    }
    return { source: opened.source, solution: opened.solved.solution };
  }

  private async decode(file: FileAddress, kept?: Uint8Array): Promise<Required<OpenedFile>> {
    // Another file's memory is let go first. This file's is kept, to stay on show if it turns out half written.
    if (!isDeepStrictEqual(this.opened?.file, file)) this.opened = undefined;
    const folder = folderOf(file, this.host);
    let bytes: Uint8Array = new Uint8Array();
    const read = async (name: string) => {
      bytes = kept ?? (await folder.read(name));
      return bytes;
    };
    const stopwatch = new Stopwatch((stage) => this.host.call("stage", stage));
    const source = { ...(await openSource({ ...folder, read }, file.name, stopwatch)), folder };
    this.opened = { file, content: fingerprintOf(bytes), source };
    return { content: this.opened.content, bytes };
  }
}
