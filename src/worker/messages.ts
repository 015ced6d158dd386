import type { Style } from "../drawing/style";
import type { Folder } from "../files/folder";
import type { Colour } from "../image/picture";
import type { SolveOptions } from "../library/options";
import type { MazeId, Plan } from "../protocol/corrections";
import type { Answers, Question, Scene } from "../protocol/to-page";
import type { Report } from "../solving/report";
import type { Stage, Timings } from "../solving/stages";
import type { Corrector } from "./traced-copy";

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
  plan: Plan;
  routeColour: Colour;
}

/** What Save As makes. But for the copy of the whole file, the target's extension decides the format. */
export interface Product {
  kind: "picture" | "copy" | "replay" | "clean";
  /** Enlarges a picture. */
  scale?: number;
  layers: Style["layers"];
}

interface SaveOrder {
  corrector: Corrector;
  /** Leaves a copy that is right as it is, and makes none where there is none. */
  onlyRefresh?: boolean;
}

export interface WorkerCalls {
  /** The whole pipeline for the command line, which keeps nothing. */
  solveFile(path: string, options: SolveOptions): Promise<Report>;
  /** Reads the file afresh. */
  open(file: FileAddress): Promise<OpenedFile>;
  /** Solves every maze, and shows one. A text with no maze has nothing to show, and only a report. */
  solve(job: Job, maze: MazeId): Promise<Scene | Report>;
  answer(job: Job, maze: MazeId, question: Question): Promise<Answers[keyof Answers]>;
  /** Saves the traced copy beside its source or, with nothing to trace, removes it. */
  save(job: Job, order: SaveOrder): Promise<{ name: string; timings: Timings } | undefined>;
  saveAs(job: Job, maze: MazeId, product: Product, target: FileAddress): Promise<void>;
}

/** A `Folder`'s operations, each taking the folder's URI first. */
export type FolderCalls = {
  [Name in Exclude<keyof Folder, "pathOf">]: (
    uri: string,
    ...args: Parameters<Folder[Name]>
  ) => ReturnType<Folder[Name]>;
};

export interface HostCalls extends FolderCalls {
  /** `page` is such as "Page 3 of 20", in a file that has several. */
  stage(stage: Stage, page?: string): void;
  /** The bytes that `open` gave for this content, which stand in for a file that has since changed or gone. */
  keptBytes(content: string): Uint8Array | undefined;
  /** Once this is answered, cancelling no longer ends the thread, which would leave half a file. */
  beginWriting(): void;
}
