import { Channel } from "../src/protocol/channel";
import type { PageMessage } from "../src/protocol/from-page";
import type { Answers, HostMessage, Question } from "../src/protocol/to-page";
import type { Kept, Stored } from "./state";

type News = Extract<HostMessage, { type: "status" | "empty" | "scene" | "wishes" }>;

/** The page's line to the extension. */
export class Host {
  private readonly api = acquireVsCodeApi<Stored>();
  private readonly channel = new Channel<{ answer(question: Question): unknown }>((call) => this.api.postMessage(call));

  listen(onNews: (news: News) => void): void {
    window.addEventListener("message", ({ data }: MessageEvent<HostMessage>) =>
      "id" in data ? this.channel.receive(data) : onNews(data),
    );
    this.post({ type: "ready" });
  }

  post(message: PageMessage): void {
    this.api.postMessage(message);
  }

  /** Rejects if the user cancels or the file has gone. */
  ask<Asked extends Question>(question: Asked): Promise<Answers[Asked["about"]]> {
    return this.channel.call("answer", question) as Promise<Answers[Asked["about"]]>;
  }

  load(): Stored | undefined {
    return this.api.getState();
  }

  keep(kept: Kept): void {
    this.api.setState(kept);
  }
}
