// A file is written under a hidden name, a draft, and gets its own only when it is whole.

/** The folder that a source is in: on disk, or in one of the editor's file systems. */
export interface Folder {
  /** What a report calls the file. */
  pathOf(name: string): string;
  read(name: string): Promise<Uint8Array>;
  /** A file's first `length` bytes or more; none if something unreadable has the name; nothing if the name is free. */
  peek(name: string, length: number): Promise<Uint8Array | undefined>;
  /** Writes a new file, whole or not at all. Gives false, and writes nothing, if the name has been taken. */
  create(name: string, pieces: Uint8Array[]): Promise<boolean>;
  /** Puts a whole new file in the place of an old one, or leaves the old one as it is. */
  replace(name: string, pieces: Uint8Array[]): Promise<void>;
  remove(name: string): Promise<void>;
}

export function newDraftName(): string {
  return `.maze-solver-${Math.random().toString(36).slice(2)}.part`;
}

export function isDraftName(name: string): boolean {
  return /^\.maze-solver-\w+\.part$/.test(name);
}
