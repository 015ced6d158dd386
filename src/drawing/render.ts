import { type Colour, channelsOf, type Raster } from "../image/picture";
import type { Solution } from "../solution";
import { backdropOf } from "./backdrop";
import { layersShown, type Marking, plotMarking, plotRoute, washesOf } from "./layers";
import type { Plot } from "./pen";
import { routeColourOf, type Style } from "./style";
import { footprintsOf, type View } from "./view";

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
