import { encodePicture, type OutputFormat } from "../image/encode";
import { type Colour, channelsOf, type Raster } from "../image/picture";
import type { Provenance } from "../image/provenance";
import { MAX_PIXELS } from "../image/refusals";
import type { Solution } from "../solving/solution";
import { backdropOf } from "./backdrop";
import { layersShown, type Marking, markingsOf, plotMarking, plotRoute, washesOf } from "./layers";
import { paletteRows } from "./palette";
import type { Plot } from "./pen";
import { routeColourOf, type Style } from "./style";
import { footprintsOf, type View, wholeView } from "./view";

/** The picture and its layers through a view, in RGB. The panel's tiles have no markings, which it draws itself. */
export function render(solution: Solution, style: Style, view: View, markings: Marking[] = []): Raster {
  const { picture } = solution;
  const canvas = backdropOf(picture, view);
  const layers = layersShown(solution, style);
  const { xs, ys } = footprintsOf(view, picture);
  const inks = new Map<Colour, Plot>();
  const inkOf = (colour: Colour) => inks.get(colour) ?? (inks.set(colour, inkOn(canvas, colour)).get(colour) as Plot);
  for (const { colour, opacity, covers, shadeAt } of washesOf(solution, layers, view)) {
    const plot = inkOn(canvas, colour);
    for (let row = 0; row < ys.length; row++) {
      for (let column = 0; column < xs.length; column++) {
        if (covers(xs[column], ys[row])) (shadeAt ? inkOf(shadeAt(xs[column], ys[row])) : plot)(column, row, opacity);
      }
    }
  }
  for (const marking of markings) plotMarking(marking, solution, view, inkOn(canvas, marking.colour));
  if (layers.has("route")) {
    plotRoute(solution, view, inkOn(canvas, routeColourOf(solution.outcome.status, style.routeColour)));
  }
  return canvas;
}

function inkOn({ pixels, width }: Raster, colour: Colour): Plot {
  const [red, green, blue] = channelsOf(colour);
  return (x, y, coverage) => {
    const at = 3 * (y * width + x);
    pixels[at] += (red - pixels[at]) * coverage + 0.5;
    pixels[at + 1] += (green - pixels[at + 1]) * coverage + 0.5;
    pixels[at + 2] += (blue - pixels[at + 2]) * coverage + 0.5;
  };
}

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
