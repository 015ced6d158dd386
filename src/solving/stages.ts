export type Stage = "load" | "decode" | "read" | "search" | "analyze" | "draw" | "save";

/** Milliseconds that each stage took, the last time that it ran. */
export type Timings = Partial<Record<Stage, number>>;

export const STAGE_TITLES: Record<Stage, string> = {
  load: "Loading the file",
  decode: "Decoding the picture",
  read: "Reading the maze",
  search: "Searching",
  analyze: "Analyzing",
  draw: "Drawing the route",
  save: "Saving",
};

/** Gives a function that tells the milliseconds since now, to a tenth. */
export function startTimer(): () => number {
  const began = performance.now();
  return () => Math.round(10 * (performance.now() - began)) / 10;
}

/** Announces and times the stages of one picture's solve. */
export class Stopwatch {
  readonly timings: Timings = {};

  /** A document's stages run for each page, and their times are summed. */
  constructor(
    private readonly onStage?: (stage: Stage) => void,
    private readonly mode?: "summing",
  ) {}

  time<Result>(stage: Stage, work: () => Result): Result {
    const stop = this.start(stage);
    const result = work();
    stop();
    return result;
  }

  async timeAsync<Result>(stage: Stage, work: () => Promise<Result>): Promise<Result> {
    const stop = this.start(stage);
    const result = await work();
    stop();
    return result;
  }

  private start(stage: Stage): () => void {
    this.onStage?.(stage);
    const elapsed = startTimer();
    return () => {
      const before = (this.mode && this.timings[stage]) || 0;
      this.timings[stage] = Math.round(10 * (before + elapsed())) / 10;
    };
  }
}
