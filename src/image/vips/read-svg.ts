import type { Picture } from "../picture";
import { corrupted, MAX_PIXELS, Refusal, tooLarge } from "../refusals";
import { pictureOf } from "../samples/picture-builder";
import { type Library, VipsError, withVips } from "./runtime";
import { samplesOf } from "./samples";
import { type Lines, linesOf } from "./thin-lines";

/** Pixels along the longer side of the first rendering: enough that thin walls leave a trace to be noticed. */
const FIRST_SIDE = 1500;
/** Enlarging stops short of this many pixels, which keeps a decorative hairline from costing many seconds. */
const MAX_ENLARGED_PIXELS = 64_000_000;
/** The share of the lines' contrast that a rendering at the drawing's own size must keep. */
const KEPT_CONTRAST = 0.99;

interface Rendering extends Lines {
  scale: number;
  picture: Picture;
}

/** Renders an SVG at its own size if that keeps every wall, and otherwise at the power of two times it that does. */
export async function readSvg(file: Uint8Array): Promise<Picture> {
  try {
    return await withVips("svg", (vips) => renderKeepingWalls(vips, file));
  } catch (error) {
    throw error instanceof VipsError ? corrupted("svg", "it is not valid XML, has no size, or cannot be drawn") : error;
  }
}

function renderKeepingWalls(vips: Library, file: Uint8Array): Picture {
  const open = (scale: number) => vips.Image.svgloadBuffer(file, { scale, access: "sequential" });
  const render = (scale: number): Rendering => {
    const picture = pictureOf(samplesOf(open(scale)));
    return { scale, picture, ...linesOf(picture) };
  };
  const { width, height } = open(1);
  // libvips reports a side that it cannot count as 1, at every scale, and would then try to draw it.
  const quadrupled = open(4);
  if (quadrupled.width < 2 * width || quadrupled.height < 2 * height) {
    throw new Refusal(
      "This SVG is too large (tens of millions of units on a side); give it a smaller width and height.",
    );
  }
  const largestScaleWithin = (pixels: number) => 2 ** Math.floor(Math.log2(pixels / (width * height)) / 2);

  // Units can mean anything, so a drawing too large to render at its own size is shrunk, not refused.
  const fits = width * height <= MAX_PIXELS;
  const maxScale = Math.max(fits ? 1 : 0, largestScaleWithin(MAX_ENLARGED_PIXELS));
  let best = render(Math.min(maxScale, Math.max(1, 2 ** Math.ceil(Math.log2(FIRST_SIDE / Math.max(width, height))))));
  while (best.hasThinLines && best.scale < maxScale) best = render(2 * best.scale);
  if (best.hasThinLines && !fits) {
    throw tooLarge({ width, height }, "a smaller rendering would lose its thinnest lines", "thicken them or crop it");
  }
  if (best.scale <= 1) return best.picture;

  const own = render(1);
  return own.contrast * best.scale >= KEPT_CONTRAST * best.contrast ? own.picture : best.picture;
}
