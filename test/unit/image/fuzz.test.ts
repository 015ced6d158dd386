// FUZZ_RUNS and FUZZ_SEED make this a longer or a different run.
import { expect, test } from "vitest";
import { decodePicture } from "../../../src/image/decode";
import { Refusal } from "../../../src/image/refusals";
import { pngChunks, pngOfChunks, randomBmp, randomOf, randomPngFields } from "./files";

const RUNS = Number(process.env.FUZZ_RUNS ?? 2000);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

function mutated(original, random, reach = original.length) {
  const bytes = [...original];
  for (let count = 1 + random(3); count > 0; count--) {
    const at = random(Math.min(reach, bytes.length) + 1);
    const change = random(8);
    if (change === 0) bytes.length = random(bytes.length + 1);
    else if (change === 1) bytes.splice(at, random(4), ...(random(2) ? [random(256)] : []));
    else bytes[at] = [0, 1, 0x7f, 0x80, 0xff, random(33), random(256)][random(7)];
  }
  return bytes;
}

const DAMAGED = {
  // The damage goes under the checksums, or they would stop nearly all of it.
  PNG(random) {
    const fields = randomPngFields(random);
    if (random(4) === 0) fields.scanlines = mutated(fields.scanlines, random);
    const chunks = pngChunks(fields);
    const at = random(2) * random(chunks.length);
    if (random(10) === 0) chunks.splice(at, 1);
    else if (random(4) > 0) chunks[at][1] = mutated(chunks[at][1], random);
    return random(10) === 0 ? Buffer.from(mutated(pngOfChunks(chunks), random)) : pngOfChunks(chunks);
  },
  BMP: (random) => Buffer.from(mutated(randomBmp(random).file, random, random(4) ? 70 : Infinity)),
};

test.each(Object.keys(DAMAGED))(
  "a damaged %s gives a whole picture or a refusal",
  { timeout: RUNS * 60 },
  async (format) => {
    let refused = 0;
    for (let seed = SEED; seed < SEED + RUNS; seed++) {
      const result = await decodePicture(DAMAGED[format](randomOf(seed))).catch((error) => error);
      const { kind, width, height } = result;
      if (result instanceof Refusal) refused++;
      else if (kind === "raster") expect(result.pixels.length).toBe(width * height * result.channels);
      else
        expect(result.bits?.length ?? -1, `seed ${seed}: ${result.stack}`).toBeGreaterThanOrEqual(
          (height - 1) * result.stride + width / 8,
        );
    }
    expect(refused).toBeGreaterThan(RUNS / 10);
    expect(refused).toBeLessThan(RUNS);
  },
);
