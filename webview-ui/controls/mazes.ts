// For a file of several mazes: stepping between them, and their list.
import { html, nothing } from "lit";
import type { Listed, Scene } from "../../src/protocol/to-page";
import { count, headlineOf, lengthOf, STATUS_ICONS, STATUS_TITLES } from "../../src/protocol/words";
import type { MazeReport } from "../../src/solving/report";
import type { PanelPage } from "../page";
import { action, heading, icon } from "./buttons";

export function mazeStepper({ mazes, maze }: Scene, { corrections }: PanelPage) {
  if (mazes.length < 2) return nothing;
  const at = mazes.findIndex(({ id }) => id === maze);
  const stepTo = (index: number) => ({ disabled: !mazes[index], run: () => corrections.show(mazes[index].id) });
  return html`<div class="group" role="group" aria-label="Mazes">
    ${action({ label: "Previous Maze", icon: "chevron-left", ...stepTo(at - 1) })}
    <span>${count(at + 1)} of ${count(mazes.length)}</span>
    ${action({ label: "Next Maze", icon: "chevron-right", ...stepTo(at + 1) })}
  </div>`;
}

export function mazeList({ summary, mazes, maze }: Scene, { corrections }: PanelPage) {
  if (mazes.length < 2) return nothing;
  const row = ({ id, report }: Listed, i: number) => html`<li>
    <button aria-current=${id === maze} @click=${() => corrections.show(id)}>
      ${icon(report.facts?.onlyRoute === false ? "warning" : STATUS_ICONS[report.status])}
      <span>Maze ${i + 1}${report.page ? `, page ${report.page}` : ""}</span>
      <span class="quiet">${verdictOn(report)}</span>
    </button>
  </li>`;
  return html`<details open>
    ${heading("Mazes", summary.mazes && headlineOf(summary))}
    <ol class="mazes" aria-label="Mazes">${mazes.map(row)}</ol>
  </details>`;
}

function verdictOn(report: MazeReport): string {
  const { status, facts } = report;
  const uniqueness = facts?.onlyRoute ? "the only route" : facts?.onlyRoute === false && "not the only route";
  return [status !== "solved" && STATUS_TITLES[status], lengthOf(report), uniqueness].filter(Boolean).join(", ");
}
