import { encodePicture, type OutputFormat } from "../image/encode";
import type { Raster } from "../image/picture";
import type { Provenance } from "../image/provenance";
import { MAX_PIXELS } from "../image/refusals";
import type { Solution } from "../solution";
import { type Marking, markingsOf } from "./layers";
import { paletteRows } from "./palette";
import { render } from "./render";
import type { Style } from "./style";
import { wholeView } from "./view";

/** The whole picture with its layers, as the pieces of a file whose metadata names its source. */
export function tracedPicture(
  solution: Solution,
  style: Style,
  format: OutputFormat,
  provenance: Provenance,
): Promise<Uint8Array[]> {
  const { picture } = solution;
  const markings = markingsShown(solution, style);
  const packed =
    picture.kind === "bitmap" && format === "png" ? paletteRows(solution, picture, style, markings) : undefined;
  if (!packed && picture.width * picture.height > MAX_PIXELS) {
    throw new Error(
      "A picture of over 300 megapixels is too large for full colour; save it as PNG, with at most one layer besides the route.",
    );
  }
  const traced = packed ?? render(solution, style, wholeView(picture), markings);
  return encodePicture({ ...traced, density: picture.density }, format, provenance);
}

/** The same, with `scale` pixels each way for every one of the picture's. */
export function enlargedPicture(solution: Solution, style: Style, scale: number): Raster {
  const { width, height } = solution.picture;
  const view = { left: 0, top: 0, scale, width: scale * width, height: scale * height };
  return render(solution, style, view, markingsShown(solution, style));
}

export function markingsShown(solution: Solution, { layers }: Style): Marking[] {
  return layers.includes("route") ? markingsOf(solution) : [];
}
