import type { PageMessage } from "../src/protocol/from-page";
import type { Answers, Question } from "../src/protocol/scene";
import type { HostMessage } from "../src/protocol/to-page";
import type { Kept, Stored } from "./state";

type News = Extract<HostMessage, { type: "status" | "empty" | "scene" | "wishes" }>;

/** The page's line to the extension. */
export class Host {
  private readonly api = acquireVsCodeApi<Stored>();
  private readonly unanswered = new Map<number, { resolve(answer: never): void; reject(): void }>();
  // An answer meant for the page that was here before this one must not be taken for ours.
  private lastId = Date.now() * 1000;

  listen(onNews: (news: News) => void): void {
    window.addEventListener("message", ({ data }: MessageEvent<HostMessage>) => {
      if (!("id" in data)) return onNews(data);
      const asker = this.unanswered.get(data.id);
      this.unanswered.delete(data.id);
      if (data.type === "answer") asker?.resolve(data.answer as never);
      else asker?.reject();
    });
    this.post({ type: "ready" });
  }

  post(message: PageMessage): void {
    this.api.postMessage(message);
  }

  /** Rejects if the user cancels or the file has gone. */
  ask<Asked extends Question>(question: Asked): Promise<Answers[Asked["about"]]> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.unanswered.set(id, { resolve, reject });
      this.post({ type: "ask", id, question } as PageMessage);
    });
  }

  load(): Stored | undefined {
    return this.api.getState();
  }

  keep(kept: Kept): void {
    this.api.setState(kept);
  }
}
