import { distance, type Point } from "../../src/maze/geometry";
import type { Scene } from "../../src/protocol/scene";
import type { Page } from "../page";
import { needsPoints, type State } from "../state";

const [LEFT_BUTTON, MIDDLE_BUTTON] = [0, 1];

/** A brush takes the left button, which leaves the middle one for panning. */
export function pansPicture({ button = LEFT_BUTTON }: MouseEvent, state: State): boolean {
  return button === MIDDLE_BUTTON || (button === LEFT_BUTTON && !isBrushing(state));
}

export function listenToPointer(canvas: HTMLCanvasElement, page: Page): void {
  const { store, corrections } = page;
  canvas.addEventListener("click", (event) => {
    if (!isBrushing(store.state)) actAt(pointOf(event, canvas, page), page);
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
export function actAt(point: Point, { store, corrections }: Page): void {
  const { scene, tool, draft } = store.state;
  if (!scene || distance(point, inside(point, scene)) > Math.max(1, scene.corridorWidth)) return;
  if (tool) corrections.make({ edit: { points: [inside(point, scene)], radius: radiusIn(scene), make: tool } });
  else if (!needsPoints(store.state)) return;
  else if (draft?.start) corrections.make({ start: draft.start, goal: pixelAt(point, scene) });
  else store.update({ draft: { start: pixelAt(point, scene) } });
}

export function pointOf({ clientX, clientY }: MouseEvent, frame: Element, { camera }: Page): Point {
  const { left, top } = frame.getBoundingClientRect();
  return camera.toPicture([clientX - left, clientY - top]);
}

/** The picture's nearest pixel. */
export function pixelAt(point: Point, scene: Scene): Point {
  return inside(point, scene).map(Math.round) as Point;
}

export function radiusIn({ corridorWidth }: Scene): number {
  return corridorWidth / 2;
}

function isBrushing({ tool }: State): boolean {
  return tool === "wall" || tool === "floor";
}

/** Extends the stroke, with points close enough together to leave no gap. */
function paintTo(target: Point, { store }: Page): void {
  const { scene, tool, draft } = store.state;
  if (!scene || !tool) return;
  const radius = radiusIn(scene);
  const points = [...(draft?.edit?.points ?? [inside(target, scene)])];
  const [from, to] = [points[points.length - 1], inside(target, scene)];
  const length = distance(from, to);
  for (let along = radius; along <= length; along += radius) {
    const share = along / length;
    points.push(inside([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])], scene));
  }
  store.update({ draft: { edit: { points, radius, make: tool } } });
}

/** Tenths of a pixel are exact enough, and keep the stored corrections short. */
function inside([x, y]: Point, { width, height }: Scene): Point {
  const within = (value: number, side: number) => Math.round(10 * Math.min(Math.max(value, 0), side - 1)) / 10;
  return [within(x, width), within(y, height)];
}
