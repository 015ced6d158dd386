// What a search is called and what it reports: names that the command line, the settings and the panel share.

export const ALGORITHM_TITLES = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  astar: "A*",
  "wall-follower": "Wall follower",
  "dead-end-fill": "Dead-end filling",
} as const;

export type AlgorithmName = keyof typeof ALGORITHM_TITLES;

export const ALGORITHM_NAMES = Object.keys(ALGORITHM_TITLES) as AlgorithmName[];

export interface Statistics {
  algorithm: AlgorithmName;
  /** Breadth-first search spread from the goal as well as the start, as it does in a giant maze. */
  fromBothEnds?: true;
  /** Absent without a route. */
  turns?: number;
  /** Cells that the search entered, out of `cells`. */
  explored: number;
  cells: number;
  exploredShare: number;
  deadEndsMet: number;
  /** Moves back out of a wrong turn. Only the algorithms that walk make any. */
  backtracks: number;
}

/** What is true of a maze however it is solved. A fact that the reading cannot support is absent. */
export interface Facts {
  /** There is exactly one way between any two cells. */
  perfect?: boolean;
  /** Independent cycles. */
  loops?: number;
  cells?: number;
  /** Cells cut off from the largest region. */
  unreachableCells?: number;
  deadEnds?: number;
  junctions?: number;
  /** No other route joins the start and the goal. Absent without a route. */
  onlyRoute?: boolean;
  /** Why facts are absent, as a sentence. */
  note?: string;
}

export interface Comparison {
  algorithm: AlgorithmName;
  status: "solved" | "no-route" | "gave-up";
  steps?: number;
  isShortest: boolean;
  statistics: Statistics;
  milliseconds: number;
}

/** A search as a film: for each spot of the picture, the frames at which something happened there. */
export interface Replay {
  /** The spots, row after row, stretch over the whole picture. */
  width: number;
  height: number;
  /** Frames count from 1. In a small maze each is one step of the search. */
  frames: number;
  /** The frame at which the search first came here, or 0 if it never did. */
  entered: Uint16Array;
  /** The frame at which it last gave this spot up as a wrong turn, or 0. */
  abandoned: Uint16Array;
}
