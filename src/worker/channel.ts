type Message =
  | { type: "call"; id: number; name: string; args: unknown[] }
  | { type: "result"; id: number; value: unknown }
  | { type: "failure"; id: number; error: unknown };

interface Port {
  postMessage(message: Message): void;
  on(event: "message", listener: (message: Message) => void): unknown;
}

type Calls<T> = Record<keyof T, (...args: never[]) => unknown>;

/** Lets two threads call each other's functions. */
export class Channel<Remote extends Calls<Remote>> {
  private readonly unanswered = new Map<number, { resolve(value: never): void; reject(reason: unknown): void }>();
  private lastId = 0;
  private closed?: { reason: unknown };

  constructor(
    private readonly port: Port,
    private readonly local: object,
  ) {
    port.on("message", (message: Message) => this.receive(message));
  }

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

  private async receive(message: Message): Promise<void> {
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

  private send(message: Message): void {
    this.port.postMessage(message);
  }
}
