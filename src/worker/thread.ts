import { Worker } from "node:worker_threads";
import { Channel } from "../protocol/channel";
import type { FolderCalls, HostCalls, WorkerCalls } from "./messages";

/** What a thread may tell, and ask of, whoever has the turn. */
export interface Listeners {
  onStage?: HostCalls["stage"];
  keptBytes?: HostCalls["keptBytes"];
}

/** One worker thread. Once it has ended, for whatever reason, every call to it rejects. */
export class Thread {
  ended = false;
  private turn: Listeners & { writing?: boolean } = {};
  private readonly worker: Worker;
  private readonly channel: Channel<WorkerCalls>;
  readonly call: Channel<WorkerCalls>["call"];

  /** Without `folders`, it can reach only files on disk. */
  constructor(script: string, folders?: FolderCalls) {
    this.worker = new Worker(script);
    const host: Partial<HostCalls> = {
      ...folders,
      stage: (stage, page) => this.turn.onStage?.(stage, page),
      keptBytes: (content) => this.turn.keptBytes?.(content),
      beginWriting: () => {
        this.turn.writing = true;
      },
    };
    this.channel = new Channel((message) => this.worker.postMessage(message), host);
    this.worker.on("message", (message) => this.channel.receive(message));
    this.call = this.channel.call.bind(this.channel);
    this.worker.on("error", (error) => this.end(deathBy(error.message)));
    this.worker.on("exit", (code) => this.end(deathBy(`exit code ${code}`)));
  }

  beginTurn(listeners: Listeners): void {
    this.turn = { ...listeners };
  }

  cancel(reason: unknown): void {
    if (!this.turn.writing) this.end(reason);
  }

  /** Stops it at once, even in the middle of a search, and frees its memory. */
  end(reason: unknown): void {
    this.ended = true;
    this.channel.close(reason);
    this.worker.terminate();
  }
}

function deathBy(cause: string): Error {
  return new Error(`The solver stopped unexpectedly (${cause}); try again.`);
}
