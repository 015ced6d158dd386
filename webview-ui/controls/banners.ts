// What the user should know or do next, in a strip above the picture.
import { html, noChange, nothing } from "lit";
import type { Scene } from "../../src/protocol/scene";
import type { Page } from "../page";
import { answerTo } from "../questions";
import { layersOf } from "../state";
import { middleOf } from "../viewer/marks";
import { action, button, icon } from "./buttons";

export function banners(page: Page) {
  const { store, host } = page;
  const { scene, status, droppedCorrections } = store.state;
  if (!scene || !status) return nothing;
  const { problem, output } = status;
  const retry = button("Solve Again", () => host.post({ type: "retry" }));
  const saveAs = button("Save As…", () => host.post({ type: "saveAs", layers: layersOf(store.state) }), "primary");
  const dismiss = action({ label: "Dismiss", icon: "close", run: () => store.update({ droppedCorrections: false }) });
  return [
    problem ? banner("warning", `Showing the last result. ${problem.message}`, retry) : nothing,
    output?.state === "failed" ? banner("warning", output.message, saveAs) : nothing,
    droppedCorrections ? banner("info", "The file has changed, so your corrections were dropped.", dismiss) : nothing,
    outcomeBanner(scene, page),
  ];
}

function outcomeBanner({ report, corridorWidth }: Scene, { store, corrections, camera }: Page) {
  const { draft } = store.state;
  // A strip that came and went during a drag would move the picture under the pointer.
  if (draft?.start && draft.goal) return noChange;
  const prompt = draft?.start ? "Now click the goal." : "Click the start, then the goal.";
  switch (report.status) {
    case "needs-endpoints":
      return banner("info", `The start and the goal are not clear from the picture. ${prompt}`);
    case "not-a-maze":
      return banner("info", `This does not look like a maze, but you can solve it anyway. ${prompt}`);
    case "gave-up":
      return banner(
        "info",
        String(report.message),
        button("Use Breadth-first", () => corrections.choose("bfs")),
      );
    case "no-route": {
      const edit = answerTo("falseWall", store.state)?.[0];
      const text = "Only the shaded part can be reached.";
      if (!edit) return banner("warning", text);
      return banner("warning", `${text} The likeliest false wall is ringed.`, [
        button("Show Wall", () => camera.lookAt(middleOf(edit), corridorWidth)),
        button("Open Wall", () => corrections.make({ edit }), "primary"),
      ]);
    }
    default:
      return nothing;
  }
}

function banner(kind: "info" | "warning", text: string, buttons: unknown = nothing) {
  return html`<div class="bar banner"><p>${icon(kind)}${text}</p><div>${buttons}</div></div>`;
}
