// The panel's page. It holds no maze: it shows what the worker draws, and passes on what the user wants.
import { html, render } from "lit";
import type { Scene } from "../src/protocol/to-page";
import { banners } from "./controls/banners";
import { comparison } from "./controls/comparison";
import { advance, replayBar } from "./controls/replay-bar";
import { sidebar } from "./controls/sidebar";
import { stage } from "./controls/stage";
import { toolbar } from "./controls/toolbar";
import { announcementOf } from "./controls/words";
import { Corrections } from "./corrections";
import { Host } from "./host";
import { listenToKeyboard } from "./input/keyboard";
import { listenToPointer, pansPicture } from "./input/pointer";
import type { PanelPage } from "./page";
import { Questions } from "./questions";
import { keptFrom, Store } from "./state";
import { Camera } from "./viewer/camera";
import { Viewer } from "./viewer/viewer";

const host = new Host();
const canvas = document.createElement("canvas");
const store = new Store(keptFrom(host.load()), ({ kept }, before) => {
  if (kept !== before.kept) host.keep(kept);
  requestFrame();
});
const camera = new Camera(
  canvas,
  (event) => pansPicture(event, store.state),
  (viewpoint) => store.state.scene && store.keep({ viewpoint }),
);
const page: PanelPage = { store, host, camera, corrections: new Corrections(store, host) };
const viewer = new Viewer(canvas, page, requestFrame);
const questions = new Questions(store, host);
let isFrameDue = false;

function requestFrame(): void {
  if (isFrameDue) return;
  isFrameDue = true;
  requestAnimationFrame((now) => {
    isFrameDue = false;
    advance(store, now);
    render(
      html`<div class="screen">
          ${toolbar(page)}
          <main>${banners(page)}${stage(page, canvas)}${replayBar(page)}</main>
          ${comparison(page)}
        </div>
        ${sidebar(page)}
        <div class="announcement" role="status">${announcementOf(store.state)}</div>`,
      document.body,
    );
    camera.measure();
    viewer.draw();
    questions.askWhatIsMissing();
  });
}

function show(scene: Scene): void {
  const { scene: before, kept, tool } = store.state;
  const { algorithm, ...corrected } = scene.choices;
  const key = JSON.stringify([scene.content, scene.maze, corrected]);
  // The viewpoint outlasts a new maze of the same size. One that came while the page was away is of unknown size.
  const keepsViewpoint = before
    ? before.maze === scene.maze && before.width === scene.width && before.height === scene.height
    : kept.content !== undefined && scene.content.startsWith(kept.content);
  store.keep({ content: scene.content, algorithm, maze: scene.maze });
  store.update({
    scene,
    keys: { maze: key, search: key + algorithm },
    repair: undefined,
    suspect: undefined,
    tool: scene.hasGrid === before?.hasGrid ? tool : undefined,
  });
  camera.show(scene, keepsViewpoint ? kept.viewpoint : undefined);
  if (before && before.maze !== scene.maze) camera.moveTo();
}

listenToPointer(canvas, page);
listenToKeyboard(canvas, page);
document.addEventListener("paste", async ({ clipboardData }) => {
  const file = clipboardData?.files[0];
  if (file) host.post({ type: "paste", bytes: new Uint8Array(await file.arrayBuffer()) });
});
host.listen((news) => {
  if (news.type === "empty") return store.update({ isEmpty: true });
  if (news.type === "scene") return show(news.scene);
  if (news.type === "wishes") return page.corrections.follow(news.wishes);
  store.update({ status: news.status });
  if (store.state.kept.source !== news.status.source) store.keep({ source: news.status.source });
});
