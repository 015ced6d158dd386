// What no solver could avoid: start Node, decode the picture, and encode and write it in the traced copy's format.
import { readFileSync } from "node:fs";
import { tracedPicture } from "../src/drawing/render";
import { DEFAULT_STYLE } from "../src/drawing/style";
import { saveAs } from "../src/files/disk";
import { defaultFormatFor } from "../src/files/outputs";
import { decodePicture } from "../src/image/decode";

const [source, output] = process.argv.slice(2);
const bytes = readFileSync(source);
decodePicture(bytes).then(async (picture) => {
  const unread = { picture, reading: { maze: { geometry: {} } }, outcome: { status: "not-a-maze" } };
  saveAs(output, await tracedPicture(unread, DEFAULT_STYLE, defaultFormatFor(bytes), { source }), source);
});
