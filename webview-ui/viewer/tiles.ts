import type { Size } from "../../src/image/picture";
import { Level, type Placement, type Tile } from "./level";

/** One being drawn while another travels. More would only queue up in front of what the user does next. */
const MOST_REQUESTS = 2;
/** While zooming, tiles are stretched by up to this factor before sharper ones are asked for. */
const MOST_STRETCH = 2;
/** How long the zoom must rest before the tiles are drawn at exactly its scale. */
const SETTLE_MS = 100;
/** How long a tile that could not be drawn, as when its file has gone, is not asked for again. */
const RETRY_MS = 2000;
/** Tiles beyond the canvas's edge that are loaded ahead of a pan, and that are kept behind one. */
const REACH = { loaded: 1, kept: 2 };

/** What the tiles show. */
export interface TileSource extends Size {
  /** Tiles with the same look are interchangeable. */
  look: string;
  /** Resolves to RGB bytes, or to nothing if this look has passed. */
  render(tile: Tile, scale: number): Promise<Uint8Array | undefined>;
}

/** Draws a picture of any size from the few tiles near the canvas, with coarser ones standing in until those come. */
export class Tiles {
  /** The whole picture. */
  private overview?: Level;
  private nextOverview?: Level;
  /** The last level that filled the canvas. */
  private standIn?: Level;
  private current?: Level;
  private requests = 0;
  private zoomed = { scale: 0, at: 0 };
  private settling?: number;

  constructor(private readonly redraw: () => void) {}

  /** Whether there is anything to draw yet. */
  get ready(): boolean {
    return this.standIn !== undefined;
  }

  clear(): void {
    for (const level of this.levels()) level.keepOnly([]);
    this.overview = this.nextOverview = this.standIn = this.current = undefined;
  }

  /** Asks for the tiles that are missing, and returns whether the canvas has all that it needs to be sharp. */
  load(subject: TileSource, placement: Placement, fitScale: number): boolean {
    const before = this.levels();
    const scale = Math.min(placement.scale, 1);
    const levelAt = (scale: number) =>
      this.levels().find((level) => level.look === subject.look && level.scale === scale) ??
      new Level(subject.look, scale, subject);

    if (this.current?.look !== subject.look || !this.mayStretch(this.current, scale)) this.current = levelAt(scale);
    if (this.nextOverview?.look !== subject.look) this.nextOverview = levelAt(Math.min(fitScale, 1));
    const { current, nextOverview } = this;
    const visible = current.tilesIn(placement);
    const filled = current.has(visible);
    if (filled) this.standIn = current;
    if (nextOverview.has(nextOverview.all())) this.overview = nextOverview;

    for (const level of before) if (!this.levels().includes(level)) level.keepOnly([]);
    if (current !== nextOverview && current !== this.overview) current.keepOnly(current.tilesIn(placement, REACH.kept));

    this.request(subject, current, visible);
    this.request(subject, nextOverview, nextOverview.all());
    if (current.scale === scale) this.request(subject, current, current.tilesIn(placement, REACH.loaded));
    return filled && current.scale === scale;
  }

  draw(context: CanvasRenderingContext2D, placement: Placement): void {
    const stack = [...new Set([this.overview, this.standIn, this.current])].filter((level) => level !== undefined);
    const lowest = stack.findLastIndex((level) => level === this.overview || level.has(level.tilesIn(placement)));
    for (const level of stack.slice(Math.max(lowest, 0))) level.draw(context, placement);
  }

  private levels(): Level[] {
    return [this.overview, this.nextOverview, this.standIn, this.current].filter((level) => level !== undefined);
  }

  private mayStretch(level: Level, scale: number): boolean {
    if (scale !== this.zoomed.scale) {
      this.zoomed = { scale, at: performance.now() };
      clearTimeout(this.settling);
      this.settling = window.setTimeout(this.redraw, SETTLE_MS + 1);
    }
    const zooming = performance.now() - this.zoomed.at < SETTLE_MS;
    return zooming && Math.max(scale / level.scale, level.scale / scale) < MOST_STRETCH;
  }

  private request(subject: TileSource, level: Level, tiles: Tile[]): void {
    for (const tile of tiles) {
      if (this.requests < MOST_REQUESTS && !level.loaded.has(tile.id)) this.fetch(subject, level, tile);
    }
  }

  private async fetch(subject: TileSource, level: Level, tile: Tile): Promise<void> {
    level.loaded.set(tile.id, undefined);
    this.requests++;
    try {
      const pixels = await subject.render(tile, level.scale);
      if (pixels) level.put(tile, await bitmapOf(pixels, tile));
      else level.loaded.delete(tile.id);
    } catch {
      // A coarser tile stands in for this one, until the user does something after the pause.
      setTimeout(() => level.loaded.delete(tile.id), RETRY_MS);
    }
    this.requests--;
    this.redraw();
  }
}

function bitmapOf(rgb: Uint8Array, { width, height }: Size): Promise<ImageBitmap> {
  const image = new ImageData(width, height);
  const rgba = new Uint32Array(image.data.buffer);
  for (let i = 0, at = 0; i < rgba.length; i++, at += 3) {
    rgba[i] = 0xff000000 | (rgb[at + 2] << 16) | (rgb[at + 1] << 8) | rgb[at];
  }
  return createImageBitmap(image);
}
