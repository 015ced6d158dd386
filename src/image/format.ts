import { asBuffer } from "./bytes";

// Signatures are matched against a file's first bytes, read as Latin-1 text.
const READABLE = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  bmp: /^BM.{12}[^\0]\0{3}/s,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  // Canon's raw files are TIFFs with "CR" after the header.
  tiff: /^(II[*+]\0|MM\0[*+])(?!.{4}CR)/s,
  pdf: /^%PDF-/,
  // AVIF has the same container.
  heic: /^.{4}ftyp(?!(.{4}){0,8}avi[fs])(he[iv][cxms]|m[is]f1)/s,
  // After a byte order mark, the root element, or a prolog and then the root element.
  svg: /^(\xef\xbb\xbf)?\s*(<(\?|!--|!DOCTYPE svg)(?!.*<html).*)?<(\w+:)?svg[\s>]/s,
};

const CONVERT = "save it as PNG or JPEG with an image editor";
const UNREADABLE: [signature: RegExp, name: string, remedy: string][] = [
  [/^.{4}ftyp(.{4}){0,8}avi[fs]/s, "an AVIF picture", `${CONVERT} or with "magick maze.avif maze.png"`],
  [/^(\xff\n|\0\0\0\fJXL )/, "a JPEG XL picture", 'convert it to PNG, for example with "djxl maze.jxl maze.png"'],
  [/^(\xffO\xffQ|\0\0\0\fjP {2})/, "a JPEG 2000 picture", CONVERT],
  [/^(\xff\xfe|\xfe\xff)/, "UTF-16 text", "save it as UTF-8"],
  [/^(%!PS|\xc5\xd0\xd3\xc6)/, "a PostScript document", CONVERT],
  [/^8BPS/, "a Photoshop document (PSD)", "export it as PNG"],
  [/^gimp xcf/, "a GIMP document (XCF)", "export it as PNG"],
  [/^(II\*\0.{4}CR|.{4}ftypcrx |FUJIFILMCCD|IIRO|IIU\0)/s, "a camera's raw file", "export it as JPEG"],
  [/^P[1-7]\s+(#|\d|WIDTH)/, "a Netpbm picture (PBM, PGM or PPM)", 'convert it with "magick maze.pbm maze.png"'],
  [/^qoif/, "a QOI picture", CONVERT],
  [/^\0\0[^\0]\0[^\0]\0.{3}\0/s, "an icon (ICO)", CONVERT],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a signature is bytes, not text.
  [/^\x1f\x8b/, "a gzip archive (such as SVGZ)", "unpack it first"],
];

/** Room for the comments that can come before an SVG's root element. */
const HEAD_BYTES = 16_384;

export type Format = keyof typeof READABLE;

/** A file's format, going by its content alone. */
export function formatOf(bytes: Uint8Array): Format | undefined {
  const head = headOf(bytes);
  return (Object.keys(READABLE) as Format[]).find((format) => READABLE[format].test(head));
}

/** Whether a file is text, and not of a format that only looks like it. */
export function isText(bytes: Uint8Array): boolean {
  const head = headOf(bytes);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what text does not have.
  if (!head || /[\x00-\x08\x0e-\x19\x1c-\x1f]/.test(head) || formatOf(bytes)) return false;
  return !UNREADABLE.some(([signature]) => signature.test(head));
}

/** What a file of no readable format is, and what to do about it. */
export function whyUnreadable(bytes: Uint8Array): string {
  if (bytes.length === 0) return "This file is empty; save or download it again.";
  const head = headOf(bytes);
  const known = UNREADABLE.find(([signature]) => signature.test(head));
  return known
    ? `This is ${known[1]}, which Maze Solver does not read; ${known[2]}.`
    : "This file is not a picture that Maze Solver reads; use a PNG, JPEG, BMP, GIF, WebP, TIFF, HEIC or SVG.";
}

export function nameOf(format: Format): string {
  return format === "webp" ? "WebP" : format.toUpperCase();
}

function headOf(bytes: Uint8Array): string {
  return asBuffer(bytes).toString("latin1", 0, HEAD_BYTES);
}
