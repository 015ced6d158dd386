// The disk is used synchronously: the editor's host only peeks at files, and leaves the rest to a worker thread.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { Folder } from "./folder";
import { isDraftName, newDraftName } from "./folder";

/** Milliseconds after which a draft can only be the leftover of a killed process. */
const DRAFT_LIFE = 60_000;
/** Milliseconds. The pauses between tries at a rename double up to this, and so come to five seconds. */
const LONGEST_PAUSE = 2560;
const HELD = ["EACCES", "EPERM", "EBUSY"];
const swept = new Set<string>();

export function diskFolder(directory: string): Folder {
  const pathOf = (name: string) => join(directory, name);
  return {
    pathOf,
    read: async (name) => explained(`Could not read ${name}`, "check the path", () => fs.readFileSync(pathOf(name))),
    peek: async (name, length) => peek(pathOf(name), length),
    create: async (name, pieces) => writeWhole(pathOf(name), pieces, claim),
    replace: async (name, pieces) => overwrite(pathOf(name), pieces),
    remove: async (name) =>
      explained(`Could not remove ${name}`, "delete it yourself", () => fs.rmSync(pathOf(name), { force: true })),
  };
}

/** Writes where the user said, over anything but the source. */
export function saveAs(path: string, pieces: Uint8Array[], sourcePath?: string): void {
  if (sourcePath) refuseSource(path, sourcePath);
  const existing = statOf(path);
  if (existing && !existing.isFile()) {
    // A pipe or a device, such as /dev/stdout, is written to and not replaced.
    explained(`Could not write ${path}`, "choose another place", () => fs.writeFileSync(path, Buffer.concat(pieces)));
  } else overwrite(path, pieces);
}

/** Throws if the path is the source under any name or link. */
export function refuseSource(path: string, sourcePath: string): void {
  if (isSameFile(path, sourcePath)) {
    throw new Error(`${path} is the picture being solved, which is never overwritten; choose another name.`);
  }
}

export function isSameFile(path: string, otherPath: string): boolean {
  const [one, other] = [statOf(path), statOf(otherPath)];
  if (!one || !other) return false;
  // Some shares give every file inode 0.
  if (!one.ino) return fs.realpathSync.native(path) === fs.realpathSync.native(otherPath);
  return one.dev === other.dev && one.ino === other.ino;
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

/** A file that is replaced keeps its mode, and a link to it stays a link. */
function overwrite(path: string, pieces: Uint8Array[]): void {
  const existing = statOf(path);
  writeWhole(existing ? fs.realpathSync(path) : path, pieces, rename, existing && Number(existing.mode) & 0o777);
}

/** Writes a hidden draft and only then gives it its name, so that nobody ever sees half a file. */
function writeWhole<Result>(
  path: string,
  pieces: Uint8Array[],
  name: (draft: string, path: string) => Result,
  mode?: number,
): Result {
  const directory = dirname(path);
  const draft = join(directory, newDraftName());
  return explained(`Could not write ${path}`, "choose another place", () => {
    const file = fs.openSync(draft, "wx", mode);
    try {
      try {
        // The umask may have taken bits away. Asking only then spares the memory cards that refuse any change of mode.
        if (mode !== undefined && (fs.fstatSync(file).mode & 0o777) !== mode) fs.fchmodSync(file, mode);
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
    rename(draft, path);
  }
  return true;
}

/** On Windows a rename fails for as long as a virus scanner or an indexer holds either file. */
function rename(draft: string, path: string): void {
  for (let pause = 10; ; pause *= 2) {
    try {
      fs.renameSync(draft, path);
      return;
    } catch (error) {
      const isHeld = process.platform === "win32" && HELD.includes(`${(error as NodeJS.ErrnoException).code}`);
      if (!isHeld || pause > LONGEST_PAUSE) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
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
