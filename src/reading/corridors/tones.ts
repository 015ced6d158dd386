import type { Raster } from "../../image/picture";
import type { Plane } from "../planes/plane";

/** Whether the walls are darker or lighter than the floor. */
export type Tone = "dark" | "light";

/** One brightness for each pixel, in which walls of that tone are dark. */
export function brightnessOf({ width, height, channels, pixels }: Raster, tone: Tone): Plane {
  const flip = tone === "light" ? 255 : 0;
  const values = new Uint8Array(width * height);
  if (channels === 1) for (let at = 0; at < values.length; at++) values[at] = pixels[at] ^ flip;
  else {
    for (let at = 0, from = 0; at < values.length; at++, from += 3) {
      const r = pixels[from] ^ flip;
      const g = pixels[from + 1] ^ flip;
      const b = pixels[from + 2] ^ flip;
      // The darkest channel shows a yellow wall; the mean stays sharp where JPEG has smeared the colour.
      values[at] = (r + 2 * g + b + 4 * Math.min(r, g, b)) >> 3;
    }
  }
  return { width, height, values };
}
