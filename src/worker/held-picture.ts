import { isDeepStrictEqual } from "node:util";
import { crc32 } from "node:zlib";
import type { Choices, Solution } from "../solution";
import { openSource, type Source } from "../source";
import { Stopwatch } from "../stages";
import type { Channel } from "./channel";
import { folderOf } from "./folders";
import type { FileAddress, HostCalls, Job } from "./messages";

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

  async open(file: FileAddress, known?: string): Promise<Opened> {
    // Another file's memory is let go first. This file's is kept, to stay on show if it turns out half written.
    if (!isDeepStrictEqual(this.opened?.file, file)) this.opened = undefined;
    if (this.opened && this.opened.content === known) return this.opened;

    const folder = folderOf(file, this.host);
    let content = "";
    const read = async (name: string) => {
      const bytes = await folder.read(name);
      content = `${bytes.length}-${crc32(bytes)}`;
      return bytes;
    };
    const stopwatch = new Stopwatch((stage) => this.host.call("stage", stage));
    const source = await openSource({ ...folder, read }, file.name, stopwatch);
    this.opened = { file, content, source };
    return this.opened;
  }

  async solve({ file, content, choices }: Job): Promise<{ source: Source; solution: Solution }> {
    const opened = await this.open(file, content);
    if (opened.content !== content) throw new Error(`${file.name} has changed; solve it again.`);
    if (!opened.solved || !isDeepStrictEqual(opened.solved.choices, choices)) {
      // A new search rubs out the last one's chalk, even if it then fails.
      opened.solved = undefined;
      opened.solved = { choices, solution: await opened.source.solver.solve(choices) };
    }
    return { source: opened.source, solution: opened.solved.solution };
  }
}
