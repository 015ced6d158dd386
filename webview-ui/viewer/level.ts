import type { Size } from "../../src/image/picture";

/** In device pixels: few enough tiles to ask for, each small enough not to hold up a correction. */
const TILE = 384;

/** Where the picture lies on the canvas, in device pixels. */
export interface Placement extends Size {
  left: number;
  top: number;
  scale: number;
}

export interface Tile extends Size {
  id: string;
  /** In pixels of its level. */
  left: number;
  top: number;
}

/** The picture at one scale and with one set of layers, cut into tiles of which only some are loaded. */
export class Level {
  /** A tile that was asked for and has not come has no bitmap. */
  readonly loaded = new Map<string, ImageBitmap | undefined>();
  private readonly size: Size;

  constructor(
    readonly look: string,
    readonly scale: number,
    picture: Size,
  ) {
    this.size = { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) };
  }

  all(): Tile[] {
    return this.tilesIn({ left: 0, top: 0, scale: this.scale, ...this.size });
  }

  /** The tiles on the canvas, and `reach` tiles beyond each of its edges. */
  tilesIn(placement: Placement, reach = 0): Tile[] {
    const onCanvas = (TILE * placement.scale) / this.scale;
    const span = (offset: number, side: keyof Size) => [
      Math.max(Math.floor(-offset / onCanvas) - reach, 0) * TILE,
      Math.min((Math.ceil((placement[side] - offset) / onCanvas) + reach) * TILE, this.size[side]),
    ];
    const [firstLeft, right] = span(placement.left, "width");
    const [firstTop, bottom] = span(placement.top, "height");
    const tiles: Tile[] = [];
    for (let top = firstTop; top < bottom; top += TILE) {
      for (let left = firstLeft; left < right; left += TILE) {
        const size = { width: Math.min(TILE, right - left), height: Math.min(TILE, bottom - top) };
        tiles.push({ id: `${left},${top}`, left, top, ...size });
      }
    }
    return tiles;
  }

  has(tiles: Tile[]): boolean {
    return tiles.every(({ id }) => this.loaded.get(id));
  }

  keepOnly(tiles: Tile[]): void {
    const kept = new Set(tiles.map(({ id }) => id));
    for (const [id, bitmap] of this.loaded) {
      if (kept.has(id)) continue;
      bitmap?.close();
      this.loaded.delete(id);
    }
  }

  draw(context: CanvasRenderingContext2D, placement: Placement): void {
    const stretch = placement.scale / this.scale;
    // The picture's own pixels stay square when enlarged; anything else is blended.
    context.imageSmoothingEnabled = this.scale < 1 || stretch < 2;
    for (const { id, left, top, width, height } of this.tilesIn(placement)) {
      const bitmap = this.loaded.get(id);
      if (!bitmap) continue;
      // Neighbours round their shared edge alike, so no seam shows.
      const [x, right] = [left, left + width].map((edge) => Math.round(placement.left + edge * stretch));
      const [y, bottom] = [top, top + height].map((edge) => Math.round(placement.top + edge * stretch));
      context.drawImage(bitmap, x, y, right - x, bottom - y);
    }
  }
}
