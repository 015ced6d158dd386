// One zlib stream (RFC 1950) made of stripes that are deflated side by side on the thread pool.
import { constants, createDeflate, type ZlibOptions } from "node:zlib";
import { uint32 } from "./chunks";

const ZLIB_HEADER = Uint8Array.of(0x78, 0x01);
const EMPTY_LAST_BLOCK = Uint8Array.of(0x03, 0x00);
const ADLER_MODULUS = 65521;

export interface Stripe {
  /** Deflate blocks that end on a whole byte, with none marked as the last. */
  blocks: Uint8Array;
  inflatedBytes: number;
  adler: number;
}

/** `bytes` must stay as they are until the stripe is done. */
export function deflateStripe(bytes: Uint8Array, options: ZlibOptions): Promise<Stripe> {
  return new Promise((resolve, reject) => {
    // Room for the worst case lets the pool do the whole stripe without calling back to this busy thread.
    const chunkSize = bytes.length + (bytes.length >> 3) + 1024;
    const deflate = createDeflate({ ...options, chunkSize, flush: constants.Z_SYNC_FLUSH });
    const pieces: Buffer[] = [];
    deflate.on("data", (piece) => pieces.push(piece)).on("error", reject);
    deflate.on("end", () => {
      // Ending the stream is only for the checksum, which zlib sums much faster than we could.
      const [flushed, ending] = pieces;
      const adler = ending.readUInt32BE(ending.length - 4);
      resolve({ blocks: flushed.subarray(ZLIB_HEADER.length), inflatedBytes: bytes.length, adler });
    });
    deflate.write(bytes, () => deflate.end());
  });
}

/** The pieces of the stream that inflates to all the stripes in turn. */
export function joinStripes(stripes: Stripe[]): Uint8Array[] {
  let sum = 1;
  let sumOfSums = 0;
  for (const { adler, inflatedBytes } of stripes) {
    // Each stripe's sums began from 1, where they should have begun from `sum`.
    const lead = sum + ADLER_MODULUS - 1;
    sumOfSums = (sumOfSums + (adler >>> 16) + lead * inflatedBytes) % ADLER_MODULUS;
    sum = (lead + (adler & 0xffff)) % ADLER_MODULUS;
  }
  const ending = Buffer.concat([EMPTY_LAST_BLOCK, uint32(sumOfSums * 0x10000 + sum)]);
  return [ZLIB_HEADER, ...stripes.map(({ blocks }) => blocks), ending];
}
