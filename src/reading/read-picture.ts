import { bitAt, type Picture } from "../image/picture";
import type { Point } from "../maze/geometry";
import { distancesFrom } from "../search/distances";
import { readAsPixels, readBitmap, readTiles } from "./bitmap/read-bitmap";
import { decide, type Reading } from "./decide/decide";
import { pairIn } from "./decide/ends";
import { isOnFloor } from "./decide/places";
import type { Evidence, Hypothesis } from "./evidence";
import { readGrid } from "./grid/read-grid";
import { readWithNetwork } from "./segmenter/read-with-network";

/** The least share of the floor that a given point is joined to. Read inside out, a maze falls into small parts. */
const MAIN_PART = 0.4;

/** Gives the reading that suits a user's choices. */
export type Readings = (choices: { swapped?: boolean; start?: Point; goal?: Point }) => Promise<Reading>;

/** The cheap readers go first, and give nothing unless they explain the whole picture. */
export async function readPicture(picture: Picture): Promise<Readings> {
  if (picture.kind === "bitmap" && picture.isTiles) return eitherWay((swapped) => readTiles(picture, +swapped));
  const hypothesis = readBitmap(picture) ?? readGrid(picture) ?? (await readWithNetwork(picture));
  if (hypothesis) return choosePolarity(hypothesis, picture);
  return eitherWay((swapped) => ({ ...readAsPixels(picture, swapped), isNoMaze: true }));
}

function eitherWay(read: (swapped: boolean) => Evidence): Readings {
  const readings: Reading[] = [];
  return async ({ swapped = false }) => {
    readings[+swapped] ??= decide(read(swapped));
    return readings[+swapped];
  };
}

/** The first hypothesis stands unless it lacks ends or has both given points off its main floor, and its opposite does not. */
function choosePolarity({ evidence, opposite }: Hypothesis, picture: Picture): Readings {
  const first = decide(evidence);
  let second: Promise<Reading | undefined> | undefined;
  const other = () => {
    second ??= Promise.resolve(opposite()).then((found) => found && decide(found));
    return second;
  };
  // Where a user swaps them and no reader sees a maze that way round, two colours can still change places.
  const forced = eitherWay(() => {
    if (picture.kind !== "bitmap") return { ...evidence, isNoMaze: true };
    const [x, y] = first.maze.geometry.centreOf(Math.max(0, first.maze.cells.findIndex(Boolean))).map(Math.round);
    return { ...readTiles(picture, bitAt(picture, x, y)), isNoMaze: true };
  });
  return async ({ swapped, start, goal }) => {
    const points = start && goal ? [start, goal] : [];
    const suits = (reading: Reading, howMany: "some" | "every") =>
      points.length && !swapped
        ? points[howMany](
            (point) => isOnFloor(reading, point) && reading.shareJoinedTo(reading.placeOn(point)) > MAIN_PART,
          )
        : (pairIn(reading)?.every((end) => !end.isDoubtful && reading.shareJoinedTo(end) > 0.75) ?? false);
    const rival = suits(first, "some") ? undefined : await other();
    const isNoWorse = rival && (rival.quality !== "murky" || first.quality === "murky");
    const isTurned = !!isNoWorse && suits(rival, "every") && (points.length > 0 || !hasEndsApart(rival));
    return isTurned !== Boolean(swapped) ? ((await other()) ?? forced({})) : first;
  };
}

/** An exact reading does not measure what its ends are joined to, and a closed maze's negative may have two gaps. */
function hasEndsApart(reading: Reading): boolean {
  const pair = reading.quality === "exact" && pairIn(reading);
  return !!pair && !distancesFrom(reading.maze, pair[0].cells).levels[pair[1].cells[0]];
}
