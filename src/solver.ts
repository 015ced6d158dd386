import { decodePicture } from "./image/decode";
import type { Picture } from "./image/picture";
import type { Edit } from "./maze/edit";
import type { Point } from "./maze/geometry";
import { cellsOf, type Route, stridesOf } from "./maze/route";
import { findEndpoints } from "./reading/endpoints";
import { readPicture } from "./reading/read-picture";
import type { Reading } from "./reading/reading";
import { search } from "./search/search";
import type { Choices, Outcome, Solution } from "./solution";
import { Stopwatch } from "./stages";

const MESSAGES = {
  "needs-endpoints": "The start and the goal are not clear from the picture; give the two points.",
  "no-route": "No route joins the start and the goal; check the two points, and look for a wall that should be open.",
  "gave-up":
    "The wall follower circled a wall that does not lead to the goal; there is a route, so choose another algorithm.",
};

/** One picture and its stages, kept so that a new choice reruns only those after it. */
export class Solver {
  private asSeen?: { swapped: boolean; reading: Reading };
  private asEdited?: { from: Reading; edits: string; reading: Reading };

  constructor(
    readonly picture: Picture,
    readonly stopwatch = new Stopwatch(),
  ) {}

  static async open(bytes: Uint8Array, stopwatch = new Stopwatch()): Promise<Solver> {
    return new Solver(await stopwatch.timeAsync("decode", () => decodePicture(bytes)), stopwatch);
  }

  async solve(choices: Choices): Promise<Solution> {
    const { picture, stopwatch } = this;
    checkInside(picture, "start", choices.start);
    checkInside(picture, "goal", choices.goal);
    const edited = { from: this.read(choices.swapped ?? false), edits: choices.edits ?? [] };
    const reading = this.edit(edited.from, edited.edits);
    const outcome = stopwatch.time("search", () => outcomeOf(reading, choices));
    return { picture, reading, edited, outcome, timings: stopwatch.timings };
  }

  private read(swapped: boolean): Reading {
    if (this.asSeen?.swapped !== swapped) {
      this.asSeen = { swapped, reading: this.stopwatch.time("read", () => readPicture(this.picture, { swapped })) };
    }
    return this.asSeen.reading;
  }

  private edit(from: Reading, edits: Edit[]): Reading {
    if (!edits.length) return from;
    const key = JSON.stringify(edits);
    if (this.asEdited?.from !== from || this.asEdited.edits !== key) {
      this.asEdited = { from, edits: key, reading: from.edited(edits) };
    }
    return this.asEdited.reading;
  }
}

function outcomeOf(reading: Reading, choices: Choices): Outcome {
  const { maze, doubt } = reading;
  if (doubt && !(choices.start && choices.goal)) {
    const [start, goal] = [choices.start, choices.goal].map((point) => point && reading.placeAt(point));
    return { status: "not-a-maze", start, goal, message: doubt };
  }
  const { start, goal } = findEndpoints(reading, choices);
  if (!start || !goal) return { status: "needs-endpoints", start, goal, message: MESSAGES["needs-endpoints"] };
  const finding = search({ maze, start, goal, algorithm: choices.algorithm });
  if (finding.status !== "solved") return { ...finding, start, goal, message: MESSAGES[finding.status] };
  const trace = maze.geometry.trace(finding.route, start, goal);
  const statistics = { ...finding.statistics, turns: trace.turns };
  return { ...finding, start, goal, statistics, trace, doubts: [], repairs: repairsOn(finding.route, reading) };
}

/** The smudges that the route crosses, in the order that it meets them. */
function repairsOn(route: Route, { maze, smudges }: Reading): Point[] {
  if (!smudges.length) return [];
  const strides = stridesOf(maze);
  const positions = new Map(Array.from(cellsOf(route, maze), (cell, position) => [cell, position]));
  const positionOf = (cell: number) => positions.get(cell) ?? Number.NaN;
  return smudges
    .filter(({ cell, direction }) => Math.abs(positionOf(cell) - positionOf(cell + strides[direction])) === 1)
    .sort((a, b) => positionOf(a.cell) - positionOf(b.cell))
    .map(({ at }) => at);
}

function checkInside({ width, height }: Picture, name: string, point?: Point): void {
  if (!point || (point[0] >= 0 && point[0] < width && point[1] >= 0 && point[1] < height)) return;
  throw new Error(`The ${name} ${point} is outside the ${width} x ${height} picture; give a point inside it.`);
}
