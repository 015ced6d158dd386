/** Each format's first bytes, read as Latin-1 text. */
const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  bmp: /^BM.{12}[^\0]\0{3}/s,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  tiff: /^(II[*+]\0|MM\0[*+])/,
  svg: /<svg[\s>]/,
};

export type Format = keyof typeof SIGNATURES;

/** A file's format, going by its content alone. */
export function formatOf(bytes: Uint8Array): Format | undefined {
  const head = Buffer.from(bytes.subarray(0, 4096)).toString("latin1");
  return (Object.keys(SIGNATURES) as Format[]).find((format) => SIGNATURES[format].test(head));
}
