import { parse } from "node:path";
import { formatOf } from "../image/format";
import { provenanceOf, sourceNamedIn } from "../image/provenance";
import type { Folder } from "./folder";

/** Bytes at the start of one of our outputs within which it names its source. */
const HEAD_LENGTH = 1 << 16;

/** Names tried for a copy. In some of the editor's file systems every name seems taken. */
const MOST_COPIES = 50;
export const COPY_EXTENSIONS = { png: "png", jpeg: "jpg", tiff: "tif", pdf: "pdf", text: "txt" };
/** These name their source at their end, and so must be read whole. */
const COPY_WITH_TRAILER = /\.solved(-\d+)?\.(tif|pdf|txt)$/;
export type CopyFormat = keyof typeof COPY_EXTENSIONS;

const PICTURE_EXTENSIONS = "png jpg jpeg jfif bmp gif webp tif tiff svg heic heif avif".split(" ");
/** What the file picker offers. The Explorer's menu, in package.json, has all but the last. */
export const SOURCE_EXTENSIONS = [...PICTURE_EXTENSIONS, "pdf", "map", "txt"];

export function defaultFormatFor(sourceBytes: Uint8Array): "jpeg" | "png" {
  const format = formatOf(sourceBytes);
  return format === "jpeg" || format === "heic" ? "jpeg" : "png";
}

/**
 * Saves beside the source under the first name that is free or holds an earlier copy that is spent: that source's
 * own, unchanged, and either nobody's work or this `keeper`'s.
 */
export async function saveBeside(
  folder: Folder,
  sourceName: string,
  format: CopyFormat,
  pieces: Uint8Array[],
  keeper?: string,
): Promise<string> {
  const names = copyNames(sourceName, format);
  for (const name of names) {
    // Another solve may take a free name first, perhaps for this same source.
    if (!(await folder.peek(name, 0)) && (await folder.create(name, pieces))) return name;
    if (!(await isSpent(folder, name, sourceName, keeper))) continue;
    await folder.replace(name, pieces);
    return name;
  }
  throw new Error(
    `Could not save a copy: ${names[0]} and the ${MOST_COPIES - 1} names after it are taken; choose another place.`,
  );
}

/** Brings up to date the copy that a save by this `keeper` would replace, and gives its name, if there is one. */
export async function refreshBeside(
  folder: Folder,
  sourceName: string,
  format: CopyFormat,
  draw: () => Promise<Uint8Array[]>,
  keeper?: string,
): Promise<string | undefined> {
  for await (const name of spentCopies(folder, sourceName, format, keeper)) {
    const pieces = await draw();
    if (!Buffer.concat(pieces).equals(await folder.read(name))) await folder.replace(name, pieces);
    return name;
  }
  return undefined;
}

/** Removes the copies that a save by this `keeper` could replace, for when there is no longer anything to show. */
export async function removeBeside(folder: Folder, sourceName: string, keeper?: string): Promise<void> {
  for (const format of Object.keys(COPY_EXTENSIONS) as CopyFormat[]) {
    for await (const name of spentCopies(folder, sourceName, format, keeper)) await folder.remove(name);
  }
}

async function* spentCopies(folder: Folder, sourceName: string, format: CopyFormat, keeper?: string) {
  for (const name of copyNames(sourceName, format)) {
    if (!(await folder.peek(name, 0))) return;
    if (await isSpent(folder, name, sourceName, keeper)) yield name;
  }
}

function copyNames(sourceName: string, format: CopyFormat): string[] {
  const stem = `${parse(sourceName).name}.solved`;
  return Array.from({ length: MOST_COPIES }, (_, i) => `${stem}${i ? `-${i + 1}` : ""}.${COPY_EXTENSIONS[format]}`);
}

async function isSpent(folder: Folder, name: string, sourceName: string, keeper?: string): Promise<boolean> {
  if ((await sourceOf(folder, name)) !== sourceName) return false;
  const copy = provenanceOf(await folder.read(name));
  return copy !== undefined && (copy.keeper === undefined || copy.keeper === keeper);
}

/** The name of the picture that this file is a traced copy of, if it is one. */
async function sourceOf(folder: Folder, name: string): Promise<string | undefined> {
  const head = await folder.peek(name, HEAD_LENGTH);
  if (head?.length && COPY_WITH_TRAILER.test(name)) return provenanceOf(await folder.read(name))?.source;
  return head && sourceNamedIn(head);
}

/** What to solve when asked for `name`: the file itself or, for one of our traced copies, its source beside it. */
export async function originalOf(folder: Folder, name: string): Promise<string> {
  const source = await sourceOf(folder, name);
  if (source === undefined) return name;
  const isBeside = source !== name && parse(source).base === source && (await folder.peek(source, 0));
  if (isBeside) return source;
  throw new Error(`This is a traced copy of ${source}, which is not beside it; solve the original instead.`);
}

export function isPictureName(name: string): boolean {
  return PICTURE_EXTENSIONS.includes(parse(name).ext.slice(1).toLowerCase()) && !isMacTwin(name);
}

/** What a folder stands for. Text files are too seldom mazes. */
export function isDocumentName(name: string): boolean {
  return isPictureName(name) || (/\.pdf$/i.test(name) && !isMacTwin(name));
}

/** macOS keeps a file's attributes in a second file on memory cards and shares. */
function isMacTwin(name: string): boolean {
  return parse(name).base.startsWith("._");
}

export async function isOwnOutput(folder: Folder, name: string): Promise<boolean> {
  return (await sourceOf(folder, name)) !== undefined;
}
