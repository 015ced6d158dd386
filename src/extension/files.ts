// Files by URI: on disk, or in any other file system that the editor knows.
import { posix } from "node:path";
import { FileSystemError, FileType, Uri, workspace } from "vscode";
import { diskFolder } from "../files/disk";
import type { Folder } from "../files/folder";
import { newDraftName } from "../files/folder";
import type { FileAddress, FolderCalls } from "../worker/messages";

const { fs } = workspace;

export const nameOf = (uri: Uri) => posix.basename(uri.path);
export const parentOf = (uri: Uri) => uri.with({ path: posix.dirname(uri.path) });
export const childOf = (folder: Uri, name: string) => folder.with({ path: posix.join(folder.path, name) });
/** What a report calls a file. */
export const pathOf = (uri: Uri) => (uri.scheme === "file" ? uri.fsPath : uri.toString());

export function addressOf(uri: Uri): FileAddress {
  return { folder: pathOf(parentOf(uri)), onDisk: uri.scheme === "file", name: nameOf(uri) };
}

export async function isFolder(uri: Uri): Promise<boolean> {
  return fs.stat(uri).then(
    ({ type }) => (type & FileType.Directory) !== 0,
    () => false,
  );
}

/** In some file systems, such as git's, a URI's query names the file, so that every name beside it seems taken. */
export async function takesNewFiles(folder: Uri): Promise<boolean> {
  return fs.isWritableFileSystem(folder.scheme) !== false && !(await folderAt(folder).peek(newDraftName(), 0));
}

/** Where a file is once `oldUri`, which may be a folder above it, has become `newUri`. Nothing if it has not moved. */
export function movedBy({ oldUri, newUri }: { oldUri: Uri; newUri: Uri }, file: Uri): Uri | undefined {
  const hasMoved = `${file}/`.startsWith(`${oldUri}/`);
  return hasMoved ? newUri.with({ path: newUri.path + file.path.slice(oldUri.path.length) }) : undefined;
}

export function folderAt(uri: Uri): Folder {
  return uri.scheme === "file" ? diskFolder(uri.fsPath) : editorFolder(uri);
}

export const folderCalls: FolderCalls = {
  read: (uri, name) => editorFolder(Uri.parse(uri)).read(name),
  peek: (uri, name, length) => editorFolder(Uri.parse(uri)).peek(name, length),
  create: (uri, name, pieces) => editorFolder(Uri.parse(uri)).create(name, pieces),
  replace: (uri, name, pieces) => editorFolder(Uri.parse(uri)).replace(name, pieces),
  remove: (uri, name) => editorFolder(Uri.parse(uri)).remove(name),
};

function editorFolder(folder: Uri): Folder {
  const at = (name: string) => childOf(folder, name);
  return {
    pathOf: (name) => pathOf(at(name)),
    read: async (name) =>
      fs.readFile(at(name)).then(undefined, (error) => {
        throw new Error(`Could not read ${name}: ${causeOf(error)}; check the path.`);
      }),
    peek: async (name, length) =>
      fs.readFile(at(name)).then(
        (bytes) => new Uint8Array(bytes.subarray(0, length)),
        (error) => (codeOf(error) === "FileNotFound" ? undefined : new Uint8Array()),
      ),
    create: (name, pieces) => writeWhole(at(name), pieces, false),
    replace: async (name, pieces) => void (await writeWhole(at(name), pieces, true)),
    remove: async (name) => fs.delete(at(name)),
  };
}

/** Writes a hidden draft and only then gives it its name. Gives false if that is taken and must not be overwritten. */
async function writeWhole(target: Uri, pieces: Uint8Array[], overwrite: boolean): Promise<boolean> {
  const draft = childOf(parentOf(target), newDraftName());
  try {
    await fs.writeFile(draft, Buffer.concat(pieces));
    await fs.rename(draft, target, { overwrite });
    return true;
  } catch (error) {
    await fs.delete(draft).then(undefined, () => undefined);
    if (!overwrite && codeOf(error) === "FileExists") return false;
    throw new Error(`Could not write ${nameOf(target)}: ${causeOf(error)}; choose another place.`);
  }
}

function codeOf(error: unknown): string | undefined {
  return error instanceof FileSystemError ? error.code : undefined;
}

function causeOf(error: unknown): string {
  const code = codeOf(error);
  if (code === "FileNotFound") return "no such file";
  return code === "NoPermissions" ? "the folder is read-only or locked" : (error as Error).message;
}
