import { commands, Disposable, env, type Uri, type WebviewPanel, window, workspace } from "vscode";
import { Channel } from "../protocol/channel";
import { type PageMessage, parsePageMessage } from "../protocol/from-page";
import type { HostMessage, Question } from "../protocol/to-page";
import { childOf, nameOf, parentOf } from "./files";
import { loadPage } from "./page";
import { solvePasted } from "./paste";
import { saveAs } from "./save-as";
import type { Services } from "./services";
import type { Session } from "./session";
import { SETTINGS } from "./settings";
import { watch } from "./watch";

const STATUS_MESSAGE_MS = 3000;

export const titleOf = (source: Uri) => `Maze: ${nameOf(source)}`;

/** Joins a session to its tab, for as long as that is open. */
export class Panel {
  /** The page asks for everything when it loads, which it does again each time that its tab is shown. */
  private listening = false;
  private watcher: Disposable;
  private readonly channel = new Channel((message) => this.post(message), {
    answer: (question: Question) => this.session.answer(question),
  });

  constructor(
    readonly view: WebviewPanel,
    readonly session: Session,
    private readonly services: Services,
  ) {
    session.audience.setVisible(view.visible);
    loadPage(view, services.extensionUri);
    this.watcher = this.watchSource();
    const subscriptions = Disposable.from(
      view.webview.onDidReceiveMessage((message) => this.receive(message)),
      view.onDidChangeViewState(() => session.audience.setVisible(view.visible)),
      session.onChange((message) => this.post(message)),
      session.onChange((news) => news.type === "scene" && services.results.update(session.source, news.scene.summary)),
      workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(SETTINGS) && session.applySettings()),
    );
    view.onDidDispose(() => {
      this.listening = false;
      subscriptions.dispose();
      this.watcher.dispose();
    });
  }

  moveTo(source: Uri): void {
    this.view.title = titleOf(source);
    this.session.moveTo(source);
    this.watcher.dispose();
    this.watcher = this.watchSource();
  }

  private watchSource(): Disposable {
    return watch(this.session.source, () => this.session.solve("changed"));
  }

  private receive(data: unknown): void {
    const message = parsePageMessage(data);
    if (message.success) this.obey(message.output);
    else this.services.log.error(`Ignored a message from the panel: ${message.issues[0].message}`);
  }

  private obey(message: PageMessage): unknown {
    const { session } = this;
    const { status, wishes, scene, source } = session;
    switch (message.type) {
      case "ready":
        this.listening = true;
        this.post({ type: "status", status });
        this.post({ type: "wishes", wishes });
        return scene && this.post({ type: "scene", scene });
      case "drawn":
        return session.audience.drawn();
      case "wish":
        return session.wish(message.wishes, message.draft);
      case "call":
        return this.channel.receive(message);
      case "cancel":
        return session.cancel();
      case "retry":
        return session.solve("asked");
      case "saveAs":
        return saveAs(this.services, session, message.layers);
      case "paste":
        return solvePasted(this.services, message.bytes);
      case "openOutput":
        if (status.output?.state !== "saved") return;
        return commands.executeCommand("vscode.open", childOf(parentOf(source), status.output.name));
      case "copy":
        window.setStatusBarMessage("Copied the statistics", STATUS_MESSAGE_MS);
        return env.clipboard.writeText(message.text);
    }
  }

  private post(message: HostMessage): void {
    if (this.listening) this.view.webview.postMessage(message);
  }
}
