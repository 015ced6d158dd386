import { asView } from "../bytes";

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** Whether EXIF data turns or mirrors its picture. Most, such as a screenshot's, does not. */
export function isReoriented(exif: Uint8Array): boolean {
  if (exif.length < 8) return false;
  const view = asView(exif);
  const isLittleEndian = exif[0] === "I".charCodeAt(0);
  const directory = view.getUint32(4, isLittleEndian);
  if (directory + 2 > exif.length) return false;
  const end = Math.min(exif.length, directory + 2 + ENTRY_BYTES * view.getUint16(directory, isLittleEndian));
  for (let at = directory + 2; at + ENTRY_BYTES <= end; at += ENTRY_BYTES) {
    if (view.getUint16(at, isLittleEndian) === ORIENTATION_TAG) return view.getUint16(at + 8, isLittleEndian) > 1;
  }
  return false;
}
