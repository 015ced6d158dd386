// Our outputs name their source in a comment at a fixed place near the start of the file. A seal follows it, which
// says who the copy is kept for and sums the rest of the file. Every later release must know both.
// A text, a PDF or a TIFF of several pages has no such place, and carries the two as lines near its end.
import { crc32 } from "node:zlib";
import { asBuffer } from "./bytes";
import { formatOf } from "./format";
import { chunk } from "./png/chunks";

export interface Provenance {
  source: string;
  /** Whose work the copy holds. With none, any later solve of the source may replace it. */
  keeper?: string;
}

/** The keeper of a copy that the user named or changed. */
export const USER = "user";

const LEAD = "Maze Solver traced this from: ";
/** Version 1 had the comment alone. */
const SEAL_LEAD = "Maze Solver 2 ";

const TRAILER_LEAD = `\n% ${LEAD}`;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a JSON string has none of these.
const TRAILER = /^\n% [^"]*("(?:[^"\\\0-\x1f]|\\["\\bfnrt]|\\u[\da-f]{4})*")\n% (.*)\n/u;
/** Bytes from the end within which a trailer lies. */
const TAIL_LENGTH = 4096;

/** How a format carries the comment and the seal. */
interface Carrier {
  /** Where the comment begins. */
  at: number;
  wrap(comment: string, seal: string): Uint8Array[];
  /** The text of the chunk or segment at this place, if it is of the given kind, and where it ends. */
  unwrap(file: Buffer, at: number, kind: "comment" | "seal"): { text: string; end: number } | undefined;
  /** Whether what follows a comment with no seal came from version 1's encoder, and not from a paint program's. */
  isVersion1(rest: Buffer): boolean;
}

/** An iTXt chunk's fields for uncompressed UTF-8, and a private chunk that editors of the pixels must drop. */
const PNG_LEADS = { comment: "iTXtComment\0\0\0\0\0", seal: "mzSL" };
/** COM and APP15. */
const JPEG_MARKERS = { comment: 0xfffe, seal: 0xffef };

const CARRIERS: Record<"png" | "jpeg", Carrier> = {
  png: {
    // After the signature and the header chunk.
    at: 33,
    wrap: (comment, seal) =>
      [PNG_LEADS.comment + comment, PNG_LEADS.seal + seal].flatMap((text) =>
        chunk(text.slice(0, 4), Buffer.from(text.slice(4))),
      ),
    unwrap(file, at, kind) {
      const end = at + 12 + file.readUInt32BE(at);
      const text = file.toString("utf8", at + 4, end - 4);
      return text.startsWith(PNG_LEADS[kind]) ? { text: text.slice(PNG_LEADS[kind].length), end } : undefined;
    },
    // It gave the zlib header a chunk of its own, after a palette of four colours or none.
    isVersion1: (rest) => /^(0000000c504c5445.{32})?00000002494441547801/.test(rest.toString("hex", 0, 34)),
  },
  jpeg: {
    // After the start-of-image marker.
    at: 2,
    wrap: (comment, seal) => [...segment(JPEG_MARKERS.comment, comment), ...segment(JPEG_MARKERS.seal, seal)],
    unwrap(file, at, kind) {
      const end = at + 2 + file.readUInt16BE(at + 2);
      return file.readUInt16BE(at) === JPEG_MARKERS[kind]
        ? { text: file.toString("utf8", at + 4, end), end }
        : undefined;
    },
    // It wrote no JFIF header, so the quantization table of quality 85 came first.
    isVersion1: (rest) => rest.toString("hex", 0, 13) === "ffdb0043000503040404030504",
  },
};

/** The pieces of a file, with its comment and seal put in. The first piece must reach to their place. */
export function withProvenance(
  [first, ...others]: Uint8Array[],
  format: keyof typeof CARRIERS,
  { source, keeper }: Provenance,
): Uint8Array[] {
  const { at, wrap } = CARRIERS[format];
  const [head, ...rest] = [first.subarray(0, at), first.subarray(at), ...others];
  return [head, ...wrap(LEAD + source, sealOf([head, ...rest], keeper)), ...rest];
}

/** The pieces of a file, with its comment and seal as two lines before its `ending`. To a PDF they are comments. */
export function withTrailer(
  body: Uint8Array[],
  { source, keeper }: Provenance,
  ending: Uint8Array = new Uint8Array(),
): Uint8Array[] {
  const trailer = `${TRAILER_LEAD}${JSON.stringify(source)}\n% ${sealOf([...body, ending], keeper)}\n`;
  return [...body, Buffer.from(trailer), ending];
}

/** The source's file name if these first bytes of a file (64 KiB are enough) are one of our outputs. */
export function sourceNamedIn(head: Uint8Array): string | undefined {
  return commentIn(asBuffer(head))?.source;
}

/** Where a whole file came from and whose it now is, if it began as one of our outputs. */
export function provenanceOf(bytes: Uint8Array): Provenance | undefined {
  const file = asBuffer(bytes);
  const comment = commentIn(file);
  if (!comment) return trailerOf(file);
  const { source, carrier, end } = comment;
  const seal = textAt(file, carrier, end, "seal");
  if (!seal) return { source, keeper: carrier.isVersion1(file.subarray(end)) ? undefined : USER };
  return { source, keeper: keeperOf(seal.text, [file.subarray(0, carrier.at), file.subarray(seal.end)]) };
}

function trailerOf(file: Buffer): Provenance | undefined {
  const at = file.indexOf(TRAILER_LEAD, -TAIL_LENGTH);
  const [lines, name, seal] = (at >= 0 && TRAILER.exec(file.toString("utf8", at))) || [];
  if (!lines) return undefined;
  const rest = [file.subarray(0, at), file.subarray(at + Buffer.byteLength(lines))];
  return { source: JSON.parse(name), keeper: keeperOf(seal, rest) };
}

/** Whom the seal names, unless the rest of the file has changed since. */
function keeperOf(seal: string, rest: Uint8Array[]): string | undefined {
  const keeper = / for (.*)/s.exec(seal)?.[1];
  return seal === sealOf(rest, keeper) ? keeper : USER;
}

function sealOf(pieces: Uint8Array[], keeper?: string): string {
  // Node's crc32 forgets the running sum when it is given nothing.
  const sum = pieces.reduce((sum, piece) => (piece.length ? crc32(piece, sum) : sum), 0);
  return `${SEAL_LEAD}${sum.toString(16)}${keeper === undefined ? "" : ` for ${keeper}`}`;
}

function commentIn(file: Buffer) {
  const format = formatOf(file);
  if (format !== "png" && format !== "jpeg") return undefined;
  const carrier = CARRIERS[format];
  const comment = textAt(file, carrier, carrier.at, "comment");
  return comment?.text.startsWith(LEAD)
    ? { source: comment.text.slice(LEAD.length), end: comment.end, carrier }
    : undefined;
}

function textAt(file: Buffer, carrier: Carrier, at: number, kind: "comment" | "seal") {
  const found = at + 4 <= file.length ? carrier.unwrap(file, at, kind) : undefined;
  return found && found.end <= file.length ? found : undefined;
}

function segment(marker: number, text: string): Uint8Array[] {
  const data = Buffer.from(text);
  const head = Buffer.alloc(4);
  head.writeUInt16BE(marker);
  head.writeUInt16BE(data.length + 2, 2);
  return [head, data];
}
