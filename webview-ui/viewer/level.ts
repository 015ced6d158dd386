import type { Size } from "../../src/image/picture";

/** In device pixels: few enough tiles to ask for, each small enough not to hold up a correction. */
const TILE = 384;
/** A level no larger than this each way is one tile, because a giant route is walked once for every tile. */
const WHOLE = 1024;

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
  private readonly side: number;

  constructor(
    readonly look: string,
    readonly scale: number,
    picture: Size,
  ) {
    this.size = { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) };
    this.side = Math.max(this.size.width, this.size.height) <= WHOLE ? WHOLE : TILE;
  }

  all(): Tile[] {
    return this.tilesIn({ left: 0, top: 0, scale: this.scale, ...this.size });
  }

  /** The tiles on the canvas, and `reach` tiles beyond each of its edges. */
  tilesIn(placement: Placement, reach = 0): Tile[] {
    const { side } = this;
    const onCanvas = (side * placement.scale) / this.scale;
    const span = (offset: number, along: keyof Size) => [
      Math.max(Math.floor(-offset / onCanvas) - reach, 0) * side,
      Math.min((Math.ceil((placement[along] - offset) / onCanvas) + reach) * side, this.size[along]),
    ];
    const [firstLeft, right] = span(placement.left, "width");
    const [firstTop, bottom] = span(placement.top, "height");
    const tiles: Tile[] = [];
    for (let top = firstTop; top < bottom; top += side) {
      for (let left = firstLeft; left < right; left += side) {
        const size = { width: Math.min(side, right - left), height: Math.min(side, bottom - top) };
        tiles.push({ id: `${left},${top}`, left, top, ...size });
      }
    }
    return tiles;
  }

  has(tiles: Tile[]): boolean {
    return tiles.every(({ id }) => this.loaded.get(id));
  }

  /** A tile that was let go while it was on its way is not kept. */
  put({ id }: Tile, bitmap: ImageBitmap): void {
    if (this.loaded.has(id)) this.loaded.set(id, bitmap);
    else bitmap.close();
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
