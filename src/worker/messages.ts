import type { Style } from "../drawing/style";
import type { Folder } from "../files/folder";
import type { Colour } from "../image/picture";
import type { Answers, Question, Scene } from "../protocol/scene";
import type { Choices } from "../solution";
import type { Stage, Timings } from "../stages";

export interface FileAddress {
  /** A path on disk, which the worker uses itself, or else a URI that only the host can open. */
  folder: string;
  onDisk: boolean;
  name: string;
}

/** All that it takes to arrive at a solution, so that any thread can take over from one that has ended. */
export interface Job {
  file: FileAddress;
  /** The fingerprint that `open` gave. */
  content: string;
  choices: Choices;
}

export interface WorkerCalls {
  /** Gives a fingerprint of the file's bytes. It is read afresh unless the thread holds the `known` content. */
  open(file: FileAddress, known?: string): Promise<string>;
  solve(job: Job): Promise<Scene>;
  answer(job: Job, question: Question, routeColour: Colour): Promise<Answers[keyof Answers]>;
  /** Saves the traced copy beside its source. */
  save(job: Job, style: Style): Promise<{ name: string; timings: Timings }>;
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
  /** Once this is answered, cancelling no longer ends the thread, which would leave half a file. */
  beginWriting(): void;
}
