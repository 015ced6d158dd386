import { isDeepStrictEqual } from "node:util";
import { EventEmitter, type Uri } from "vscode";
import { DEFAULT_STYLE, type Style } from "../drawing/style";
import { choicesOf } from "../protocol/corrections";
import type { Wishes } from "../protocol/from-page";
import type { Answers, Question, Scene } from "../protocol/scene";
import type { HostMessage, Status } from "../protocol/to-page";
import { errorReport, type Report } from "../report";
import { STAGE_TITLES, type Stage } from "../stages";
import type { Job } from "../worker/messages";
import type { Thread } from "../worker/thread";
import { Audience } from "./audience";
import { Delayed } from "./delayed";
import { addressOf, childOf, nameOf, parentOf, pathOf } from "./files";
import type { Services } from "./services";
import { settingsFor } from "./settings";

/** Corrections come in bursts, and one that arrives while the picture is being saved has to wait for it. */
const SAVE_DELAY_MS = 1000;

const CANCELLED = { kind: "cancelled", message: "The solve was cancelled." } as const;

/** The questions that can take long enough to be worth cancelling. */
const QUESTION_TITLES: Partial<Record<Question["about"], string>> = {
  comparison: "Comparing the algorithms",
  facts: "Surveying the maze",
  replay: "Recording the search",
};

/** Why a solve is run, the weakest reason first: it decides whether the file is read again, and when it is saved. */
const REASONS = ["restored", "corrected", "changed", "asked"] as const;
type Reason = (typeof REASONS)[number];

/** One source being solved: what the user wants of it, what is on show, and what has been saved. */
export class Session {
  status: Status;
  scene?: Scene;
  readonly audience = new Audience();
  private wishes: Wishes;
  private cancellation = new AbortController();
  private waiting?: { reason: Reason };
  private lastSolve: Promise<Report | undefined> = Promise.resolve(undefined);
  private readonly closing = new AbortController();
  private readonly delayedSave = new Delayed(() => this.save(), SAVE_DELAY_MS);
  private readonly changes = new EventEmitter<HostMessage>();
  readonly onChange = this.changes.event;

  constructor(
    readonly source: Uri,
    private readonly services: Services,
    wishes: Wishes = { corrections: [] },
  ) {
    const { algorithm, routeColour } = settingsFor(source);
    this.wishes = { ...wishes, algorithm: wishes.algorithm ?? algorithm };
    this.status = { source: source.toString(), name: nameOf(source), routeColour };
  }

  /** Resolves to nothing if it is cancelled. All that is asked while a solve runs is met by one more solve. */
  solve(reason: Reason): Promise<Report | undefined> {
    if (this.waiting) {
      if (REASONS.indexOf(reason) > REASONS.indexOf(this.waiting.reason)) this.waiting.reason = reason;
      return this.lastSolve;
    }
    const request = { reason };
    const { signal } = this.cancellation;
    this.waiting = request;
    this.lastSolve = this.lastSolve.then(() => {
      if (this.waiting === request) this.waiting = undefined;
      return this.solveNow(request.reason, signal);
    });
    return this.lastSolve;
  }

  wish({ algorithm = this.wishes.algorithm, content, corrections }: Wishes): void {
    const wishes = { ...this.wishes, algorithm, ...(content === this.wishes.content && { corrections }) };
    if (isDeepStrictEqual(wishes, this.wishes)) return;
    this.wishes = wishes;
    this.solve("corrected");
  }

  async answer(question: Question): Promise<Answers[keyof Answers]> {
    const working = QUESTION_TITLES[question.about];
    if (working) this.tell({ working });
    try {
      return await this.services.pool.run(
        this,
        (thread) => thread.call("answer", this.jobOnShow(), question, this.status.routeColour),
        { signal: (working ? this.cancellation : this.closing).signal },
      );
    } finally {
      if (working && this.status.working === working) this.tell({ working: undefined });
    }
  }

  saveAs(target: Uri, layers: Style["layers"], signal: AbortSignal): Promise<void> {
    const style = { layers, routeColour: this.status.routeColour };
    const job = this.jobOnShow();
    return this.services.pool.run(this, (thread) => thread.call("saveAs", job, style, addressOf(target)), { signal });
  }

  applySettings(): void {
    this.tell({ routeColour: settingsFor(this.source).routeColour });
  }

  cancel(): void {
    this.cancellation.abort();
    this.cancellation = new AbortController();
    this.waiting = undefined;
  }

  /** Cancels what is running, but saves a correction that has been shown. */
  async close(): Promise<void> {
    this.changes.dispose();
    this.closing.abort();
    this.cancel();
    await this.lastSolve;
    await this.delayedSave.flush();
    this.services.pool.release(this);
  }

  private async solveNow(reason: Reason, signal: AbortSignal): Promise<Report | undefined> {
    const before = this.status.problem ? undefined : this.scene;
    try {
      const scene = await this.show(reason, signal);
      const report = { ...scene.report, source: pathOf(this.source) };
      if (reason === "restored" || (reason === "changed" && isSameSolve(scene, before))) return report;
      this.delayedSave.cancel();
      this.tell({ output: this.shouldSave() ? { state: "saving" } : undefined });
      if (!this.shouldSave()) return report;
      if (reason === "corrected") {
        this.delayedSave.schedule();
        return report;
      }
      // Saving occupies the thread that draws the picture, so the picture goes first.
      await this.audience.untilDrawn(signal);
      return { ...report, ...(await this.save()) };
    } catch (error) {
      const report = signal.aborted ? undefined : this.logged(error);
      const { output } = this.status;
      this.tell({
        working: undefined,
        problem: report ? { kind: "failed", message: report.message } : CANCELLED,
        output: output?.state === "saving" && !this.delayedSave.isPending ? undefined : output,
      });
      return report;
    }
  }

  private show(reason: Reason, signal: AbortSignal): Promise<Scene> {
    const file = addressOf(this.source);
    const onStage = (stage: Stage) => this.tell({ working: STAGE_TITLES[stage] });
    this.tell({ working: "Starting" });
    return this.services.pool.run(
      this,
      async (thread) => {
        const content = await thread.call("open", file, reason === "corrected" ? this.wishes.content : undefined);
        if (content !== this.wishes.content) this.wishes = { ...this.wishes, content, corrections: [] };
        const choices = choicesOf(this.wishes.algorithm ?? "bfs", this.wishes.corrections);
        const scene = await thread.call("solve", { file, content, choices });
        this.scene = scene;
        this.changes.fire({ type: "scene", scene });
        this.tell({ working: undefined, problem: undefined });
        return scene;
      },
      { signal, onStage },
    );
  }

  /** Resolves to what saving adds to the report. */
  private async save(): Promise<Partial<Report>> {
    const style = { ...DEFAULT_STYLE, routeColour: this.status.routeColour };
    const work = async (thread: Thread) =>
      this.shouldSave() ? thread.call("save", this.jobOnShow(), style) : undefined;
    try {
      const saved = await this.services.pool.run(this, work);
      if (!this.delayedSave.isPending) this.tell({ output: saved && { state: "saved", ...saved } });
      return saved ? { output: pathOf(childOf(parentOf(this.source), saved.name)), timings: saved.timings } : {};
    } catch (error) {
      const report = this.logged(error);
      this.tell({ output: { state: "failed", message: report.message } });
      return report;
    }
  }

  private shouldSave(): boolean {
    const isBundled = this.source.toString().startsWith(`${this.services.extensionUri}/media/`);
    return this.scene?.report.statistics !== undefined && !isBundled && settingsFor(this.source).saveBesideSource;
  }

  private logged(error: unknown): Report & { message: string } {
    const { message = "", ...report } = errorReport(pathOf(this.source), error);
    this.services.log.warn(`${report.source}: ${message}`);
    return { ...report, message };
  }

  private jobOnShow(): Job {
    if (!this.scene) throw new Error("Nothing has been solved yet.");
    return { file: addressOf(this.source), content: this.scene.content, choices: this.scene.choices };
  }

  private tell(changes: Partial<Status>): void {
    this.status = { ...this.status, ...changes };
    this.changes.fire({ type: "status", status: this.status });
  }
}

function isSameSolve(scene: Scene, other: Scene | undefined): boolean {
  return scene.content === other?.content && isDeepStrictEqual(scene.choices, other.choices);
}
