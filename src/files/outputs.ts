import { parse } from "node:path";
import { formatOf } from "../image/format";
import { sourceNamedIn } from "../image/provenance";
import type { Folder } from "./folder";

/** Bytes at the start of one of our outputs within which it names its source. */
const HEAD_LENGTH = 1 << 16;

const PICTURE_NAME = /\.(png|jpe?g|jfif|bmp|gif|webp|tiff?|svg|hei[cf]|avif)$/i;

export function defaultFormatFor(sourceBytes: Uint8Array): "jpeg" | "png" {
  return formatOf(sourceBytes) === "jpeg" ? "jpeg" : "png";
}

/** Saves beside the source under the first name that is free or holds that source's own earlier output. */
export async function saveBeside(
  folder: Folder,
  sourceName: string,
  format: "jpeg" | "png",
  pieces: Uint8Array[],
): Promise<string> {
  for (let count = 1; ; count++) {
    const name = `${parse(sourceName).name}.solved${count > 1 ? `-${count}` : ""}.${format === "jpeg" ? "jpg" : "png"}`;
    const head = await folder.peek(name, HEAD_LENGTH);
    if (!head) {
      if (await folder.create(name, pieces)) return name;
      // Another solve took the name just now, perhaps for this same source.
      if ((await sourceOf(folder, name)) !== sourceName) continue;
    } else if (sourceNamedIn(head) !== sourceName) continue;
    await folder.replace(name, pieces);
    return name;
  }
}

/** The name of the picture that this file is a traced copy of, if it is one. */
async function sourceOf(folder: Folder, name: string): Promise<string | undefined> {
  const head = await folder.peek(name, HEAD_LENGTH);
  return head && sourceNamedIn(head);
}

/** What to solve when asked for `name`: the file itself or, for one of our traced copies, its source beside it. */
export async function originalOf(folder: Folder, name: string): Promise<string> {
  const source = await sourceOf(folder, name);
  if (source === undefined) return name;
  const isBeside = source !== name && parse(source).base === source && (await folder.peek(source, 0));
  if (isBeside) return source;
  throw new Error(`This is a traced copy of ${source}, which is no longer beside it; solve the original instead.`);
}

export function isPictureName(name: string): boolean {
  return PICTURE_NAME.test(name);
}

export async function isOwnOutput(folder: Folder, name: string): Promise<boolean> {
  return (await sourceOf(folder, name)) !== undefined;
}
