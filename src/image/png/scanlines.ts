import type { Size } from "../picture";
import { type PngHeader, strideOf } from "./chunks";
import { unfilter } from "./filters";
import { inflatePieces } from "./inflate";

/** A lattice of the picture's pixels that is stored as a picture of its own. */
export interface Pass extends Size {
  left: number;
  top: number;
  across: number;
  down: number;
}

// Left, top, and the steps across and down. Section 8.1 of the PNG specification.
const WHOLE = [[0, 0, 1, 1]];
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function passesOf({ width, height, isInterlaced }: PngHeader): Pass[] {
  return (isInterlaced ? ADAM7 : WHOLE)
    .map(([left, top, across, down]) => {
      const size = { width: Math.ceil((width - left) / across), height: Math.ceil((height - top) / down) };
      return { ...size, left, top, across, down };
    })
    .filter((pass) => pass.width > 0 && pass.height > 0);
}

/** Hands each pass's reader its unfiltered rows as they inflate, so that they are never all in memory. */
export async function readScanlines(
  header: PngHeader,
  data: Uint8Array,
  readerFor: (pass: Pass) => (row: Uint8Array, y: number) => void,
): Promise<void> {
  const passes = passesOf(header);
  const size = passes.reduce((sum, pass) => sum + strideOf(header, pass.width) * pass.height, 0);
  const step = Math.ceil((header.channels * header.depth) / 8);

  /** Yields each buffer that it needs filled next. */
  function* scanlines(): Generator<Uint8Array, undefined> {
    for (const pass of passes) {
      const read = readerFor(pass);
      const lines = [0, 1].map(() => new Uint8Array(strideOf(header, pass.width)));
      const rows = lines.map((line) => line.subarray(1));
      for (let y = 0; y < pass.height; y++) {
        const turn = y & 1;
        yield lines[turn];
        unfilter(lines[turn][0], rows[turn], rows[1 - turn], step);
        read(rows[turn], y);
      }
    }
  }

  const wanted = scanlines();
  let line = wanted.next().value;
  let filled = 0;
  for await (const piece of inflatePieces(data, size)) {
    for (let at = 0; line && at < piece.length; ) {
      const part = piece.subarray(at, at + line.length - filled);
      line.set(part, filled);
      at += part.length;
      filled = (filled + part.length) % line.length;
      if (filled === 0) line = wanted.next().value;
    }
  }
}
