import { backdropOf } from "../drawing/backdrop";
import { markingsShown, render, tracedPicture } from "../drawing/render";
import type { Style } from "../drawing/style";
import { wholeView } from "../drawing/view";
import { encodePicture, type OutputFormat } from "../image/encode";
import type { Raster } from "../image/picture";
import type { Provenance } from "../image/provenance";
import { MAX_PIXELS, tooLarge } from "../image/refusals";
import { largestOf } from "./answers";
import type { Answer, Page } from "./document";

/** A page with all its mazes traced, as the pieces of a picture file. Of a text, it shows the largest maze's tiles. */
export function tracedPage(
  page: Page,
  answers: Answer[],
  style: Style,
  format: OutputFormat,
  provenance: Provenance,
): Promise<Uint8Array[]> {
  const { solution } = largestOf(answers, ({ puzzle }) => puzzle.box);
  if (!page.picture || page.picture === solution.picture) return tracedPicture(solution, style, format, provenance);
  return encodePicture(renderPage(page, answers, style), format, provenance);
}

export function renderPage(page: Page, answers: Answer[], style: Style): Raster {
  const { picture = answers[0].solution.picture } = page;
  if (picture.width * picture.height > MAX_PIXELS) {
    throw tooLarge(picture, `several mazes or pages are traced up to ${MAX_PIXELS / 1e6} megapixels`);
  }
  const canvas = backdropOf(picture, wholeView(picture));
  for (const { puzzle, solution } of answers) {
    const view = wholeView(solution.picture);
    const plain = backdropOf(solution.picture, view).pixels;
    const traced = render(solution, style, view, markingsShown(solution, style)).pixels;
    const [left, top] = puzzle.toPage([0, 0]);
    // Only the new ink is carried over, since the crops of a crooked photo overlap.
    for (let y = 0, from = 0; y < view.height; y++) {
      for (let i = 0, to = 3 * ((top + y) * canvas.width + left); i < 3 * view.width; i++, from++, to++) {
        if (traced[from] !== plain[from]) canvas.pixels[to] = traced[from];
      }
    }
  }
  return { ...canvas, density: picture.density };
}
