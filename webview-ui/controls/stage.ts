// The canvas, and all that floats over it.
import "@vscode-elements/elements/dist/vscode-progress-bar/index.js";
import { html, nothing } from "lit";
import type { Status } from "../../src/protocol/to-page";
import type { PanelPage } from "../page";
import { needsPoints, type Tool } from "../state";
import { ZOOM_STEP } from "../viewer/camera";
import { action, button, icon } from "./buttons";
import { doubts } from "./doubts";
import { pins } from "./pins";
import { PERCENT } from "./words";

const TOOL_HINTS: Record<Tool, string> = {
  opposite: "Click a wall to open it, or a gap to close it.",
  wall: "Drag to paint a wall.",
  floor: "Drag over a wall to erase it.",
};

export function stage(page: PanelPage, canvas: HTMLCanvasElement) {
  const { state } = page.store;
  const { scene, status, tool } = state;
  canvas.hidden = !scene;
  // The wheel zooms over a pin too.
  const passOn = (event: WheelEvent) => {
    if (event.target === canvas) return;
    event.preventDefault();
    canvas.dispatchEvent(new WheelEvent("wheel", event));
  };
  return html`<div class="stage ${tool || needsPoints(state) ? "aiming" : ""}" @wheel=${passOn}>
    ${canvas}
    <div class="crosshair"></div>
    <p class="floating hint keys">Arrows pan. + and − zoom. S and G put the start and goal at the crosshair.</p>
    ${tool ? html`<p class="floating hint">${TOOL_HINTS[tool]} Esc to finish.</p>` : nothing}
    ${scene ? html`${doubts(scene, page)}${pins(scene, page)}${zoomButtons(page)}` : status && emptyStage(status, page)}
    ${state.isEmpty ? pastePrompt() : nothing}
    ${status?.working ? progress(status.working, page) : nothing}
  </div>`;
}

function zoomButtons({ camera }: PanelPage) {
  return html`<div class="floating group zoom" role="group" aria-label="Zoom">
    ${action({ label: "Zoom Out", icon: "remove", run: () => camera.zoomBy(1 / ZOOM_STEP) })}
    ${action({ label: "Actual Size", text: PERCENT.format(camera.scale), run: () => camera.zoomBy(1 / camera.scale) })}
    ${action({ label: "Zoom In", icon: "add", run: () => camera.zoomBy(ZOOM_STEP) })}
    ${action({ label: "Fit the Whole Picture", icon: "screen-full", run: () => camera.moveTo() })}
  </div>`;
}

function progress(working: string, { store, host }: PanelPage) {
  const cancel = button("Cancel", () => host.post({ type: "cancel" }));
  return html`<vscode-progress-bar class="delayed" indeterminate aria-label=${working}></vscode-progress-bar>
    ${
      store.state.scene
        ? html`<div class="floating group working delayed">${working}… ${cancel}</div>`
        : html`<div class="empty"><p>${working}…</p>${cancel}</div>`
    }`;
}

function pastePrompt() {
  return html`<div class="empty">
    ${icon("clippy")}
    <h1>Paste a maze</h1>
    <p>Copy a picture or take a screenshot, then press ${/Mac/.test(navigator.userAgent) ? "Cmd" : "Ctrl"}+V here.</p>
  </div>`;
}

function emptyStage({ name, problem, working }: Status, { host }: PanelPage) {
  if (!problem || working) return nothing;
  const failed = problem.kind === "failed";
  return html`<div class="empty">
    ${icon(failed ? "error" : "info")}
    <h1>${failed ? `Could not solve ${name}` : name}</h1>
    <p>${problem.message}</p>
    ${button("Solve Again", () => host.post({ type: "retry" }), "primary")}
  </div>`;
}
