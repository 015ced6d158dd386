// The disk is used synchronously: the editor's host only peeks at files, and leaves the rest to a worker thread.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { isDraftName, newDraftName } from "./drafts";
import type { Folder } from "./folder";

/** Milliseconds after which a draft can only be the leftover of a killed process. */
const DRAFT_LIFE = 60_000;
const swept = new Set<string>();

export function diskFolder(directory: string): Folder {
  const pathOf = (name: string) => join(directory, name);
  return {
    pathOf,
    read: async (name) => explained(`Could not read ${name}`, "check the path", () => fs.readFileSync(pathOf(name))),
    peek: async (name, length) => peek(pathOf(name), length),
    create: async (name, pieces) => writeWhole(pathOf(name), pieces, claim),
    replace: async (name, pieces) => writeWhole(pathOf(name), pieces, fs.renameSync),
  };
}

/** Writes where the user said, over anything but the source. */
export function saveAs(path: string, pieces: Uint8Array[], sourcePath: string): void {
  refuseSource(path, sourcePath);
  const existing = statOf(path);
  if (existing && !existing.isFile()) {
    // A pipe or a device, such as /dev/stdout, is written to and not replaced.
    explained(`Could not write ${path}`, "choose another place", () => fs.writeFileSync(path, Buffer.concat(pieces)));
  } else writeWhole(existing ? fs.realpathSync(path) : path, pieces, fs.renameSync);
}

/** Throws if the path is the source under any name or link. */
export function refuseSource(path: string, sourcePath: string): void {
  const [target, source] = [statOf(path), statOf(sourcePath)];
  if (target && source && target.dev === source.dev && target.ino === source.ino) {
    throw new Error(`${path} is the picture being solved, which is never overwritten; choose another name.`);
  }
}

export function statOf(path: string): fs.BigIntStats | undefined {
  return fs.existsSync(path) ? fs.statSync(path, { bigint: true }) : undefined;
}

function peek(path: string, length: number): Uint8Array | undefined {
  const stats = statOf(path);
  if (!stats) return undefined;
  const head = new Uint8Array(length);
  try {
    if (!stats.isFile()) return new Uint8Array();
    const file = fs.openSync(path, "r");
    const read = fs.readSync(file, head);
    fs.closeSync(file);
    return head.subarray(0, read);
  } catch {
    return new Uint8Array();
  }
}

/** Writes a hidden draft and only then gives it its name, so that nobody ever sees half a file. */
function writeWhole<Result>(path: string, pieces: Uint8Array[], name: (draft: string, path: string) => Result): Result {
  const directory = dirname(path);
  const draft = join(directory, newDraftName());
  return explained(`Could not write ${path}`, "choose another place", () => {
    const file = fs.openSync(draft, "wx");
    try {
      try {
        for (const piece of pieces) fs.writeFileSync(file, piece);
      } finally {
        fs.closeSync(file);
      }
      return name(draft, path);
    } finally {
      fs.rmSync(draft, { force: true });
      sweepDrafts(directory);
    }
  });
}

/** Linking fails if the name is taken, where renaming would overwrite. Memory cards and some shares have no links. */
function claim(draft: string, path: string): boolean {
  try {
    fs.linkSync(draft, path);
  } catch {
    if (fs.lstatSync(path, { throwIfNoEntry: false })) return false;
    fs.renameSync(draft, path);
  }
  return true;
}

function sweepDrafts(directory: string): void {
  if (swept.has(directory)) return;
  swept.add(directory);
  try {
    for (const name of fs.readdirSync(directory).filter(isDraftName)) {
      const path = join(directory, name);
      if (Date.now() - fs.statSync(path).mtimeMs > DRAFT_LIFE) fs.rmSync(path);
    }
  } catch {
    // Another user's draft, or one that has just gone, is no reason to fail a save.
  }
}

function explained<Result>(what: string, advice: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Error(`${what}: ${getSystemErrorMap().get(errno)?.[1] ?? message}; ${advice}.`, { cause: error });
  }
}
