import { html, nothing } from "lit";
import { ALGORITHM_NAMES, ALGORITHM_TITLES, type AlgorithmName } from "../../src/maze/statistics";
import type { Answers } from "../../src/protocol/to-page";
import { count, STATUS_TITLES } from "../../src/protocol/words";
import type { PanelPage } from "../page";
import { answerTo } from "../questions";
import { needsPoints } from "../state";
import { action, icon } from "./buttons";
import { duration } from "./words";

type Row = Answers["comparison"][number];

const COLUMNS: Record<string, (run: Row) => number | string | undefined> = {
  Steps: (run) => run.steps,
  Turns: (run) => run.statistics.turns,
  Explored: (run) => run.statistics.explored,
  "Dead ends": (run) => run.statistics.deadEndsMet,
  Backtracks: (run) => run.statistics.backtracks,
  Time: (run) => duration(run.milliseconds),
};

/** All five algorithms on this maze. A click on one's name shows its search. */
export function comparison({ store, corrections }: PanelPage) {
  const { kept, wishes } = store.state;
  if (!kept.showsComparison || needsPoints(store.state)) return nothing;
  const runs = answerTo("comparison", store.state);

  const row = (name: AlgorithmName) => {
    const run = runs?.find(({ algorithm }) => algorithm === name);
    const values = Object.values(COLUMNS).map((valueIn) => (run && valueIn(run)) ?? "–");
    return html`<tr aria-current=${name === wishes.algorithm}>
      <th scope="row"><button class="link" @click=${() => corrections.choose(name)}>${ALGORITHM_TITLES[name]}${run?.statistics.fromBothEnds ? ", from both ends" : ""}</button></th>
      <td class="verdict">${run && verdictOn(run)}</td>
      ${values.map((value) => html`<td>${typeof value === "number" ? count(value) : value}</td>`)}
    </tr>`;
  };

  return html`<div class="comparison">
    <table aria-label="Algorithms compared" aria-busy=${!runs}>
      <thead>
        <tr><th>Algorithm</th><th class="verdict">Route</th>${Object.keys(COLUMNS).map((name) => html`<th>${name}</th>`)}</tr>
      </thead>
      <tbody>${ALGORITHM_NAMES.map(row)}</tbody>
    </table>
    ${action({ label: "Close Comparison", icon: "close", run: () => store.keep({ showsComparison: false }) })}
  </div>`;
}

function verdictOn({ status, isShortest }: Row) {
  if (isShortest) return html`${icon("pass")} Shortest`;
  return status === "solved" ? "Longer" : STATUS_TITLES[status];
}
