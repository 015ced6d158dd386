import { isDeepStrictEqual } from "node:util";
import { type Disposable, EventEmitter, type Uri } from "vscode";
import { type Correction, NO_HISTORY, type Wishes } from "../protocol/corrections";
import type { Answers, HostMessage, Question, Scene, Status } from "../protocol/to-page";
import type { Report } from "../solving/report";
import { STAGE_TITLES } from "../solving/stages";
import type { OpenedFile, Product } from "../worker/messages";
import type { TurnOptions } from "../worker/pool";
import type { Thread } from "../worker/thread";
import { addressOf, nameOf, pathOf } from "./files";
import { jobOf, SavedCopy, solveJob } from "./saved-copy";
import { Audience, type Reason, SolveQueue } from "./scheduling";
import { logFailure, type Services } from "./services";
import { settingsFor } from "./settings";

const CANCELLED = { kind: "cancelled", message: "The solve was cancelled." } as const;

/** The questions that can take long enough to be worth cancelling. */
const QUESTION_TITLES: Partial<Record<Question["about"], string>> = {
  comparison: "Comparing the algorithms",
  facts: "Surveying the maze",
  flaws: "Looking for flaws",
  replay: "Recording the search",
};

/** What a tab that the editor brings back remembers. */
export type KeptWishes = Partial<Pick<Wishes, "algorithm" | "maze">>;

/** One source being solved: what the user wants of it, and what is on show. */
export class Session {
  status: Status;
  /** They are always about the content on show. */
  wishes: Wishes;
  readonly audience = new Audience();
  private shown?: { file: OpenedFile; wishes: Wishes; scene: Scene };
  /** A correction in the making, which is shown but neither stored nor saved. */
  private draft?: Correction;
  /** Why what is on show may not be what the file now holds. A correction does not change that. */
  private staleness: Status["problem"];
  private readonly queue = new SolveQueue((reason, signal) => this.solveNow(reason, signal));
  private readonly copy: SavedCopy;
  private readonly closing = new AbortController();
  private readonly subscription: Disposable;
  private readonly changes = new EventEmitter<HostMessage>();
  readonly onChange = this.changes.event;

  constructor(
    public source: Uri,
    private readonly services: Services,
    { algorithm = settingsFor(source).algorithm, maze }: KeptWishes = {},
  ) {
    this.wishes = { algorithm, maze, ...NO_HISTORY };
    this.status = describe(source);
    this.copy = new SavedCopy(
      services,
      (work) => this.run(work),
      (output) => this.tell({ output }),
    );
    // Another panel may show the same content.
    this.subscription = services.histories.onChange(({ content, history }) => {
      if (content === this.wishes.content && this.impose({ ...this.wishes, ...history })) this.solve("corrected");
    });
  }

  get scene(): Scene | undefined {
    return this.shown?.scene;
  }

  /** Resolves to nothing if it is cancelled. */
  solve(reason: Reason): Promise<Report | undefined> {
    return this.queue.add(reason);
  }

  wish(wishes: Wishes, draft?: Correction): void {
    const before = this.wishes;
    // The page may have spoken just before it heard of new content.
    if (wishes.content !== before.content) return;
    [this.wishes, this.draft] = [wishes, draft];
    this.storeChangesSince(before);
    this.solve("corrected");
  }

  async answer(question: Question): Promise<Answers[keyof Answers]> {
    const working = QUESTION_TITLES[question.about];
    if (working) this.tell({ working });
    const signal = working ? AbortSignal.any([this.queue.signal, this.closing.signal]) : this.closing.signal;
    try {
      const ask = (thread: Thread) => thread.call("answer", ...this.onShow(), question);
      return await this.run(ask, { signal });
    } finally {
      if (working && this.status.working === working) this.tell({ working: undefined });
    }
  }

  saveAs(target: Uri, product: Product, signal: AbortSignal): Promise<void> {
    const shown = this.onShow();
    return this.run((thread) => thread.call("saveAs", ...shown, product, addressOf(target)), { signal });
  }

  applySettings(): void {
    this.tell(describe(this.source));
  }

  moveTo(source: Uri): void {
    this.source = source;
    this.tell(describe(source));
    this.solve("asked");
  }

  /** Stops the work, and takes back the wishes that it was for. Redo brings a cancelled correction back. */
  cancel(): void {
    this.queue.cancel();
    if (!this.shown) return;
    const [before, { wishes }] = [this.wishes, this.shown];
    const cancelled = before.corrections.slice(wishes.corrections.length);
    this.impose(cancelled.length ? { ...wishes, undone: cancelled } : wishes);
    this.storeChangesSince(before);
  }

  /** Cancels what is running, unless it is for a correction, which must still reach the saved copy. */
  async close(): Promise<void> {
    this.subscription.dispose();
    this.changes.dispose();
    this.closing.abort();
    this.audience.setVisible(false);
    if (!this.shown || this.wishes === this.shown.wishes) this.queue.cancel();
    await this.queue.last;
    await this.copy.flush();
    this.services.pool.release(this);
  }

  private async solveNow(reason: Reason, signal: AbortSignal): Promise<Report | undefined> {
    let file = reason === "corrected" ? this.shown?.file : undefined;
    const rereads = !file;
    this.tell({ working: "Starting" });
    try {
      const { scene, draft } = await this.run(
        async (thread) => {
          file ??= await thread.call("open", addressOf(this.source));
          const wishes = this.wishesFor(file);
          const draft = wishes === this.wishes ? this.draft : undefined;
          const corrections = draft ? [...wishes.corrections, draft] : wishes.corrections;
          return { draft, scene: await this.show(thread, file, wishes, corrections) };
        },
        { signal, onStage: (stage, page) => this.tell({ working: (page ? `${page}: ` : "") + STAGE_TITLES[stage] }) },
      );
      if (rereads) this.staleness = undefined;
      this.tell({ working: undefined, problem: this.staleness });

      const { source } = this;
      if (!draft) this.copy.follow({ source, scene, onlyRefresh: reason === "restored" }, reason === "asked");
      if (!rereads) this.copy.saveSoon();
      // Saving occupies the thread that draws the picture, so the picture goes first.
      const saved = rereads && (await this.audience.untilDrawn().then(() => this.copy.flush()));
      return { ...scene.summary, source: pathOf(source), ...saved };
    } catch (error) {
      const report = signal.aborted ? undefined : logFailure(this.services, this.source, error);
      if (report && file && this.wishesFor(file).corrections.length) {
        await this.showUncorrected(file, signal);
        this.tell({ working: undefined, problem: { kind: "uncorrected", message: report.message } });
      } else {
        const problem = report && ({ kind: "failed", message: report.message } as const);
        if (rereads) this.staleness = problem ?? CANCELLED;
        this.tell({ working: undefined, problem: problem ?? this.staleness });
      }
      if (report && this.scene) this.impose({ ...this.wishes, algorithm: this.scene.choices.algorithm });
      return report;
    }
  }

  private async show(thread: Thread, file: OpenedFile, wishes: Wishes, corrections: Correction[]): Promise<Scene> {
    const plan = { algorithm: wishes.algorithm, corrections };
    const scene = await solveJob(thread, jobOf(this.source, { content: file.content, plan }), wishes.maze);
    this.shown = { file, wishes, scene };
    if (wishes.content !== this.wishes.content) this.impose(wishes);
    this.changes.fire({ type: "scene", scene });
    return scene;
  }

  /** Corrections that cannot be applied must leave a picture on show, on which to undo them. */
  private async showUncorrected(file: OpenedFile, signal: AbortSignal): Promise<void> {
    if (this.scene?.content === file.content) return;
    const wishes = this.wishesFor(file);
    const show = (thread: Thread) => this.show(thread, file, wishes, []);
    await this.run(show, { signal }).catch((error) => logFailure(this.services, this.source, error));
  }

  private wishesFor({ content }: OpenedFile): Wishes {
    if (content === this.wishes.content) return this.wishes;
    return { ...this.wishes, content, ...this.services.histories.load(content) };
  }

  /** Changes the wishes from this side. Gives whether they were any different. */
  private impose(wishes: Wishes): boolean {
    if (isDeepStrictEqual(wishes, this.wishes)) return false;
    [this.wishes, this.draft] = [wishes, undefined];
    this.changes.fire({ type: "wishes", wishes });
    return true;
  }

  private storeChangesSince(before: Wishes): void {
    const { content, corrections } = this.wishes;
    if (content && !isDeepStrictEqual(corrections, before.corrections))
      this.services.histories.save(content, this.wishes);
  }

  private run<T>(work: (thread: Thread) => Promise<T>, options?: TurnOptions): Promise<T> {
    const keptBytes = (content: string) => (content === this.shown?.file.content ? this.shown.file.bytes : undefined);
    return this.services.pool.run(this, work, { ...options, keptBytes });
  }

  private onShow() {
    if (!this.scene) throw new Error("Nothing has been solved yet.");
    return [jobOf(this.source, this.scene), this.scene.maze] as const;
  }

  private tell(changes: Partial<Status>): void {
    this.status = { ...this.status, ...changes };
    this.changes.fire({ type: "status", status: this.status });
  }
}

function describe(source: Uri): Status {
  return { source: source.toString(), name: nameOf(source), routeColour: settingsFor(source).routeColour };
}
