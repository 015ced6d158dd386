// From a reading and two ends to an answer, which is a promise only where nothing that it hangs on is in doubt.
import { type Doubt, middleOf } from "../maze/edit";
import { distance, type Point } from "../maze/geometry";
import { cellsOf } from "../maze/maze";
import type { Reading } from "../reading/decide/decide";
import { falseWalls, withEdits } from "../reading/decide/edits";
import { findEnds } from "../reading/decide/ends";
import { crossedBy, doubtfulWalls } from "../reading/decide/verify";
import { SURE } from "../reading/evidence";
import { type Errand, search } from "../search/search";
import type { Choices, Outcome } from "./solution";

const MESSAGES = {
  "not-a-maze": "No maze was found in this picture; if it has one, crop it to the maze or take a clearer one.",
  "needs-endpoints": "The start and the goal are not clear from the picture; give the two points.",
  astray: "The start or the goal is far from any corridor of the maze; give points that lie on its floor.",
  "no-route": "No route joins the start and the goal; check the two points, and look for a wall that should be open.",
  "gave-up":
    "The wall follower circled a wall that does not lead to the goal; there is a route, so choose another algorithm.",
  uncertain: "This route is a guess, because the picture is unclear at the ringed places; check each of them.",
};

/** `reading` is what was seen, with the user's edits. The one given back is the one that was searched. */
export function outcomeOf(seen: Reading, reading: Reading, choices: Choices): { reading: Reading; outcome: Outcome } {
  const { start, goal } = !seen.isNoMaze || choices.start || choices.goal ? findEnds(seen, reading, choices) : {};
  const isGiven = choices.start && choices.goal;
  const declined = (status: "not-a-maze" | "needs-endpoints") => ({
    reading,
    outcome: { status, start, goal, message: MESSAGES[isGiven && status === "needs-endpoints" ? "astray" : status] },
  });
  if (seen.isNoMaze && !(isGiven && start?.cells.length)) return declined("not-a-maze");
  if (!start?.cells.length || !goal?.cells.length) return declined("needs-endpoints");

  const errand = { start, goal, algorithm: choices.algorithm };
  const doubts = (["start", "goal"] as const).flatMap((about) =>
    errand[about].isDoubtful ? { about, at: errand[about].at } : [],
  );
  const outcome = searched(reading, errand, doubts);
  if (outcome.status !== "no-route" || reading.quality === "exact") return { reading, outcome };

  const walls = falseWalls(reading, start, goal);
  const edits = choices.edits ?? [];
  const isSolid = walls.some(({ openness }) => openness <= SURE.wall);
  // In a weave, a crossing that was missed looks just like a solid wall. Spare gaps may be a corridor that was missed.
  const isWellRead =
    reading.quality === "clear" &&
    !reading.maze.ramps &&
    reading.openings.length <= 2 &&
    (reading.grid !== undefined || reading.unsure.filter(({ openness }) => openness < 0.8).length <= 2) &&
    reading.shareJoinedTo(start) + reading.shareJoinedTo(goal) > 0.85;
  // A user who has confirmed a wall has looked, and is not offered one solid wall after another.
  if (isSolid && ((isWellRead && !doubts.length) || edits.some(({ make }) => make === "wall")))
    return { reading, outcome };
  const guess = withEdits(reading, walls);
  const ends = findEnds(seen, guess, choices);
  const guessed = searched(guess, { ...errand, start: ends.start ?? start, goal: ends.goal ?? goal }, [
    ...walls.map((wall) => wallDoubt(middleOf(wall))),
    ...doubts,
  ]);
  if (guessed.status !== "no-route") return { reading: guess, outcome: guessed };
  return declined(doubts.length ? "needs-endpoints" : "not-a-maze");
}

function searched(reading: Reading, errand: Omit<Errand, "maze">, known: Doubt[]): Outcome {
  const { maze, opened } = reading;
  const { start, goal } = errand;
  const finding = search({ ...errand, maze });
  if (finding.status !== "solved") return { ...finding, start, goal, message: MESSAGES[finding.status] };
  const { route } = finding;
  const trace = maze.geometry.trace(route, start, goal);
  const smudges = [...opened].filter(({ isSmudge }) => isSmudge);
  // One ring is enough for one place.
  const doubts = [...known, ...doubtfulWalls(reading, start, goal).map(wallDoubt)].filter((doubt, i, all) =>
    all.slice(0, i).every(({ about, at }) => about !== doubt.about || distance(at, doubt.at) > reading.pitch / 2),
  );
  return {
    ...(doubts.length ? { status: "uncertain", message: MESSAGES.uncertain } : { status: "solved" }),
    start,
    goal,
    statistics: { ...finding.statistics, turns: trace.turns },
    route,
    trace,
    repairs: smudges.length ? crossedBy(cellsOf(route, maze), reading, smudges).map(({ at }) => at) : [],
    doubts,
  };
}

function wallDoubt(at: Point): Doubt {
  return { about: "wall", at };
}
