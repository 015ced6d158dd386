/** The note that marks a file as our output. Percent-encoding keeps any name plain ASCII in every format. */
export function provenanceNote(sourceName: string): string {
  return `maze-solver:source=${encodeURIComponent(sourceName)};`;
}

/** The source's file name if these first bytes of a file are one of our outputs. */
export function sourceNamedIn(headBytes: Uint8Array): string | undefined {
  const name = /maze-solver:source=([^;]*);/.exec(Buffer.from(headBytes.subarray(0, 65536)).toString("latin1"))?.[1];
  return name && decodeURIComponent(name);
}
