import { html, nothing } from "lit";
import { editAt } from "../../src/protocol/corrections";
import type { Scene } from "../../src/protocol/to-page";
import { count, lengthOf, plural, STATUS_ICONS, STATUS_TITLES } from "../../src/protocol/words";
import type { PanelPage } from "../page";
import { answerTo, hasFlaws } from "../questions";
import { action, button, heading, icon } from "./buttons";
import { mazeList } from "./mazes";
import { clipboardTextOf, factRowsOf, type Row, statisticsOf, timingsOf } from "./words";

export function sidebar(page: PanelPage) {
  const { scene, kept } = page.store.state;
  if (!scene || !kept.sidebar) return nothing;
  const { rows, total } = timingsOf(page.store.state);
  return html`<aside aria-label="Statistics">
    ${result(scene, page)} ${mazeList(scene, page)} ${repairs(scene, page)}
    <details open>${heading("Time", total)}<div>${list(rows)}</div></details>
    ${facts(scene, page)}
  </aside>`;
}

function result({ report }: Scene, { store, host, corrections }: PanelPage) {
  const { status } = store.state;
  const output = status?.output;
  const made = corrections.own.corrections.length;
  const [steps, ...unit] = lengthOf(report)?.split(" ") ?? [];
  const copy = () => host.post({ type: "copy", text: clipboardTextOf(report, store.state) });
  return html`<section>
    <header>
      <h1>
        ${icon(STATUS_ICONS[report.status])}
        ${STATUS_TITLES[report.status]}
      </h1>
      ${action({ label: "Copy Statistics", icon: "copy", run: copy })}
    </header>
    <p class="headline">
      ${steps ? html`<strong>${steps}</strong> ${unit.join(" ")}` : nothing}
    </p>
    ${list(statisticsOf(report))}
    ${made ? html`<p class="quiet">With ${plural(made, "correction")}. ${link("Clear", () => corrections.undo(made))}</p>` : nothing}
    ${output?.state === "saving" ? html`<p class="quiet">Saving…</p>` : nothing}
    ${output?.state === "saved" ? html`<p class="quiet">Saved as ${link(output.name, () => host.post({ type: "openOutput" }))}</p>` : nothing}
  </section>`;
}

function repairs(scene: Scene, { store, camera, corrections }: PanelPage) {
  const { repairs = [] } = scene.report;
  const { repair } = store.state;
  if (!repairs.length) return nothing;
  const lookAt = (index: number) => {
    const wrapped = (index + repairs.length) % repairs.length;
    store.update({ repair: wrapped });
    camera.lookAt(repairs[wrapped], scene.corridorWidth);
  };
  const reject = (index: number) => corrections.make({ edit: editAt(repairs[index], "wall", scene.corridorWidth) });
  return html`<details open>
    ${heading("Repairs", count(repairs.length))}
    <div>
      <p class="quiet">The route crosses ${repairs.length === 1 ? "a mark" : "marks"} judged to be a smudge, not a wall.</p>
      <div class="group stepper">
        ${action({ label: "Previous Repair", icon: "chevron-left", run: () => lookAt((repair ?? 0) - 1) })}
        ${action({ label: "Next Repair", icon: "chevron-right", run: () => lookAt((repair ?? -1) + 1) })}
        ${repair === undefined ? link("Show", () => lookAt(0)) : html`${repair + 1} of ${repairs.length} ${button("Reject", () => reject(repair))}`}
      </div>
    </div>
  </details>`;
}

function facts({ report }: Scene, { store }: PanelPage) {
  if (report.status === "not-a-maze") return nothing;
  const answer = answerTo("facts", store.state);
  const toggled = ({ target }: { target: HTMLDetailsElement }) => store.keep({ showsFacts: target.open });
  return html`<details .open=${store.state.kept.showsFacts === true} @toggle=${toggled}>
    ${heading("Maze facts")}
    <div>
      ${answer ? list(factRowsOf(answer)) : html`<p class="quiet">Surveying…</p>`}
      ${hasFlaws(store.state) ? flaws(store) : nothing}
      ${answer?.note ? html`<p class="quiet">${answer.note}</p>` : nothing}
    </div>
  </details>`;
}

function flaws(store: PanelPage["store"]) {
  const { showsFlaws } = store.state;
  const { loop = [], cutOff = [] } = (showsFlaws && answerTo("flaws", store.state)) || {};
  return html`<p class="quiet">
    ${link(showsFlaws ? "Hide the flaws" : "Show where it is not perfect", () => store.update({ showsFlaws: !showsFlaws }))}
    ${loop.length ? html`<br />The amber line is a loop.` : nothing}
    ${cutOff.length ? html`<br />The teal squares are cut off.` : nothing}
  </p>`;
}

const list = (rows: Row[]) =>
  html`<dl>${rows.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;

const link = (text: string, run: () => void) => html`<button class="link" @click=${run}>${text}</button>`;
