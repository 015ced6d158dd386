import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";

/** Names a file's content. A CRC alone is too weak for a PNG, whose own CRCs cancel half of its bits. */
export function fingerprintOf(bytes: Uint8Array): string {
  return `${bytes.length}-${crc32(bytes)}-${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}`;
}

/** What version 1 called the same content. */
export function version1Of(fingerprint: string): string {
  return fingerprint.split("-", 2).join("-");
}
