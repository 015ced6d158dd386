import { type Frame, writeAnimation } from "../image/write-animation";
import { replayOf } from "../solving/questions";
import type { Solution } from "../solving/solution";
import { backdropOf } from "./backdrop";
import { plotRoute } from "./layers";
import { ABANDONED_TINT, EXPLORED_TINT, mix, routeColourOf, type Style } from "./style";
import { footprintsOf, type View } from "./view";

/** Pixels along the longer side, at most: what fits a slide. A small picture is enlarged by a whole number. */
const SIDE = 1000;
const MOST_FRAMES = 50;
/** Milliseconds for the whole search, for one step of it at most, and for the route at its end. */
const [SEARCH_TIME, LONGEST_STEP, ROUTE_TIME] = [5000, 250, 3000];
/** The picture is shown in this many greys: plain, explored and abandoned. More would only store a photo's noise. */
const GREYS = 16;
const ROUTE = 3 * GREYS;

/** The search as an animated GIF that ends on the route; nothing where no search was made. */
export function replayGif(solution: Solution, style: Style): Uint8Array[] | undefined {
  const replay = replayOf(solution);
  if (!replay) return undefined;
  const { picture, outcome } = solution;
  const fit = SIDE / Math.max(picture.width, picture.height);
  const scale = fit < 1 ? fit : Math.floor(fit);
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const view: View = { left: 0, top: 0, scale, width, height };
  const count = Math.min(MOST_FRAMES, replay.frames);

  const { pixels } = backdropOf(picture, view);
  const { xs, ys } = footprintsOf(view, picture);
  const [indexes, entered, abandoned] = Array.from({ length: 3 }, () => new Uint8Array(width * height));
  for (let row = 0, at = 0; row < height; row++) {
    const spots = Math.floor(((ys[row] + 0.5) * replay.height) / picture.height) * replay.width;
    for (let column = 0; column < width; column++, at++) {
      const spot = spots + Math.floor(((xs[column] + 0.5) * replay.width) / picture.width);
      indexes[at] = ((pixels[3 * at] + 2 * pixels[3 * at + 1] + pixels[3 * at + 2]) * GREYS) >> 10;
      entered[at] = Math.ceil((replay.entered[spot] * count) / replay.frames);
      abandoned[at] = Math.ceil((replay.abandoned[spot] * count) / replay.frames);
    }
  }

  function* frames(): Generator<Frame> {
    const milliseconds = Math.min(LONGEST_STEP, SEARCH_TIME / count);
    yield { indexes, milliseconds: LONGEST_STEP };
    for (let frame = 1; frame <= count; frame++) {
      for (let at = 0; at < indexes.length; at++) {
        if (abandoned[at] === frame) indexes[at] = 2 * GREYS + (indexes[at] % GREYS);
        else if (entered[at] === frame && indexes[at] < GREYS) indexes[at] += GREYS;
      }
      yield { indexes, milliseconds };
    }
    plotRoute(solution, view, (x, y, coverage) => {
      if (coverage >= 0.5) indexes[y * width + x] = ROUTE;
    });
    yield { indexes, milliseconds: ROUTE_TIME };
  }

  const greys = Array.from({ length: GREYS }, (_, i) => mix(0x000000, 0xffffff, i / (GREYS - 1)));
  const tinted = [EXPLORED_TINT, ABANDONED_TINT].flatMap(({ colour, opacity }) =>
    greys.map((grey) => mix(grey, colour, opacity)),
  );
  return writeAnimation(view, [...greys, ...tinted, routeColourOf(outcome.status, style.routeColour)], frames());
}
