export type ChannelMessage =
  | { type: "call"; id: number; name: string; args: unknown[] }
  | { type: "result"; id: number; value: unknown }
  | { type: "failure"; id: number; error: unknown };

type Calls<T> = Record<keyof T, (...args: never[]) => unknown>;

/** Lets two threads, or the page and the extension, call each other's functions. Each passes what it hears to `receive`. */
export class Channel<Remote extends Calls<Remote>> {
  private readonly unanswered = new Map<number, { resolve(value: never): void; reject(reason: unknown): void }>();
  // An answer meant for the page that was here before a reload must not be taken for ours.
  private lastId = Date.now() * 1000;
  private closed?: { reason: unknown };

  constructor(
    private readonly send: (message: ChannelMessage) => void,
    private readonly local: object = {},
  ) {}

  call<Name extends keyof Remote & string>(
    name: Name,
    ...args: Parameters<Remote[Name]>
  ): Promise<Awaited<ReturnType<Remote[Name]>>> {
    if (this.closed) return Promise.reject(this.closed.reason);
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.send({ type: "call", id, name, args });
      this.unanswered.set(id, { resolve, reject });
    });
  }

  /** Rejects every unanswered call, and every later one. */
  close(reason: unknown): void {
    this.closed ??= { reason };
    for (const { reject } of this.unanswered.values()) reject(reason);
    this.unanswered.clear();
  }

  async receive(message: ChannelMessage): Promise<void> {
    if (this.closed) return;
    const { id } = message;
    if (message.type === "call") {
      try {
        this.send({ type: "result", id, value: await Reflect.get(this.local, message.name)(...message.args) });
      } catch (error) {
        this.send({ type: "failure", id, error });
      }
      return;
    }
    const caller = this.unanswered.get(id);
    this.unanswered.delete(id);
    if (message.type === "result") caller?.resolve(message.value as never);
    else caller?.reject(message.error);
  }
}
