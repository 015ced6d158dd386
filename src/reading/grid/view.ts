import { bitAt, type Picture } from "../../image/picture";

/** A way of looking at a picture in which its walls are darker than its floor. */
export interface View {
  picture: Picture;
  /** Whether a pixel's brightest channel stands for it, in which coloured pen fades, or its darkest. */
  byBrightest: boolean;
  /** Set where the walls are the lighter part. */
  negative: boolean;
  /** The light beyond the picture's edge, so that a wall right on that edge has floor on both sides. */
  outside: number;
}

/** The light, from 0 to 255, at the nearest pixel. Only what is asked for is read, so a photo's size costs nothing. */
export function lightAt(view: View, x: number, y: number): number {
  const { picture } = view;
  if (!(x > -0.5 && y > -0.5 && x < picture.width - 0.5 && y < picture.height - 0.5)) return view.outside;
  const colour = colourAt(picture, (x + 0.5) | 0, (y + 0.5) | 0);
  const red = colour >> 16;
  const green = (colour >> 8) & 0xff;
  const blue = colour & 0xff;
  const light = view.byBrightest ? Math.max(red, green, blue) : Math.min(red, green, blue);
  return view.negative ? 255 - light : light;
}

export function colourAt(picture: Picture, x: number, y: number): number {
  if (picture.kind === "bitmap") return picture.colours[bitAt(picture, x, y)];
  const { pixels, channels } = picture;
  const at = (y * picture.width + x) * channels;
  return channels === 1 ? pixels[at] * 0x010101 : (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2];
}

export function isInColour(picture: Picture): boolean {
  return picture.kind === "raster" && picture.channels === 3;
}
