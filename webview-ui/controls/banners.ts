// What the user should know or do next, in a strip above the picture.
import { html, noChange, nothing } from "lit";
import type { Scene } from "../../src/protocol/to-page";
import { plural } from "../../src/protocol/words";
import type { PanelPage } from "../page";
import { answerTo, suspectsOf } from "../questions";
import { layersOf } from "../state";
import { action, button, icon } from "./buttons";

export function banners(page: PanelPage) {
  const { store, host, corrections } = page;
  const { scene, status, droppedCorrections } = store.state;
  if (!scene || !status) return nothing;
  const { problem, output } = status;
  const retry = button("Solve Again", () => host.post({ type: "retry" }));
  const undo = button("Undo the Last", () => corrections.undo());
  const saveAs = button("Save As…", () => host.post({ type: "saveAs", layers: layersOf(store.state) }), "primary");
  const dismiss = action({ label: "Dismiss", icon: "close", run: () => store.update({ droppedCorrections: false }) });
  return [
    problem?.kind === "uncorrected"
      ? banner("warning", `The corrections could not be applied. ${problem.message}`, undo)
      : problem && banner("warning", `Showing the last result. ${problem.message}`, retry),
    output?.state === "failed" ? banner("warning", output.message, saveAs) : nothing,
    droppedCorrections
      ? banner("info", "The file has changed, so your corrections no longer apply.", dismiss)
      : nothing,
    outcomeBanner(scene, page),
  ];
}

function outcomeBanner({ report, doubts, corridorWidth }: Scene, { store, corrections, camera }: PanelPage) {
  const { draft, tool, suspect = -1 } = store.state;
  // A strip that came and went during a drag would move the picture under the pointer.
  if (draft && report.statistics) return noChange;
  const askForEnds = (why: string) =>
    tool
      ? banner(
          "info",
          why,
          button("Place Start and Goal", () => store.update({ tool: undefined })),
        )
      : banner("info", `${why} ${draft?.start ? "Now click the goal." : "Click the start, then the goal."}`);
  const showNext = () => {
    const suspects = suspectsOf(store.state);
    const next = (suspect + 1) % suspects.length;
    store.update({ suspect: next });
    camera.lookAt(suspects[next], corridorWidth);
  };
  switch (report.status) {
    case "needs-endpoints":
      return askForEnds("The start and the goal are not clear from the picture.");
    case "not-a-maze":
      return askForEnds("This does not look like a maze. If it has just two colours, it can be searched as a map.");
    case "gave-up":
      return banner(
        "info",
        String(report.message),
        button("Use Breadth-first", () => corrections.choose("bfs")),
      );
    case "uncertain":
      if (!doubts.length) return banner("warning", `The dashed route is only a guess. ${report.message ?? ""}`);
      return banner(
        "warning",
        `The dashed route is only a guess: it hangs on ${plural(doubts.length, "ringed place")}.`,
        button(doubts.length > 1 ? "Show Next Doubt" : "Show Doubt", showNext),
      );
    case "no-route": {
      const edits = answerTo("suspects", store.state)?.falseWalls ?? [];
      const text = "Only the shaded part can be reached.";
      if (!edits.length) return banner("warning", text);
      const [ringed, show, open] =
        edits.length > 1
          ? [`The ${edits.length} likeliest false walls are ringed.`, "Show Next Wall", "Open Walls"]
          : ["The likeliest false wall is ringed.", "Show Wall", "Open Wall"];
      return banner("warning", `${text} ${ringed}`, [
        button(show, showNext),
        button(open, () => corrections.make(...edits.map((edit) => ({ edit }))), "primary"),
      ]);
    }
    default:
      return nothing;
  }
}

function banner(kind: "info" | "warning", text: string, buttons: unknown = nothing) {
  return html`<div class="bar banner"><p>${icon(kind)}${text}</p><div>${buttons}</div></div>`;
}
