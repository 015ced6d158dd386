import type { Picture } from "../image/picture";
import type { Edit } from "../maze/edit";
import type { Point } from "../maze/geometry";
import type { Reading } from "../reading/decide/decide";
import { withEdits } from "../reading/decide/edits";
import { type Readings, readPicture } from "../reading/read-picture";
import { dismissPartner } from "../threads/partner";
import { outcomeOf } from "./outcome";
import type { Choices, Solution } from "./solution";
import { Stopwatch } from "./stages";

/** One picture and its stages, kept so that a new choice reruns only those after it. */
export class Solver {
  private readings?: Readings;
  private asEdited?: { from: Reading; edits: string; reading: Reading };

  constructor(
    readonly picture: Picture,
    readonly stopwatch = new Stopwatch(),
  ) {}

  async solve(choices: Choices): Promise<Solution> {
    const { picture, stopwatch } = this;
    checkInside(picture, "start", choices.start);
    checkInside(picture, "goal", choices.goal);
    const seen = await this.read(choices);
    const edits = choices.edits ?? [];
    const answer = stopwatch.time("search", () => outcomeOf(seen, this.edit(seen, edits), choices));
    dismissPartner();
    return { picture, ...answer, edited: { from: seen, edits }, timings: stopwatch.timings };
  }

  private read(choices: Choices): Promise<Reading> {
    if (this.readings) return this.readings(choices);
    return this.stopwatch.timeAsync("read", async () => {
      this.readings = await readPicture(this.picture);
      return this.readings(choices);
    });
  }

  private edit(from: Reading, edits: Edit[]): Reading {
    const key = JSON.stringify(edits);
    if (this.asEdited?.from !== from || this.asEdited.edits !== key) {
      this.asEdited = { from, edits: key, reading: withEdits(from, edits) };
    }
    return this.asEdited.reading;
  }
}

function checkInside({ width, height }: Picture, name: string, point?: Point): void {
  if (!point || (point[0] >= 0 && point[0] < width && point[1] >= 0 && point[1] < height)) return;
  throw new Error(`The ${name} ${point} is outside the ${width} x ${height} picture; give a point inside it.`);
}
