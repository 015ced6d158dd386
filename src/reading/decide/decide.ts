import type { Place } from "../../maze/geometry";
import { distance } from "../../maze/geometry";
import { floorCellsOf, type Maze, Move, setPassage, stepperOf } from "../../maze/maze";
import { type Evidence, type Gap, POSSIBLE, type UnsurePassage } from "../evidence";
import { DisjointSets } from "../planes/components";

/** A picture understood as a maze: its evidence, with every passage open or shut. */
export interface Reading extends Evidence {
  /** The unsure passages that were opened. The others are shut. */
  opened: Set<UnsurePassage>;
  /** It has so few loops that each is suspect. */
  isTreeLike: boolean;
  /** The share of the floor that is joined to a place. */
  shareJoinedTo(place: Pick<Place, "cells">): number;
  /** Gaps, with those side by side as one. */
  openings: Gap[];
}

/** How open a passage must look: to join parts that nothing else joins, and to make a loop in what is otherwise a tree. */
const ENOUGH = { toJoin: 0.2, toLoop: 0.8 };
/** A tree-like maze has fewer loops than this to a pitch of corridor. */
const FEW_LOOPS = 0.012;
/** In pitches of corridor: a part that is shorter is a pocket, and not the maze. */
const POCKET = 3;

/** Most mazes are trees, so passages are opened as Kruskal's algorithm would: the surest first, while they join. */
export function decide(evidence: Evidence): Reading {
  const opened = new Set<UnsurePassage>();
  const openings = openingsOf(evidence);
  if (evidence.quality === "exact") return { ...evidence, opened, openings, isTreeLike: false, shareJoinedTo: () => 1 };

  const maze = { ...evidence.maze, cells: evidence.maze.cells.slice() };
  const step = stepperOf(maze);
  const { parts, loops } = partsOf(maze, new Set(evidence.centre?.cells));
  const pitchesToACell = distance(maze.geometry.centreOf(0), maze.geometry.centreOf(1)) / evidence.pitch;
  const isTreeLike = loops < FEW_LOOPS * floorCellsOf(maze) * pitchesToACell;
  const shareJoinedTo = ({ cells }: Pick<Place, "cells">) =>
    cells.length ? parts.sizeOf(cells[0]) / floorCellsOf(maze) : 0;
  const isPocket = ({ cells }: Gap) => parts.sizeOf(cells[0]) * pitchesToACell < POCKET;
  let pockets = openings.filter(isPocket);
  for (const passage of evidence.unsure.toSorted((a, b) => b.openness - a.openness)) {
    const { cell, direction, openness } = passage;
    const joins = openness >= ENOUGH.toJoin && parts.join(cell, step(cell, direction));
    if (joins || openness > (isTreeLike ? ENOUGH.toLoop : 0.5)) opened.add(passage);
    // A gap is no more open than the way from it into the maze.
    if (joins && openness < 0.5)
      for (const gap of pockets) if (!isPocket(gap)) gap.openness = Math.min(gap.openness, openness);
    if (joins) pockets = pockets.filter(isPocket);
  }
  for (const passage of opened) setPassage(maze, passage, true);
  // Of too many gaps, those that lead nowhere are notches in the outer wall.
  const real = openings.filter(
    (gap) => gap.openness >= POSSIBLE && !(openings.length + +!!evidence.centre > 2 && pockets.includes(gap)),
  );
  return { ...evidence, maze, opened, openings: real, isTreeLike, shareJoinedTo };
}

/** The shares of a grid's cells that its two largest parts hold. A sealed maze has two, and a misread one many. */
export function largestParts({ maze, shareJoinedTo }: Reading): [number, number] {
  const shares = new Set(Array.from(maze.cells.keys(), (cell) => shareJoinedTo({ cells: [cell] })));
  const [first, second = first > 0.5 ? 0 : first] = [...shares].sort((a, b) => b - a);
  return [first, second];
}

/** Whether nearly every wall parts two regions: then the walls are outlines, and half of the cells lie inside them. */
export function isOutlined(maze: Maze): boolean {
  const { parts } = partsOf(maze, new Set());
  let [walls, parting] = [0, 0];
  maze.cells.forEach((moves, cell) => {
    if (moves & Move.South || cell + maze.columns >= maze.cells.length) return;
    walls++;
    parting += +(parts.rootOf(cell) !== parts.rootOf(cell + maze.columns));
  });
  return walls > 20 && parting > 0.75 * walls;
}

/** The ways across a room are no loops. */
function partsOf(maze: Maze, room: Set<number>): { parts: DisjointSets; loops: number } {
  const { cells } = maze;
  const step = stepperOf(maze);
  const parts = new DisjointSets(cells.length);
  let loops = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] & Move.East && !parts.join(cell, step(cell, 0)) && !room.has(cell)) loops++;
    if (cells[cell] & Move.South && !parts.join(cell, step(cell, 1)) && !room.has(cell)) loops++;
  }
  return { parts, loops };
}

function openingsOf({ gaps: all, pitch, isWallAt }: Evidence): Gap[] {
  const gaps = all.filter(({ openness }) => openness >= POSSIBLE);
  const isBeside = (a: Gap, b: Gap) =>
    (a.cells[0] === b.cells[0] && distance(a.at, b.at) < 0.9 * pitch) ||
    (distance(a.at, b.at) < 1.4 * pitch &&
      !isWallAt(Math.round((a.at[0] + b.at[0]) / 2), Math.round((a.at[1] + b.at[1]) / 2)));
  const runs: Gap[][] = [];
  gaps.forEach((gap, i) => {
    if (i && isBeside(gaps[i - 1], gap)) runs[runs.length - 1].push(gap);
    else runs.push([gap]);
  });
  if (runs.length > 1 && isBeside(gaps[gaps.length - 1], gaps[0])) runs[0].unshift(...runs.splice(-1)[0]);
  return runs.map((run) => {
    const openness = run.reduce((most, gap) => Math.max(most, gap.openness), 0);
    const open = run.filter((gap) => gap.openness >= Math.min(openness, 0.5));
    return { at: open[open.length >> 1].at, cells: [...new Set(open.flatMap((gap) => gap.cells))], openness };
  });
}
