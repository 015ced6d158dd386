import { middleOf } from "../src/maze/edit";
import type { Point } from "../src/maze/geometry";
import type { Answers } from "../src/protocol/to-page";
import type { Host } from "./host";
import { type Kept, needsPoints, playbackOf, type State, type Store, type Topic } from "./state";

interface Need {
  isWanted(state: State): unknown;
  /** Which of the state's keys an answer is good for. */
  key: keyof State["keys"];
  /** Puts away what was waiting for the answer, when there will be none. */
  unanswered: Partial<Kept>;
}

const NEEDS: Record<Topic, Need> = {
  comparison: {
    isWanted: (state) => state.kept.showsComparison && !needsPoints(state),
    key: "maze",
    unanswered: { showsComparison: false },
  },
  facts: { isWanted: (state) => state.kept.showsFacts, key: "maze", unanswered: { showsFacts: false } },
  flaws: { isWanted: showsFlaws, key: "maze", unanswered: { showsFacts: false } },
  replay: { isWanted: playbackOf, key: "search", unanswered: { playback: undefined } },
  suspects: {
    isWanted: ({ scene }) => scene?.report.status === "no-route" || scene?.doubts.length,
    key: "maze",
    unanswered: {},
  },
};

/** Whether the facts are on show and tell of a loop or of cells that are cut off. */
export function hasFlaws(state: State): boolean {
  const facts = state.kept.showsFacts ? answerTo("facts", state) : undefined;
  return Boolean(facts?.loops || facts?.unreachableCells);
}

export function showsFlaws(state: State): boolean {
  return state.showsFlaws === true && hasFlaws(state);
}

/** The answer, unless it is about an earlier maze. */
export function answerTo<About extends Topic>(about: About, state: State): Answers[About] | undefined {
  const answer = state.answers[about];
  return answer?.key === state.keys[NEEDS[about].key] ? answer.value : undefined;
}

/** Asks the worker for whatever is on show and out of date, one question at a time. */
export class Questions {
  private asking = false;
  private readonly asked: Partial<Record<Topic, string>> = {};

  constructor(
    private readonly store: Store,
    private readonly host: Host,
  ) {}

  async askWhatIsMissing(): Promise<void> {
    const { state } = this.store;
    if (this.asking || !state.scene || state.draft || state.status?.working) return;
    const keyOf = (about: Topic) => state.keys[NEEDS[about].key];
    const about = (Object.keys(NEEDS) as Topic[]).find(
      (about) => NEEDS[about].isWanted(state) && this.asked[about] !== keyOf(about),
    );
    if (!about) return;

    this.asking = true;
    this.asked[about] = keyOf(about);
    try {
      const value = await this.host.ask({ about });
      // Messages keep their order, so an answer is about the last scene to have come before it.
      const { answers, keys } = this.store.state;
      const key = keys[NEEDS[about].key];
      this.asked[about] = key;
      this.store.update({ answers: { ...answers, [about]: { key, value } } });
    } catch {
      this.store.keep(NEEDS[about].unanswered);
      if (!NEEDS[about].isWanted(this.store.state)) this.asked[about] = undefined;
    }
    this.asking = false;
  }
}

/** The places that are ringed for the user to judge: doubts, or the likeliest false walls. */
export function suspectsOf(state: State): Point[] {
  const falseWalls = answerTo("suspects", state)?.falseWalls ?? [];
  return [...(state.scene?.doubts ?? []).map(({ at }) => at), ...falseWalls.map(middleOf)];
}
