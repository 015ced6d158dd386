// What light, a lens, a sensor and a file format do to a drawing.
import { type Canvas, createCanvas, loadImage } from "@napi-rs/canvas";
import type { Raster } from "../../src/image/picture";
import { BLACK, css, greyish, WHITE } from "./colours";
import type { Design } from "./design";
import type { Random } from "./random";
import { range } from "./tilings";

export async function develop(drawing: Canvas, design: Design, random: Random): Promise<Raster> {
  const { width, height } = drawing;
  const context = createCanvas(width, height).getContext("2d");
  if (design.isPhoto) light(drawing, design.pitch, random);
  context.drawImage(drawing, 0, 0);
  // Never so much blur that a wall is lost: the network would learn to guess.
  const thinnest = Math.min(design.thickness, 1 - design.thickness) * design.pitch;
  const blur = random.between(0, Math.min(0.08 * design.pitch, 1.1 * thinnest));
  if (blur > 0.3 && design.isBlurred) {
    context.filter = `blur(${blur}px)`;
    context.drawImage(drawing, 0, 0);
    context.filter = "none";
  }
  let image = context.getImageData(0, 0, width, height);
  if (design.isPhoto) {
    const { data } = image;
    const noise = random.scale(1, 10);
    for (let at = 0; at < data.length; at += 4) {
      const grain = noise * (random.share() - random.share());
      for (let channel = at; channel < at + 3; channel++) data[channel] += grain;
    }
    context.putImageData(image, 0, 0);
  }
  if (design.isJpeg) {
    context.drawImage(
      await loadImage(context.canvas.encodeSync("jpeg", random.whole(design.pitch < 5 ? 50 : 35, 95))),
      0,
      0,
    );
    image = context.getImageData(0, 0, width, height);
  }
  const { data } = image;
  const pixels = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; to < pixels.length; from++) if (from % 4 < 3) pixels[to++] = data[from];
  return { kind: "raster", width, height, channels: 3, pixels };
}

/** A colour cast, a vignette, shadows with edges, glare and haze. */
function light(canvas: Canvas, pitch: number, random: Random): void {
  const { width, height } = canvas;
  const context = canvas.getContext("2d");
  const anywhere = () => [random.between(0, width), random.between(0, height)] as const;
  const cover = (style: typeof context.fillStyle) => {
    context.fillStyle = style;
    context.fillRect(0, 0, width, height);
  };
  const glow = (radius: number, inner: string, outer: string) => {
    const at = anywhere();
    const gradient = context.createRadialGradient(...at, 0, ...at, radius);
    gradient.addColorStop(0, inner);
    gradient.addColorStop(1, outer);
    cover(gradient);
  };
  context.resetTransform();
  context.globalCompositeOperation = "multiply";
  glow(Math.max(width, height), css(greyish(random, 170, 255, 18)), css(greyish(random, 70, 230, 18)));
  context.globalCompositeOperation = "source-over";
  for (const _ of range(random.pick([0, 0, 1, 2]))) {
    const gradient = context.createLinearGradient(...anywhere(), ...anywhere());
    const colour = random.chance(0.75) ? BLACK : WHITE;
    gradient.addColorStop(0.4, css(colour, 0));
    gradient.addColorStop(0.4 + random.scale(0.005, 0.5), css(colour, random.between(0.1, 0.5)));
    cover(gradient);
  }
  for (const _ of range(random.pick([0, 0, 0, 1, 3])))
    glow(pitch * random.scale(0.4, 6), css(WHITE, random.between(0.2, 0.8)), css(WHITE, 0));
  if (random.chance(0.3)) cover(css(greyish(random, 80, 220, 20), random.between(0.05, 0.35)));
}
