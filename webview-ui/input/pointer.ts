import { distance, type Point } from "../../src/maze/geometry";
import { editAt } from "../../src/protocol/corrections";
import type { EndName } from "../corrections";
import type { PanelPage } from "../page";
import { needsPoints, type State } from "../state";
import { CLICK_DISTANCE } from "../viewer/camera";
import { inside, pixelAt } from "./points";

const [LEFT_BUTTON, MIDDLE_BUTTON] = [0, 1];

/** A brush takes the left button, which leaves the middle one for panning. */
export function pansPicture({ button = LEFT_BUTTON }: MouseEvent, state: State): boolean {
  return button === MIDDLE_BUTTON || (button === LEFT_BUTTON && !isBrushing(state));
}

export function listenToPointer(canvas: HTMLCanvasElement, page: PanelPage): void {
  const { store, corrections } = page;
  canvas.addEventListener("click", (event) => {
    // A double click counts once.
    if (event.detail <= 1 && !isBrushing(store.state)) actAt(pointOf(event, canvas, page), page);
  });
  canvas.addEventListener("pointerdown", (event) => {
    // Panning swallows the press that would give it the focus.
    canvas.focus({ focusVisible: false } as FocusOptions);
    if (event.button !== LEFT_BUTTON || !isBrushing(store.state)) return;
    canvas.setPointerCapture(event.pointerId);
    paintTo(pointOf(event, canvas, page), page);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (store.state.draft?.edit) paintTo(pointOf(event, canvas, page), page);
  });
  canvas.addEventListener("lostpointercapture", () => {
    if (store.state.draft?.edit) corrections.make(store.state.draft);
  });
}

/** What a click on the picture does, or Enter at the crosshair. */
export function actAt(point: Point, page: PanelPage): void {
  const { state } = page.store;
  const { scene, tool, draft } = state;
  if (!scene || distance(point, inside(point, scene)) > Math.max(1, scene.corridorWidth)) return;
  if (tool) page.corrections.make({ edit: editAt(inside(point, scene), tool, scene.corridorWidth) });
  else if (needsPoints(state)) put(draft?.start ? "goal" : "start", point, page);
}

/** Where there are no ends yet, the first waits for the second, which must be somewhere else. */
export function put(end: EndName, point: Point, { store, corrections, camera }: PanelPage): void {
  const { scene, draft } = store.state;
  if (!scene) return;
  const ends = { ...draft, [end]: pixelAt(point, scene) };
  if (!needsPoints(store.state)) corrections.make(corrections.putting(end, point));
  else if (!ends.start || !ends.goal) store.update({ draft: ends });
  else if (distance(ends.start, ends.goal) * camera.scale >= CLICK_DISTANCE) corrections.make(ends);
}

export function pointOf({ clientX, clientY }: MouseEvent, frame: Element, { camera }: PanelPage): Point {
  const { left, top } = frame.getBoundingClientRect();
  return camera.toPicture([clientX - left, clientY - top]);
}

function isBrushing({ tool }: State): boolean {
  return tool === "wall" || tool === "floor";
}

/** Extends the stroke, with points close enough together to leave no gap. */
function paintTo(target: Point, { store }: PanelPage): void {
  const { scene, tool, draft } = store.state;
  if (!scene || !tool) return;
  const edit = draft?.edit ?? editAt(inside(target, scene), tool, scene.corridorWidth);
  const [{ radius }, points] = [edit, [...edit.points]];
  const [from, to] = [points[points.length - 1], inside(target, scene)];
  const length = distance(from, to);
  for (let along = radius; along <= length; along += radius) {
    const share = along / length;
    points.push(inside([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])], scene));
  }
  store.update({ draft: { edit: { ...edit, points } } });
}
