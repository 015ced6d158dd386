/** A colour as 0xRRGGBB. */
export type Colour = number;

export interface Size {
  width: number;
  height: number;
}

/** Pixels to the inch. */
export type Density = [across: number, down: number];

/** What a file says of its picture besides the pixels. */
interface Sheet extends Size {
  density?: Density;
  /** The names of a drawing's features that are missing from these pixels. */
  undrawn?: string[];
}

/** A picture of at most two colours, eight pixels to a byte with the leftmost in the top bit. */
export interface Bitmap extends Sheet {
  kind: "bitmap";
  /** Row `y` starts at `y * stride`. Whatever follows its last pixel means nothing. */
  bits: Uint8Array;
  stride: number;
  /** The colours of a 0 bit and a 1 bit. */
  colours: [Colour, Colour];
  /** Each pixel is known to be a tile of a maze, and a 0 bit a wall, as when the bitmap was made from text. */
  isTiles?: boolean;
}

/** Grey or RGB bytes, row after row with no padding. */
export interface Raster extends Sheet {
  kind: "raster";
  channels: 1 | 3;
  pixels: Uint8Array;
}

/** A file's pixels as displayed: oriented, opaque, and packed into a bitmap whenever two colours are enough. */
export type Picture = Bitmap | Raster;

/** A picture of up to four colours whose rows are made on demand, so that a giant one is never whole in memory. */
export interface PaletteRows extends Sheet {
  kind: "palette";
  palette: Colour[];
  /** Writes row `y` from `into[at]` on: `ceil(width / 4)` bytes of two-bit palette indexes, leftmost on top. */
  writeRow(y: number, into: Uint8Array, at: number): void;
}

export function undrawnAdvice(features: string[]): string {
  return `This SVG uses what Maze Solver cannot draw (${features.join("; ")}); export it as PNG.`;
}

export function bitAt({ bits, stride }: Bitmap, x: number, y: number): number {
  return (bits[y * stride + (x >> 3)] >> (7 - (x & 7))) & 1;
}

/** How many of a 32-bit word's bits are set. */
export function countOnes(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The colour of an opaque pixel, counted row after row. */
export function colourAt({ pixels, channels }: { pixels: Uint8Array; channels: number }, pixel: number): Colour {
  if (channels === 1) return pixels[pixel] * 0x010101;
  return (pixels[3 * pixel] << 16) | (pixels[3 * pixel + 1] << 8) | pixels[3 * pixel + 2];
}

/** A colour's brightest channel, or else its darkest. */
export function lightOf(colour: Colour, byBrightest = true): number {
  const red = colour >> 16;
  const green = (colour >> 8) & 0xff;
  const blue = colour & 0xff;
  return byBrightest ? Math.max(red, green, blue) : Math.min(red, green, blue);
}

export function channelsOf(colour: Colour): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

/** Which of a bitmap's two colours is the darker. */
export function darkBitOf(colours: Colour[]): number {
  const [first, second] = colours.map((colour) => channelsOf(colour).reduce((a, b) => a + b));
  return +(second < first);
}

export function pixelAt(picture: Picture, x: number, y: number): Colour {
  return picture.kind === "bitmap" ? picture.colours[bitAt(picture, x, y)] : colourAt(picture, y * picture.width + x);
}

/** In levels, in the channel where two colours differ most. */
export function contrastOf(a: Colour, b: Colour): number {
  const apart = (shift: number) => Math.abs(((a >> shift) & 0xff) - ((b >> shift) & 0xff));
  return Math.max(apart(16), apart(8), apart(0));
}

/** In levels: how far a colour is from grey. */
export function chromaOf(colour: Colour): number {
  return lightOf(colour, true) - lightOf(colour, false);
}
