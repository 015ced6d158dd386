import { html, nothing } from "lit";
import { distance, type Point } from "../../src/maze/geometry";
import { choicesOf } from "../../src/protocol/corrections";
import type { Scene } from "../../src/protocol/to-page";
import type { EndName } from "../corrections";
import { ARROWS } from "../input/keyboard";
import { pointOf } from "../input/pointer";
import type { PanelPage } from "../page";
import { needsPoints } from "../state";
import { CLICK_DISTANCE } from "../viewer/camera";

const NAMES = { start: "Start", goal: "Goal" };
/** Corridors that an arrow key moves a pin with Shift. */
const LEAP = 10;
/** In screen pixels, as in the style sheet. With less room above its point, a pin hangs below it. */
const PIN_HEIGHT = 32;

/** The start and the goal, which can be dragged, or moved with the arrow keys. */
export function pins(scene: Scene, page: PanelPage) {
  return [pin("start", scene, page), pin("goal", scene, page)];
}

function pin(end: EndName, scene: Scene, page: PanelPage) {
  const { store, camera, corrections } = page;
  const { wishes, draft } = store.state;
  const chosen = choicesOf(scene.maze, wishes);
  const given = draft?.[end] ?? chosen[end];
  // Once it is let go and solved for, a pin stands where the route really ends.
  const isSettled = !draft?.[end] && String(given) === String(scene.choices[end]);
  const at = needsPoints(store.state) ? draft?.[end] : isSettled ? scene.report[end] : (given ?? scene.report[end]);
  if (!at) return nothing;

  const drag = (press: PointerEvent) => {
    if (press.button !== 0 || needsPoints(store.state)) return;
    const element = press.currentTarget as HTMLElement;
    const pointAt = (event: PointerEvent) => pointOf(event, element.parentElement as Element, page);
    const grip = pointAt(press);
    element.setPointerCapture(press.pointerId);
    let begun = false;
    element.onpointermove = (event) => {
      const [x, y] = pointAt(event);
      const isAbandoned = begun && !store.state.draft;
      begun ||= distance([x, y], grip) * camera.scale >= CLICK_DISTANCE;
      if (!begun || isAbandoned) return;
      corrections.preview(corrections.putting(end, [at[0] + x - grip[0], at[1] + y - grip[1]]));
    };
    element.onlostpointercapture = () => {
      element.onpointermove = null;
      if (store.state.draft) corrections.make(store.state.draft);
    };
  };

  const step = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow || needsPoints(store.state)) return;
    event.preventDefault();
    const [x, y] = choicesOf(scene.maze, store.state.wishes)[end] ?? at;
    const stride = scene.corridorWidth * (event.shiftKey ? LEAP : 1);
    const moved: Point = [x + arrow[0] * stride, y + arrow[1] * stride];
    corrections.make(corrections.putting(end, moved));
    camera.reveal(moved);
  };

  const [left, top] = camera.toScreen(at);
  return html`<button
    class="pin ${end} ${top < PIN_HEIGHT ? "hanging" : ""}"
    aria-label="${NAMES[end]} at ${at.join(", ")}"
    title="${NAMES[end]}: drag it, or use the arrow keys"
    .style=${`translate: ${left}px ${top}px`}
    @pointerdown=${drag}
    @keydown=${step}
    @focus=${() => camera.reveal(at)}
  ><span>${NAMES[end][0]}</span></button>`;
}
