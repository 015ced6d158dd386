// Our outputs name their source in a comment at a fixed place near the start of the file. Every later release must
// know it. An editor that saves the picture again moves or drops the comment, and the file is then the user's own.
import { asBuffer } from "./bytes";
import { formatOf } from "./format";
import { chunk } from "./png/chunks";

const LEAD = "Maze Solver traced this from: ";

/** After the signature and the header chunk. */
const PNG_COMMENT_AT = 33;
/** The keyword of an iTXt chunk, then its fields for uncompressed UTF-8 in no particular language. */
const PNG_KEYWORD = "Comment\0\0\0\0\0";
/** After the start-of-image marker. */
export const JPEG_COMMENT_AT = 2;
const JPEG_COMMENT_MARKER = 0xfffe;

export function pngComment(sourceName: string): Uint8Array[] {
  return chunk("iTXt", Buffer.from(PNG_KEYWORD + LEAD + sourceName));
}

export function jpegComment(sourceName: string): Uint8Array[] {
  const text = Buffer.from(LEAD + sourceName);
  const head = Buffer.alloc(4);
  head.writeUInt16BE(JPEG_COMMENT_MARKER);
  head.writeUInt16BE(text.length + 2, 2);
  return [head, text];
}

/** The source's file name if these first bytes of a file (64 KiB are enough) are one of our outputs. */
export function sourceNamedIn(headBytes: Uint8Array): string | undefined {
  const head = asBuffer(headBytes);
  if (head.length < PNG_COMMENT_AT + 4) return undefined;
  const textAfter = (lead: string, start: number, end: number) => {
    const text = head.toString("utf8", start, end);
    return end <= head.length && text.startsWith(lead) ? text.slice(lead.length) : undefined;
  };
  const format = formatOf(head);
  if (format === "png") {
    const type = PNG_COMMENT_AT + 4;
    return textAfter(`iTXt${PNG_KEYWORD}${LEAD}`, type, type + 4 + head.readUInt32BE(PNG_COMMENT_AT));
  }
  if (format !== "jpeg" || head.readUInt16BE(JPEG_COMMENT_AT) !== JPEG_COMMENT_MARKER) return undefined;
  const length = JPEG_COMMENT_AT + 2;
  return textAfter(LEAD, length + 2, length + head.readUInt16BE(length));
}
