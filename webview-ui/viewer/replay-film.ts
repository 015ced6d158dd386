import { ABANDONED_TINT, EXPLORED_TINT } from "../../src/drawing/style";
import { type Colour, channelsOf, type Size } from "../../src/image/picture";

import type { Replay } from "../../src/maze/statistics";

/** The three differ in lightness as well as hue. */
const INKS = {
  explored: inkOf(EXPLORED_TINT.colour, EXPLORED_TINT.opacity),
  abandoned: inkOf(ABANDONED_TINT.colour, ABANDONED_TINT.opacity),
  latest: inkOf(0xffa600, 1),
};
/** The share of the whole search that counts as its leading edge. */
const LATEST_SHARE = 0.004;

/** Paints the search as it stood at one moment. */
export class ReplayFilm {
  private painted?: { replay: Replay; frame?: number; image: ImageData; context: OffscreenCanvasRenderingContext2D };

  draw(context: CanvasRenderingContext2D, replay: Replay, position: number, picture: Size): void {
    const { width, height, frames } = replay;
    if (this.painted?.replay !== replay) {
      const own = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
      this.painted = { replay, image: new ImageData(width, height), context: own };
    }
    const { painted } = this;
    const frame = Math.round(position * frames);
    if (painted.frame !== frame) {
      paint(new Uint32Array(painted.image.data.buffer), replay, frame);
      painted.context.putImageData(painted.image, 0, 0);
      painted.frame = frame;
    }
    context.imageSmoothingEnabled = context.getTransform().a * picture.width < width;
    context.drawImage(painted.context.canvas, 0, 0, picture.width, picture.height);
  }
}

function paint(spots: Uint32Array, { entered, abandoned, frames }: Replay, frame: number): void {
  const recent = frame === frames ? frame : frame - Math.ceil(LATEST_SHARE * frames);
  const { explored, abandoned: givenUp, latest } = INKS;
  for (let spot = 0; spot < spots.length; spot++) {
    const left = abandoned[spot] <= frame ? abandoned[spot] : 0;
    const last = left || (entered[spot] <= frame ? entered[spot] : 0);
    spots[spot] = !last ? 0 : last > recent ? latest : left ? givenUp : explored;
  }
}

/** As the four bytes of an `ImageData` pixel, read as one number. */
function inkOf(colour: Colour, opacity: number): number {
  return new Uint32Array(Uint8Array.of(...channelsOf(colour), 255 * opacity).buffer)[0];
}
