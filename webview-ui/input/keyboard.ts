import type { Point } from "../../src/maze/geometry";
import type { PanelPage } from "../page";
import { ZOOM_STEP } from "../viewer/camera";
import { actAt, put } from "./pointer";

export const ARROWS: Record<string, Point | undefined> = {
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
};

/** Screen pixels that an arrow key pans, and with Shift, for aiming. */
const [STRIDE, NUDGE] = [60, 4];

export function listenToKeyboard(canvas: HTMLCanvasElement, page: PanelPage): void {
  const run = (event: KeyboardEvent, command: (() => void) | undefined) => {
    if (!command || !page.store.state.scene) return;
    event.preventDefault();
    // Or VS Code would act on the key too.
    event.stopPropagation();
    command();
  };
  canvas.addEventListener("keydown", (event) => run(event, onPicture(event, page)));
  document.addEventListener("keydown", (event) => run(event, anywhere(event, page)));
}

function onPicture(
  { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent,
  page: PanelPage,
): (() => void) | undefined {
  const { camera } = page;
  if (ctrlKey || metaKey || altKey) return undefined;
  const arrow = ARROWS[key];
  const step = shiftKey ? NUDGE : STRIDE;
  if (arrow) return () => camera.panBy([arrow[0] * step, arrow[1] * step]);
  return {
    "+": () => camera.zoomBy(ZOOM_STEP),
    "=": () => camera.zoomBy(ZOOM_STEP),
    "-": () => camera.zoomBy(1 / ZOOM_STEP),
    "0": () => camera.moveTo(),
    "1": () => camera.zoomBy(1 / camera.scale),
    enter: () => actAt(camera.centre, page),
    s: () => put("start", camera.centre, page),
    g: () => put("goal", camera.centre, page),
  }[key.toLowerCase()];
}

function anywhere({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent, page: PanelPage): (() => void) | undefined {
  const { store, corrections } = page;
  if (key === "Escape" && store.state.draft) return () => corrections.preview(undefined);
  if (key === "Escape" && store.state.tool) return () => store.update({ tool: undefined });
  if (!ctrlKey && !metaKey) return undefined;
  if (key.toLowerCase() === "z") return () => (shiftKey ? corrections.redo() : corrections.undo());
  return key === "y" ? () => corrections.redo() : undefined;
}
