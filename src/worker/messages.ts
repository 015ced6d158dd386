import type { Style } from "../drawing/style";
import type { Folder } from "../files/folder";
import type { Colour } from "../image/picture";
import type { Answers, Question, Scene } from "../protocol/scene";
import type { Choices } from "../solution";
import type { Corrector } from "../source";
import type { Stage, Timings } from "../stages";

export interface FileAddress {
  /** A path on disk, which the worker uses itself, or else a URI that only the host can open. */
  folder: string;
  onDisk: boolean;
  name: string;
}

export interface OpenedFile {
  /** A fingerprint of its bytes. */
  content: string;
  /** Absent if they are too many to keep. */
  bytes?: Uint8Array;
}

/** All that it takes to arrive at a solution, so that any thread can take over from one that has ended. */
export interface Job {
  file: FileAddress;
  /** The fingerprint that `open` gave. */
  content: string;
  choices: Choices;
}

interface SaveOrder {
  style: Style;
  corrector: Corrector;
  /** Leaves a copy that is right as it is, and makes none where there is none. */
  onlyRefresh?: boolean;
}

export interface WorkerCalls {
  /** Reads the file afresh. */
  open(file: FileAddress): Promise<OpenedFile>;
  solve(job: Job): Promise<Scene>;
  answer(job: Job, question: Question, routeColour: Colour): Promise<Answers[keyof Answers]>;
  /** Saves the traced copy beside its source or, with nothing to trace, removes it. */
  save(job: Job, order: SaveOrder): Promise<{ name: string; timings: Timings } | undefined>;
  /** Saves the picture or the route, as the target's extension asks. */
  saveAs(job: Job, style: Style, target: FileAddress): Promise<void>;
}

/** A `Folder`'s operations, each taking the folder's URI first. */
export type FolderCalls = {
  [Name in Exclude<keyof Folder, "pathOf">]: (
    uri: string,
    ...args: Parameters<Folder[Name]>
  ) => ReturnType<Folder[Name]>;
};

export interface HostCalls extends FolderCalls {
  stage(stage: Stage): void;
  /** The bytes that `open` gave for this content, which stand in for a file that has since changed or gone. */
  keptBytes(content: string): Uint8Array | undefined;
  /** Once this is answered, cancelling no longer ends the thread, which would leave half a file. */
  beginWriting(): void;
}
