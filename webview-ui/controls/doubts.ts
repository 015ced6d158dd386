import { html } from "lit";
import type { Doubt } from "../../src/maze/edit";
import type { Point } from "../../src/maze/geometry";
import { editAt } from "../../src/protocol/corrections";
import type { Scene } from "../../src/protocol/to-page";
import type { PanelPage } from "../page";
import { ringRadiusOf } from "../viewer/marks";
import { action } from "./buttons";

/** The room that one doubt's buttons take, in screen pixels. */
const ROOM = { width: 110, height: 36 };

/** In corridors. A wall must reach both sides, and an opening must not bite into them. */
const BRUSHES = { wall: 1, floor: 2 / 3 };

/** Beside each doubt's ring, the buttons that settle it. Where they would overlap, the most telling one has the room. */
export function doubts(scene: Scene, page: PanelPage) {
  const { camera, store } = page;
  const { width, height } = camera.screen;
  const { suspect = 0, draft } = store.state;
  const clearance = ringRadiusOf(scene, camera) * camera.scale + ROOM.height / 2;
  const taken: Point[] = [];
  const inTurn = draft ? [] : [...scene.doubts.slice(suspect), ...scene.doubts.slice(0, suspect)];
  return inTurn.flatMap((doubt) => {
    const [x, y] = camera.toScreen(doubt.at);
    if (x < 0 || y < 0 || x > width || y > height) return [];
    const left = Math.min(Math.max(x, ROOM.width / 2), width - ROOM.width / 2);
    // Above a ring they must also clear a pin.
    const top = y + clearance + ROOM.height < height ? y + clearance : y - clearance - ROOM.height / 2;
    if (taken.some(([u, v]) => Math.abs(u - left) < ROOM.width && Math.abs(v - top) < ROOM.height)) return [];
    taken.push([left, top]);
    return html`<div
      class="floating group doubt"
      role="group"
      aria-label="Unclear ${doubt.about} at ${doubt.at.map(Math.round).join(", ")}"
      .style=${`left: ${left}px; top: ${top}px`}
    >${answersTo(doubt, scene, page)}</div>`;
  });
}

function answersTo({ about, at }: Doubt, { corridorWidth }: Scene, { corrections }: PanelPage) {
  if (about !== "wall") {
    const label = about === "start" ? "Confirm Start" : "Confirm Goal";
    return action({ label, run: () => corrections.make(corrections.putting(about, at)) });
  }
  const settle = (make: "wall" | "floor") => () =>
    corrections.make({ edit: editAt(at, make, BRUSHES[make] * corridorWidth) });
  return [
    action({ label: "Wall", tooltip: "There is a wall here", run: settle("wall") }),
    action({ label: "Open", tooltip: "The way is open here", run: settle("floor") }),
  ];
}
