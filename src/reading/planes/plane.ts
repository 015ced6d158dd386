import type { Size } from "../../image/picture";

/** One number for each pixel, row after row: a brightness, an amount of ink, a mask, a label or a distance. */
export interface Plane<Values = Uint8Array> extends Size {
  values: Values;
}
