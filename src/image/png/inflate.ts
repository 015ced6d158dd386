import { constants, createInflate, inflateSync } from "node:zlib";
import { corrupted, type Refusal } from "../refusals";

/** Bytes: few hand-overs between threads, yet a piece is still in the cache when it is read. */
const PIECE_BYTES = 1 << 20;

const tooMuch = () => corrupted("png", "it holds more data than its size declares");
const tooLittle = () => corrupted("png", "it holds less data than its size declares");

/** Inflates exactly `size` bytes into one buffer. */
export function inflateWhole(data: Uint8Array, size: number): Uint8Array {
  let whole: Uint8Array;
  try {
    // With room to spare, zlib's first buffer is the result, and nothing is copied.
    whole = inflateSync(data, { chunkSize: size + constants.Z_MIN_CHUNK, maxOutputLength: size });
  } catch (error) {
    throw refusalFor(error);
  }
  if (whole.length < size) throw tooLittle();
  return whole;
}

/** Inflates exactly `size` bytes. The thread pool works on the next piece while the caller reads this one. */
export async function* inflatePieces(data: Uint8Array, size: number): AsyncGenerator<Uint8Array> {
  if (size <= PIECE_BYTES) return yield inflateWhole(data, size);
  let remaining = size;
  try {
    for await (const piece of createInflate({ chunkSize: PIECE_BYTES }).end(data)) {
      remaining -= piece.length;
      if (remaining < 0) break;
      yield piece;
    }
  } catch (error) {
    throw refusalFor(error);
  }
  if (remaining !== 0) throw remaining < 0 ? tooMuch() : tooLittle();
}

function refusalFor(error: unknown): Refusal {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ERR_BUFFER_TOO_LARGE") return tooMuch();
  return code === "Z_BUF_ERROR" ? tooLittle() : corrupted("png", "its compressed data is not valid");
}
