// Whether a route would survive the unsure passages being other than they were read.
import { distance, type Place, type Point } from "../../maze/geometry";
import { cellsOf, type Passage, setPassage, stepperOf } from "../../maze/maze";
import { attempt } from "../../search/search";
import { scratchCopy } from "../../search/visits";
import { SURE, type UnsurePassage } from "../evidence";
import type { Reading } from "./decide";

/** How open a passage on the route must look: where there is no other way, and where there is, among loops or in a tree. */
const TRUSTED = { alone: { clear: 0.5, murky: 0.85 }, amongLoops: 0.75, inTree: 0.92 };
/** How open a shut short cut may look before it is in doubt. A tree has no short cuts, so there it must look more so. */
const SHORT_CUT = { inTree: 0.4, amongLoops: 0.2 };
/** A shut passage is the rival of an open one that is less than this many times as likely. */
const RIVALRY = 3;
/** In pitches: a change of route that is smaller only goes round a speck. */
const MATERIAL = 1.5;

/** The unsure passages that a way takes, in the order that it meets them. */
export function crossedBy(way: Int32Array, { maze }: Reading, passages: Iterable<UnsurePassage>): UnsurePassage[] {
  const step = stepperOf(maze);
  const positions = new Map(Array.from(way, (cell, position) => [cell, position]));
  const positionOf = (cell: number) => positions.get(cell) ?? Number.NaN;
  return [...passages]
    .filter(({ cell, direction }) => Math.abs(positionOf(cell) - positionOf(step(cell, direction))) === 1)
    .sort((a, b) => positionOf(a.cell) - positionOf(b.cell));
}

/** The places where the shortest route hangs on a guess, the least sure first. */
export function doubtfulWalls(reading: Reading, start: Place, goal: Place): Point[] {
  const { unsure, opened, isTreeLike, pitch } = reading;
  if (!unsure.length) return [];
  const wayWith = (open: Passage[], shut: Passage[] = []) => {
    const maze = scratchCopy(reading.maze);
    for (const passage of open) setPassage(maze, passage, true);
    for (const passage of shut) setPassage(maze, passage, false);
    const { route } = attempt({ maze, start, goal, algorithm: "bfs" });
    return route && cellsOf(route, maze);
  };
  const way = wayWith([]);
  if (!way) return [];
  const { centreOf } = reading.maze.geometry;
  const material = (MATERIAL * pitch) / distance(centreOf(0), centreOf(1));
  const shut = unsure.filter((passage) => !opened.has(passage));

  const isMurky = reading.quality === "murky";
  const inTree = reading.grid ? SURE.open : TRUSTED.inTree;
  const trusted = isTreeLike || isMurky ? inTree : TRUSTED.amongLoops;
  const trustedAlone = isMurky ? TRUSTED.alone.murky : TRUSTED.alone.clear;

  const doubts = crossedBy(way, reading, opened).filter((passage) => {
    const { openness, isSmudge } = passage;
    if (openness >= trusted) return false;
    const other = wayWith(
      shut.filter((rival) => RIVALRY * rival.openness > openness && !isSmudge),
      [passage],
    );
    if (!other) return openness < trustedAlone && !isSmudge;
    const shared = new Set(other);
    return way.length + other.length - 2 * way.filter((cell) => shared.has(cell)).length > 3 * material;
  });
  const shortCuts = shut.filter(({ openness }) => openness > (isTreeLike ? SHORT_CUT.inTree : SHORT_CUT.amongLoops));
  const shorter = shortCuts.length ? wayWith(shortCuts) : undefined;
  if (shorter && shorter.length < way.length - material) doubts.push(...crossedBy(shorter, reading, shortCuts));
  return doubts.sort((a, b) => Math.abs(a.openness - 0.5) - Math.abs(b.openness - 0.5)).map(({ at }) => at);
}
