import { SCREEN_DENSITY } from "../density";
import { contrastOf, type Picture, undrawnAdvice } from "../picture";
import { corrupted, MAX_PIXELS, Refusal, tooLarge } from "../refusals";
import { pictureOf } from "../samples/picture-builder";
import { type Library, OutOfTime, VipsError, withVips } from "./runtime";
import { samplesOf } from "./samples";
import { type PreparedSvg, prepareSvg } from "./svg-features";
import { type Linework, linesOf } from "./thin-lines";

/** Pixels along the longer side of the first rendering: enough that thin walls leave a trace to be noticed. */
const FIRST_SIDE = 1500;
/** Enlarging stops short of this many pixels, which keeps a decorative hairline from costing many seconds. */
const MAX_ENLARGED_PIXELS = 64_000_000;
/** The same two limits for embedded pictures, masks and patterns, which are drawn afresh for every four megapixels. */
const [MAX_COSTLY_PIXELS, MAX_ENLARGED_COSTLY_PIXELS] = [16_000_000, 8_000_000];
/** Shadows and blurs take minutes at these sizes, and only hide the walls. */
const NO_FILTERS = "* { filter: none !important }";
/** A few lines of markup can ask for hours of drawing. */
const MOST_SECONDS = 20;
const [CSS_DPI] = SCREEN_DENSITY;
/** The share of the lines' contrast that a rendering at the drawing's own size must keep. */
const KEPT_CONTRAST = 0.99;

interface Rendering extends Linework {
  scale: number;
  picture: Picture;
}

/** Renders an SVG at its own size if that keeps every wall, and otherwise at the power of two times it that does. */
export async function readSvg(file: Uint8Array): Promise<Picture> {
  const svg = prepareSvg(file);
  try {
    const { picture, scale, contrast } = await withVips(
      "svg",
      (vips) => renderKeepingWalls(vips, svg),
      1000 * MOST_SECONDS,
    );
    if (contrast === 0 && svg.undrawn.length) throw new Refusal(undrawnAdvice(svg.undrawn));
    return { ...picture, density: [CSS_DPI * scale, CSS_DPI * scale], undrawn: svg.undrawn };
  } catch (error) {
    if (error instanceof OutOfTime)
      throw new Refusal(`This SVG takes over ${MOST_SECONDS} seconds to draw; export it as PNG.`);
    throw error instanceof VipsError ? corrupted("svg", "it is not valid XML, has no size, or cannot be drawn") : error;
  }
}

function renderKeepingWalls(vips: Library, { markup, isCostly, isSmooth }: PreparedSvg): Rendering {
  const file = Buffer.from(markup);
  // libvips enlarges by dpi / 72 as well as taking inches and millimetres at that dpi.
  const open = (scale: number) =>
    vips.Image.svgloadBuffer(file, {
      dpi: CSS_DPI,
      scale: (scale * 72) / CSS_DPI,
      stylesheet: NO_FILTERS,
      access: "sequential",
    });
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
  const fits = width * height <= (isCostly ? MAX_COSTLY_PIXELS : MAX_PIXELS);
  const maxScale = Math.max(
    fits ? 1 : 0,
    largestScaleWithin(isCostly ? MAX_ENLARGED_COSTLY_PIXELS : MAX_ENLARGED_PIXELS),
  );
  const firstScale = Math.min(maxScale, Math.max(1, 2 ** Math.ceil(Math.log2(FIRST_SIDE / Math.max(width, height)))));
  let own = firstScale > 1 ? render(1) : undefined;
  // Smoothing leaves grey wherever an edge falls within a pixel, so pure black and white has no more to show.
  if (isSmooth && own?.contrast && own.picture.kind === "bitmap" && contrastOf(...own.picture.colours) === 255)
    return own;
  let best = render(firstScale);
  while (best.hasThinLines && best.scale < maxScale) best = render(2 * best.scale);
  if (best.hasThinLines && !fits) {
    throw tooLarge({ width, height }, "a smaller rendering would lose its thinnest lines", "thicken them or crop it");
  }
  if (best.scale <= 1) return best;

  own ??= render(1);
  return own.contrast * best.scale >= KEPT_CONTRAST * best.contrast ? own : best;
}
