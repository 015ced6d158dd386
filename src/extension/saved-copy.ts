import { isDeepStrictEqual } from "node:util";
import type { Uri } from "vscode";
import { choicesOf, type MazeId, type Plan } from "../protocol/corrections";
import type { Scene, Status } from "../protocol/to-page";
import type { Report } from "../solving/report";
import type { Job } from "../worker/messages";
import type { Thread } from "../worker/thread";
import { addressOf, childOf, nameOf, parentOf, pathOf, takesNewFiles } from "./files";
import { Delayed } from "./scheduling";
import { logFailure, NothingToShow, type Services } from "./services";
import { settingsFor } from "./settings";

/** Corrections come in bursts, and one that arrives while the picture is being saved has to wait for it. */
const SAVE_DELAY_MS = 1000;

/** What a copy is to show. */
interface Subject {
  source: Uri;
  scene: Scene;
  /** Set for a tab that the editor brought back: nobody asked for a copy, but one that is there must be right. */
  onlyRefresh?: boolean;
}

/** Keeps the traced copy beside a source in step with its panel. */
export class SavedCopy {
  private due?: Subject;
  /** What the copy shows, or will once what is due has been saved. */
  private followed?: Job;
  /** What the last save adds to a report. */
  private outcome: Partial<Report> = {};
  private readonly delayed = new Delayed(() => this.save(), SAVE_DELAY_MS);

  constructor(
    private readonly services: Services,
    private readonly run: <T>(work: (thread: Thread) => Promise<T>) => Promise<T>,
    private readonly tell: (output: Status["output"]) => void,
  ) {}

  /** Makes a save due, unless the copy shows this already and need not be written `again`. */
  follow(subject: Subject, again: boolean): void {
    const { source, scene, onlyRefresh } = subject;
    if (!again && isDeepStrictEqual(jobOf(source, scene), this.followed)) return;
    this.followed = jobOf(source, scene);
    this.due = subject;
    const willWrite = scene.copyExtension && !onlyRefresh && getsCopy(source, this.services);
    this.tell(willWrite ? { state: "saving" } : undefined);
  }

  saveSoon(): void {
    this.delayed.cancel();
    if (this.due) this.delayed.schedule();
  }

  /** Saves now whatever is due, and resolves to what the last save adds to a report. */
  async flush(): Promise<Partial<Report>> {
    this.saveSoon();
    await this.delayed.flush();
    return this.outcome;
  }

  private save(): Promise<void> {
    return this.run(async (thread) => {
      // Taken only now, since a newer one may have come during the wait for a thread.
      const subject = this.due;
      this.due = undefined;
      if (!subject) return;
      try {
        const saved = await saveCopy(thread, this.services, subject);
        if (!this.due) this.tell(saved && { state: "saved", name: saved.name, timings: saved.report.timings });
        this.outcome = saved?.report ?? {};
      } catch (error) {
        const report = logFailure(this.services, subject.source, error);
        this.followed = undefined;
        this.tell({ state: "failed", message: report.message });
        this.outcome = report;
      }
    });
  }
}

/** Makes the copy beside a source show this scene, or removes it if the scene has nothing to trace. */
export async function saveCopy(thread: Thread, services: Services, { source, scene, onlyRefresh }: Subject) {
  if (!getsCopy(source, services)) return undefined;
  if (!(await takesNewFiles(parentOf(source)))) {
    if (onlyRefresh || !scene.copyExtension) return undefined;
    throw new Error(`Could not save a copy beside ${nameOf(source)}: its folder is read-only; choose another place.`);
  }
  const saved = await thread.call("save", jobOf(source, scene), {
    corrector: {
      id: services.histories.idFor(nameOf(source)),
      hasCorrections: hasCorrections(scene.plan),
    },
    onlyRefresh,
  });
  if (!saved) return undefined;
  return {
    name: saved.name,
    report: { output: pathOf(childOf(parentOf(source), saved.name)), timings: saved.timings },
  };
}

/** Swapping wall and floor twice is no correction. */
function hasCorrections(plan: Plan): boolean {
  return plan.corrections.some(({ maze, swap }) => !swap || choicesOf(maze, plan).swapped);
}

export function jobOf(source: Uri, { content, plan }: Pick<Scene, "content" | "plan">): Job {
  return { file: addressOf(source), content, plan, routeColour: settingsFor(source).routeColour };
}

export async function solveJob(thread: Thread, job: Job, maze?: MazeId): Promise<Scene> {
  const solved = await thread.call("solve", job, maze);
  if ("status" in solved) throw new NothingToShow(solved);
  return solved;
}

/** Whether the source is in one of the extension's own folders, where the user would never find a copy. */
export function isTuckedAway(source: Uri, { extensionUri, clippings }: Services): boolean {
  return source.toString().startsWith(`${extensionUri}/media/`) || clippings.has(source);
}

function getsCopy(source: Uri, services: Services): boolean {
  return !isTuckedAway(source, services) && settingsFor(source).saveBesideSource;
}
