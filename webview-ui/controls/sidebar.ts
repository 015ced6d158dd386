import { html, nothing } from "lit";
import type { Scene } from "../../src/protocol/scene";
import { radiusIn } from "../input/pointer";
import type { Page } from "../page";
import { answerTo } from "../questions";
import { action, button, icon } from "./buttons";
import {
  clipboardTextOf,
  count,
  factRowsOf,
  plural,
  type Row,
  STATUS_TITLES,
  statisticsOf,
  stepsUnitOf,
  timingsOf,
} from "./words";

export function sidebar(page: Page) {
  const { scene, kept } = page.store.state;
  if (!scene || !kept.sidebar) return nothing;
  const { rows, total } = timingsOf(page.store.state);
  return html`<aside aria-label="Statistics">
    ${result(scene, page)} ${repairs(scene, page)}
    <details open>${heading("Time", total)}<div>${list(rows)}</div></details>
    ${facts(scene, page)}
  </aside>`;
}

function result({ report }: Scene, { store, host, corrections }: Page) {
  const { status, kept } = store.state;
  const output = status?.output;
  const made = kept.corrections.length;
  const copy = () => host.post({ type: "copy", text: clipboardTextOf(report, store.state) });
  return html`<section>
    <header>
      <h1>
        ${icon(report.status === "solved" ? "pass" : report.status === "no-route" ? "warning" : "info")}
        ${STATUS_TITLES[report.status]}
      </h1>
      ${action({ label: "Copy Statistics", icon: "copy", run: copy })}
    </header>
    <p class="headline">
      ${report.steps === undefined ? nothing : html`<strong>${count(report.steps)}</strong> ${stepsUnitOf(report)}`}
    </p>
    ${list(statisticsOf(report))}
    ${made ? html`<p class="quiet">With ${plural(made, "correction")}. ${link("Undo all", () => corrections.undo(made))}</p>` : nothing}
    ${output?.state === "saving" ? html`<p class="quiet">Saving…</p>` : nothing}
    ${output?.state === "saved" ? html`<p class="quiet">Saved as ${link(output.name, () => host.post({ type: "openOutput" }))}</p>` : nothing}
  </section>`;
}

function repairs(scene: Scene, { store, camera, corrections }: Page) {
  const { repairs = [] } = scene.report;
  const { repair } = store.state;
  if (!repairs.length) return nothing;
  const lookAt = (index: number) => {
    const wrapped = (index + repairs.length) % repairs.length;
    store.update({ repair: wrapped });
    camera.lookAt(repairs[wrapped], scene.corridorWidth);
  };
  const reject = (index: number) =>
    corrections.make({ edit: { points: [repairs[index]], radius: radiusIn(scene), make: "wall" } });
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

function facts({ report }: Scene, { store }: Page) {
  if (report.status === "not-a-maze") return nothing;
  const rows = factRowsOf(answerTo("facts", store.state));
  const toggled = ({ target }: { target: HTMLDetailsElement }) => store.update({ showsFacts: target.open });
  return html`<details .open=${store.state.showsFacts === true} @toggle=${toggled}>
    ${heading("Maze facts")}
    <div>${rows.length ? list(rows) : html`<p class="quiet">Surveying…</p>`}</div>
  </details>`;
}

const heading = (title: string, note = "") =>
  html`<summary>${icon("chevron-right")}${title}<span class="quiet">${note}</span></summary>`;

const list = (rows: Row[]) =>
  html`<dl>${rows.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;

const link = (text: string, run: () => void) => html`<button class="link" @click=${run}>${text}</button>`;
