import type { Layer } from "../../src/drawing/style";
import type { Scene } from "../../src/protocol/to-page";
import type { PanelPage } from "../page";
import { answerTo } from "../questions";
import { layersOf, playbackOf, type State } from "../state";
import { drawMarks } from "./marks";
import { ReplayFilm } from "./replay-film";
import { type TileSource, Tiles } from "./tiles";

/** Draws the picture and all that lies on it, on a canvas the size of the screen. */
export class Viewer {
  private readonly context: CanvasRenderingContext2D;
  private readonly tiles: Tiles;
  private readonly film = new ReplayFilm();
  /** The last scene to be on the canvas at all, and the last to have all its tiles. */
  private shown?: Scene;
  private drawn?: Scene;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly page: PanelPage,
    redraw: () => void,
  ) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.tiles = new Tiles(redraw);
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: "Maze" });
  }

  draw(): void {
    const { canvas, context, tiles } = this;
    const { camera, store, host } = this.page;
    const { state } = store;
    const { scene } = state;
    if (!scene || !camera.screen.width || !camera.screen.height) return;
    // A new route must never be seen on an old picture.
    if (scene.content !== this.shown?.content || scene.maze !== this.shown.maze) tiles.clear();
    if (scene !== this.shown) performance.mark("shown");
    this.shown = scene;

    const ratio = devicePixelRatio;
    const { x, y, k } = camera.transform;
    const size = { width: Math.round(camera.screen.width * ratio), height: Math.round(camera.screen.height * ratio) };
    const placement = { ...size, left: Math.round(x * ratio), top: Math.round(y * ratio), scale: k * ratio };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const isSharp = tiles.load(this.subjectOf(scene), placement, camera.fitScale * ratio);
    canvas.ariaBusy = String(!isSharp);
    if (isSharp && scene !== this.drawn) {
      this.drawn = scene;
      host.post({ type: "drawn" });
      performance.mark("drawn");
    }

    context.reset();
    if (!tiles.ready) return;
    tiles.draw(context, placement);
    context.setTransform(placement.scale, 0, 0, placement.scale, placement.left, placement.top);
    const replay = answerTo("replay", state);
    const playback = playbackOf(state);
    if (replay && playback) this.film.draw(context, replay, playback.position, scene);
    context.translate(0.5, 0.5);
    drawMarks(context, scene, state, camera);
  }

  private subjectOf(scene: Scene): TileSource {
    const { host, store } = this.page;
    // The bare picture's tiles outlast every correction, which is what makes one quick to show.
    const layers = layersOf(store.state).filter((layer) => layer !== "route" || !scene.lines);
    const look = lookOf(layers, store.state);
    return {
      width: scene.width,
      height: scene.height,
      look,
      async render({ left, top, width, height }, scale) {
        const view = { left: left / scale, top: top / scale, scale, width, height };
        const pixels = await host.ask({ about: "window", layers, view });
        // The worker draws its latest solution, which may have changed since this was asked.
        return lookOf(layers, store.state) === look ? pixels : undefined;
      },
    };
  }
}

/** Names all that the pixels of these layers depend on. */
function lookOf(layers: Layer[], { scene, keys, status }: State): string {
  if (layers.some((layer) => layer !== "walls")) return `${layers} ${keys.search} ${status?.routeColour}`;
  return JSON.stringify([scene?.content, scene?.maze, layers.length && [scene?.choices.swapped, scene?.choices.edits]]);
}
