// Breadth-first search from both ends. By definition the two floods take turns, the start's first, until one meets
// the other. Two threads play each pair of turns at once, which comes to the same until the floods touch; so the last
// turns are then taken back and played in order, and every run gives the same route and statistics.
import { Move, stridesOf } from "../maze/maze";
import { share } from "../threads/partner";
import { sharedWords, type Turns } from "../threads/relay";
import { NOT_FOUND, newTally, type Quest, type Watcher } from "./algorithm";
import { type Advance, advancer, BATCH, type Cells, type Queue, seed } from "./flood";
import { PARENT_SHIFT, TARGET, VISITED } from "./visit-bits";
import { parentDirectionOf } from "./visits";

const [START, GOAL] = [0, 1];
const MARKS = [VISITED, VISITED | TARGET];
/** A turn takes this many entries, or all that were waiting if they are more. */
const TURN_ENTRIES = 1 << 14;
const MOST_WAITING = 1 << 19;
/** Two threads that enter one cell at the same instant find out only in the next turn. */
const DOUBTFUL_TURNS = 2;
const KEPT_TURNS = DOUBTFUL_TURNS + 1;

/** Each kept turn of each flood has a log: how the turn left the flood, and then its queue. */
const [HEAD, TAIL, EXPLORED, DEAD_ENDS, MET, QUEUE] = [0, 1, 2, 3, 4, 5];
const LOG_LENGTH = QUEUE + 4 * (MOST_WAITING + BATCH);

export interface Board extends Cells {
  logs: Int32Array;
}

/**
 * Gives the goal, or nothing if a flood dies out or outgrows its queue. Each end must be one cell: all routes then have
 * the same parity, so the first meeting, which is within one move of the best, is the best.
 */
export function meetInTheMiddle({ maze, starts, goals, tally, watcher }: Quest): number {
  const board = { cells: maze.cells, columns: maze.columns, logs: sharedWords(2 * KEPT_TURNS * LOG_LENGTH) };
  const floods = new Floods(board, watcher);
  floods.begin(START, starts[0]);
  floods.begin(GOAL, goals[0]);
  const turn = maze.cells.buffer instanceof SharedArrayBuffer && !watcher ? playTogether(floods, board) : 0;

  const latest = [turn, turn];
  let side = GOAL;
  do {
    side ^= 1;
    floods.play(side, ++latest[side]);
  } while (!floods.isOver(side, latest[side]));
  for (const log of latest.map((turn, side) => floods.logOf(side, turn))) {
    tally.explored += log[EXPLORED];
    tally.deadEnds += log[DEAD_ENDS];
  }
  return floods.join(side, latest[side], goals[0]);
}

/** What the partner is offered. */
export function goalTurns(board: Board, floods = new Floods(board)): Turns {
  return (turn) => floods.play(GOAL, turn);
}

/** Gives the last turn that stands. */
function playTogether(floods: Floods, board: Board): number {
  const relay = share(board, goalTurns(board, floods));
  let turn = 0;
  do {
    relay.offer(++turn);
    floods.play(START, turn);
    relay.finish(turn);
  } while (!floods.isOver(START, turn) && !floods.isOver(GOAL, turn));
  relay.end();
  for (const sure = Math.max(0, turn - DOUBTFUL_TURNS); turn > sure; turn--) {
    floods.takeBack(START, turn);
    floods.takeBack(GOAL, turn);
  }
  return turn;
}

class Floods {
  private readonly advance: Advance;

  constructor(
    private readonly board: Board,
    private readonly watcher?: Watcher,
  ) {
    this.advance = advancer(board, board.logs, watcher);
  }

  logOf(side: number, turn: number): Int32Array {
    return this.board.logs.subarray(placeOf(side, turn));
  }

  begin(side: number, cell: number): void {
    const queue = this.queueAt(side, 0, 0);
    seed(this.board, this.board.logs, queue, cell, Move.Any);
    this.watcher?.enter(cell);
    this.logOf(side, 0).set([queue.head, queue.tail, queue.tally.explored, 0, NOT_FOUND]);
  }

  play(side: number, turn: number): void {
    const [head, tail, explored, deadEnds] = this.logOf(side, turn - 1);
    const queue = this.queueAt(side, turn, tail - head);
    this.board.logs.copyWithin(queue.head, head, tail);
    const stop = queue.head + Math.max(TURN_ENTRIES, tail - head);
    let met = NOT_FOUND;
    while (met === NOT_FOUND && queue.head < Math.min(stop, queue.tail)) met = this.advance(queue, BATCH);
    const { tally } = queue;
    this.logOf(side, turn).set([queue.head, queue.tail, explored + tally.explored, deadEnds + tally.deadEnds, met]);
  }

  isOver(side: number, turn: number): boolean {
    const log = this.logOf(side, turn);
    const waiting = log[TAIL] - log[HEAD];
    return log[MET] !== NOT_FOUND || waiting === 0 || waiting > MOST_WAITING;
  }

  takeBack(side: number, turn: number): void {
    const { cells, logs } = this.board;
    for (let at = placeOf(side, turn) + QUEUE, end = this.logOf(side, turn)[HEAD]; at < end; at++) {
      const cell = logs[at] >>> 2;
      // An entry that found its cell taken left no mark of its own.
      if ((cells[cell] & ~Move.Any) === (MARKS[side] | ((logs[at] & 3) << PARENT_SHIFT))) cells[cell] &= Move.Any;
    }
  }

  /** Turns round the goal's half of the route, so that all of it leads back to the start. */
  join(side: number, turn: number, goal: number): number {
    const { cells, logs } = this.board;
    const { [HEAD]: head, [MET]: met } = this.logOf(side, turn);
    if (met === NOT_FOUND) return NOT_FOUND;
    const strides = stridesOf(this.board);
    let arrival = (logs[head - 1] & 3) ^ (side === GOAL ? 2 : 0);
    for (let cell = side === GOAL ? met + strides[arrival] : met; ; cell += strides[arrival]) {
      const onward = parentDirectionOf(this.board, cell);
      cells[cell] = (cells[cell] & Move.Any) | VISITED | (arrival << PARENT_SHIFT);
      if (cell === goal) return goal;
      arrival = onward;
    }
  }

  private queueAt(side: number, turn: number, waiting: number): Queue {
    const head = placeOf(side, turn) + QUEUE;
    return { head, tail: head + waiting, tally: newTally(), mark: MARKS[side], rival: MARKS[side ^ 1], fetched: 0 };
  }
}

function placeOf(side: number, turn: number): number {
  return (side * KEPT_TURNS + (turn % KEPT_TURNS)) * LOG_LENGTH;
}
