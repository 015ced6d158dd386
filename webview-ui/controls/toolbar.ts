import "@vscode-elements/elements/dist/vscode-option/index.js";
import "@vscode-elements/elements/dist/vscode-single-select/index.js";
import { html, nothing } from "lit";
import { LAYERS, type Layer } from "../../src/drawing/style";
import { ALGORITHM_NAMES, ALGORITHM_TITLES, type AlgorithmName } from "../../src/maze/statistics";
import type { PanelPage } from "../page";
import { layersOf, needsPoints, type Tool } from "../state";
import { action } from "./buttons";
import { mazeStepper } from "./mazes";
import { firstPlayback } from "./replay-bar";

const LAYER_BUTTONS: Record<Layer, { label: string; tooltip: string }> = {
  route: { label: "Route", tooltip: "Show the route" },
  explored: { label: "Explored", tooltip: "Show every cell that the search explored" },
  distance: { label: "Distance", tooltip: "Colour the floor by its distance from the start" },
  walls: { label: "Walls", tooltip: "Show the walls as they were read" },
};

const TOOL_BUTTONS: Record<Tool, { label: string; icon: string }> = {
  opposite: { label: "Open or Close Walls", icon: "edit" },
  wall: { label: "Paint Walls", icon: "edit" },
  floor: { label: "Erase Walls", icon: "eraser" },
};

export function toolbar(page: PanelPage) {
  const { store, host, corrections } = page;
  const { state } = store;
  const { scene, kept, wishes, tool } = state;
  const { playback, showsComparison } = kept;
  if (!scene) return nothing;
  const unsearched = needsPoints(state);
  const tools: Tool[] = scene.hasGrid ? ["opposite"] : ["wall", "floor"];
  const choose = ({ target }: { target: { value: AlgorithmName } }) => corrections.choose(target.value);

  return html`<header class="bar toolbar">
    ${mazeStepper(scene, page)}
    <div class="group" role="group" aria-label="Search">
      <vscode-single-select label="Algorithm" title="Algorithm" .value=${wishes.algorithm} @change=${choose}>
        ${ALGORITHM_NAMES.map((name) => html`<vscode-option value=${name}>${ALGORITHM_TITLES[name]}</vscode-option>`)}
      </vscode-single-select>
      ${action({
        label: "Replay the Search",
        icon: "play-circle",
        pressed: playback !== undefined,
        disabled: unsearched,
        run: () => store.keep({ playback: playback ? undefined : firstPlayback() }),
      })}
      ${action({
        label: "Compare Algorithms",
        icon: "table",
        pressed: showsComparison === true,
        disabled: unsearched,
        run: () => store.keep({ showsComparison: !showsComparison }),
      })}
    </div>
    <div class="group" role="group" aria-label="Layers">${LAYERS.map((layer) => layerButton(layer, page))}</div>
    <div class="group" role="group" aria-label="Corrections">
      ${tools.map((name) =>
        action({
          ...TOOL_BUTTONS[name],
          pressed: tool === name,
          run: () => store.update({ tool: tool === name ? undefined : name, draft: undefined }),
        }),
      )}
      ${action({
        label: "Swap Wall and Floor",
        icon: "color-mode",
        pressed: scene.choices.swapped === true,
        run: () => corrections.make({ swap: true }),
      })}
      ${action({ label: "Undo", icon: "discard", disabled: !corrections.own.corrections.length, run: () => corrections.undo() })}
      ${action({ label: "Redo", icon: "redo", disabled: !corrections.own.undone.length, run: () => corrections.redo() })}
    </div>
    <div class="group end">
      ${action({ label: "Save As…", icon: "save-as", run: () => host.post({ type: "saveAs", layers: layersOf(state) }) })}
      ${action({
        label: kept.sidebar ? "Hide Statistics" : "Show Statistics",
        icon: kept.sidebar ? "layout-sidebar-right" : "layout-sidebar-right-off",
        run: () => store.keep({ sidebar: !kept.sidebar }),
      })}
    </div>
  </header>`;
}

function layerButton(layer: Layer, { store }: PanelPage) {
  const { layers } = store.state.kept;
  const pressed = layers.includes(layer);
  const run = () => store.keep({ layers: pressed ? layers.filter((other) => other !== layer) : [...layers, layer] });
  return action({ ...LAYER_BUTTONS[layer], pressed, run });
}
