import { basename, dirname } from "node:path";
import { outlineOnPage } from "../documents/answers";
import type { Answer, Copy, Page } from "../documents/document";
import { tracedPage } from "../documents/traced-page";
import { routeFile } from "../drawing/route-files";
import type { Style } from "../drawing/style";
import { diskFolder, isSameFile, saveAs } from "../files/disk";
import { COPY_EXTENSIONS, saveBeside } from "../files/outputs";
import { outputFormatOf } from "../image/encode";
import { USER } from "../image/provenance";
import type { Stopwatch } from "../solving/stages";
import { type SolveOptions, type Target, targetsOf } from "./options";

/** The maze that a file's report describes, with the others on its page. */
export interface Main {
  page: Page;
  answers: Answer[];
  answer: Answer;
}

interface Solved {
  main: Main;
  /** Absent where none is wanted, or it would have nothing to show. */
  copy?: Copy;
  /** The source's, unless it came as bytes. */
  path?: string;
  style: Style;
  stopwatch: Stopwatch;
}

/** Writes every file that the options ask for and that has something to show. Gives the traced copy's path. */
export async function saveOutputs(solved: Solved, options: SolveOptions): Promise<string | undefined> {
  const { path, stopwatch } = solved;
  const written: string[] = [];
  let refusal: unknown;
  // Named files go first, so that the copy beside the source steers clear of whatever names they were given.
  for (const [target, name] of targetsOf(options)) {
    // A file that this maze cannot be made into does not cost the others.
    const pieces = await stopwatch
      .timeAsync("draw", () => MAKERS[target](solved, name))
      .catch((error) => {
        refusal ??= error;
      });
    if (!pieces) continue;
    const twin = written.find((other) => isSameFile(name, other));
    if (twin) throw new Error(`${name} and ${twin} are one file; choose another name.`);
    stopwatch.time("save", () => saveAs(name, pieces, path));
    written.push(name);
  }
  const output = await saveCopy(solved, options);
  if (refusal) throw refusal;
  return output;
}

async function saveCopy({ copy, path, stopwatch }: Solved, options: SolveOptions): Promise<string | undefined> {
  if (!copy || options.out || !path) return copy && options.out;

  const [folder, source] = [diskFolder(dirname(path)), basename(path)];
  const pieces = await stopwatch.timeAsync("draw", () => copy.finish({ source }));
  return folder.pathOf(await stopwatch.timeAsync("save", () => saveBeside(folder, source, copy.format, pieces)));
}

const MAKERS: Record<Target, (solved: Solved, name: string) => Promise<Uint8Array[] | undefined>> = {
  async route({ main: { page, answer }, style }, name) {
    if (!("trace" in answer.solution.outcome)) return undefined;
    return routeFile(outlineOnPage(page, answer), style, /\.svg$/i.test(name) ? "svg" : "json");
  },

  async export({ main, style }, name) {
    const { cleanSvg, cleanText } = await import("../drawing/clean-maze");
    return (/\.svg$/i.test(name) ? cleanSvg : cleanText)(main.answer.solution, style);
  },

  replay: async ({ main, style }) => (await import("../drawing/replay-gif")).replayGif(main.answer.solution, style),

  async out({ main: { page, answers }, copy, path, style }, name) {
    if (!copy) return undefined;
    const provenance = { source: path ? basename(path) : "standard input", keeper: USER };
    const asked = outputFormatOf(name);
    const isCopy = asked
      ? asked === "tiff" && copy.format === "tiff"
      : name.toLowerCase().endsWith(`.${COPY_EXTENSIONS[copy.format]}`);
    if (isCopy) return copy.finish(provenance);
    if (asked) return tracedPage(page, answers, style, asked, provenance);
    throw new Error(`${name} can only be made from a source of the same kind; end the name in .png or .jpg.`);
  },
};
