// The benchmark's pictures. Each is made from its seed once, and kept.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { toRaster } from "../src/image/convert";
import { encodePicture } from "../src/image/encode";
import { type Bitmap, bitAt, type Raster } from "../src/image/picture";
import { bitmapFrom, bitmapMaze, STYLES } from "../test/support/bitmaps";
import { photograph } from "../test/support/distort";
import { pdfOf, rowsOf, wallsAt } from "../test/support/documents";
import { drawPoster } from "../test/support/poster";

const GIANT_CELLS = 5000;

export function inputsIn(folder: string, seed: number) {
  const maze = (style, cells = GIANT_CELLS, more = 0) => bitmapMaze(style, cells, cells, seed + more).bitmap;
  const poster = (pitch) => drawPoster({ seed, side: 130, pitch, smudged: true });
  const photo = async (zoom) => {
    const camera = { seed, zoom, turn: 0.04, tilt: 0.06, bend: 0.02, shade: 0.4, glare: 0.4, blur: 1, noise: 3 };
    return Buffer.concat(await encodePicture(photograph((await poster(20)).raster, camera).raster, "jpeg"));
  };
  const makers = {
    ...Object.fromEntries(STYLES.map((style) => [`${style}.png`, () => oneBitPng(maze(style))])),
    "small.png": () => oneBitPng(maze("backtracker", 50)),
    "gigapixel.png": () => oneBitPng(maze("backtracker", 15811)),
    "margin.png": () => oneBitPng(withMargin(maze("backtracker"), 13)),
    "grey.png": () => ordinaryPng(toRaster(maze("backtracker"))),
    "rgb.png": () => ordinaryPng(inColour(toRaster(maze("backtracker")))),
    "rgb.bmp": async () => Buffer.concat(await encodePicture(inColour(toRaster(maze("backtracker"))), "bmp")),
    "print.png": () => ordinaryPng(inColour(toRaster(printOf(maze("backtracker", 30))))),
    "soft-print.png": () =>
      ordinaryPng(photograph(toRaster(printOf(maze("backtracker", 28))), { seed, blur: 1 }).raster),
    "scan.png": async () => ordinaryPng((await poster(21)).raster),
    "photo.jpg": () => photo(1),
    "photo-48mp.jpg": () => photo(2),
    async "photo.heic"() {
      const path = join(folder, "encoded.heic");
      execFileSync("heif-enc", [await made("photo.jpg"), "-o", path]);
      return readFileSync(path);
    },
    "book.pdf": () =>
      pdfOf(
        Array.from({ length: 100 }, (_, page) =>
          [800, 400].map((top, i) => wallsAt(maze("backtracker", 20, 2 * page + i), 127, top, 17)).join(""),
        ),
      ),
    "lines.svg": () => {
      const lineAt = (isWall, x, y) =>
        isWall && (x + y) % 2 ? `M${2 + 16 * (x >> 1)} ${2 + 16 * (y >> 1)}${x % 2 ? "h" : "v"}16` : "";
      const walls = `<path d="${rowsOf(maze("backtracker", 15), lineAt).join("")}"/>`;
      return `<svg xmlns="http://www.w3.org/2000/svg" width="244" height="244" stroke="black" stroke-width="2" stroke-linecap="square">${walls}</svg>`;
    },
    "maze.txt": () => rowsOf(maze("backtracker", 1000), (isWall) => (isWall ? "#" : " ")).join("\n"),
  };

  async function made(name: string, make = makers[name]) {
    const path = join(folder, name);
    if (!existsSync(path)) {
      writeFileSync(`${path}.part`, await make());
      renameSync(`${path}.part`, path);
    }
    return path;
  }

  mkdirSync(join(folder, "many"), { recursive: true });
  return {
    pathOf: (name: string) => made(name),
    async manySmall(count: number) {
      for (let n = 0; n < count; n++) await made(join("many", `${n}.png`), () => oneBitPng(maze("kruskal", 200, n)));
      return join(folder, "many");
    },
  };
}

function withMargin(bitmap: Bitmap, margin: number) {
  const isInside = (at: number) => at >= margin && at < margin + bitmap.width;
  const side = bitmap.width + 2 * margin;
  return bitmapFrom(side, side, (x, y) => (isInside(x) && isInside(y) ? bitAt(bitmap, x - margin, y - margin) : 1));
}

/** As generators draw them: two-pixel walls, sixteen pixels apart. */
function printOf(bitmap: Bitmap) {
  const squareOf = (at: number) => 2 * (at >> 4) + +((at & 15) >= 2);
  const side = 16 * (bitmap.width >> 1) + 2;
  return withMargin(
    bitmapFrom(side, side, (x, y) => bitAt(bitmap, squareOf(x), squareOf(y))),
    9,
  );
}

function inColour(grey: Raster): Raster {
  return {
    ...grey,
    channels: 3,
    pixels: new Uint8Array(3 * grey.pixels.length).map((_, i) => grey.pixels[(i / 3) | 0]),
  };
}

/** With the row filters that an image editor would choose. */
function ordinaryPng({ width, height, channels, pixels }: Raster) {
  const colorType = channels === 3 ? 2 : 0;
  const png = Object.assign(new PNG(), {
    width,
    height,
    data: Buffer.from(pixels.buffer, pixels.byteOffset, pixels.length),
  });
  return PNG.sync.write(png, {
    colorType,
    inputColorType: colorType,
    inputHasAlpha: false,
    deflateLevel: 6,
    deflateStrategy: 0,
  });
}

function oneBitPng({ width, height, bits, stride }: Bitmap) {
  const rows = Buffer.alloc((stride + 1) * height);
  for (let y = 0; y < height; y++) rows.set(bits.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  const word = (value: number) => Buffer.from(Uint32Array.of(value).buffer).swap32();
  const chunk = (type: string, ...data: Uint8Array[]) => {
    const body = Buffer.concat([Buffer.from(type), ...data]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  const header = chunk("IHDR", word(width), word(height), Uint8Array.of(1, 0, 0, 0, 0));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    header,
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND"),
  ]);
}
