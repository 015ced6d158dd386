import type { Size } from "../image/picture";

/** A window on the picture, `width` by `height` of its own pixels. */
export interface View extends Size {
  /** Where its top left corner lies, in picture pixels from the picture's top left corner. */
  left: number;
  top: number;
  /** View pixels for each picture pixel. */
  scale: number;
}

export function wholeView({ width, height }: Size): View {
  return { left: 0, top: 0, scale: 1, width, height };
}

/** For each column and each row of the view, where the `span` picture pixels round its centre begin. */
export function footprintsOf(view: View, picture: Size, span = 1): { xs: Int32Array; ys: Int32Array } {
  const along = (origin: number, count: number, size: number) =>
    new Int32Array(count).map((_, i) => {
      const first = Math.floor(origin + (i + 0.5) / view.scale - (span - 1) / 2);
      return Math.max(0, Math.min(first, size - span));
    });
  return { xs: along(view.left, view.width, picture.width), ys: along(view.top, view.height, picture.height) };
}
