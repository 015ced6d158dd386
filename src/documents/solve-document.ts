import { contains } from "../image/crop";
import { formatOf, isText } from "../image/format";
import { Refusal } from "../image/refusals";
import type { Point } from "../maze/geometry";
import { factsOf } from "../solving/questions";
import type { MazeReport, Report } from "../solving/report";
import type { Choices } from "../solving/solution";
import type { Stopwatch } from "../solving/stages";
import { largestOf, mazeReportOf } from "./answers";
import type { Answer, Document, Page } from "./document";
import { openPictures } from "./pictures";

const MOST_PAGES = 1000;

/** For a bad file, throws an error whose message is one sentence for the user. */
export async function openDocument(bytes: Uint8Array, stopwatch: Stopwatch): Promise<Document> {
  const document = await stopwatch.timeAsync("decode", async () => {
    // Imported on demand, so that no file waits for another kind's code.
    if (formatOf(bytes) === "pdf") return (await import("./pdf-document")).openPdf(bytes, stopwatch);
    if (isText(bytes)) return (await import("./text/text-document")).openText(bytes, stopwatch);
    return openPictures(bytes, stopwatch);
  });
  if (document.pageCount <= MOST_PAGES) return document;
  throw new Refusal(`This document has ${document.pageCount} pages, where the limit is ${MOST_PAGES}; split it.`);
}

/** Its points are those of the page: the one that is named, or else the first. */
export interface DocumentChoices extends Choices {
  page?: number;
  analyze?: boolean;
}

export interface ReportedAnswer extends Answer {
  report: MazeReport;
}

export interface SolvedPage {
  page: Page;
  answers: ReportedAnswer[];
}

const NO_MAZE: MazeReport = {
  status: "not-a-maze",
  message: "No maze was found in this text; draw one with # and spaces, 1 and 0, or +--+ and |.",
};

/** Solves one page at a time. Between pages the caller can show progress, let the page go, or stop. */
export async function* solvePages(
  document: Document,
  choices: DocumentChoices,
  stopwatch: Stopwatch,
): AsyncGenerator<SolvedPage> {
  const { pageCount } = document;
  const only = choices.page ?? (choices.start || choices.goal ? 1 : undefined);
  if (only && only > pageCount) throw new Error(`There is no page ${only}; the last is page ${pageCount}.`);
  for (let number = only ?? 1; number <= (only ?? pageCount); number++) {
    const page = await document.page(number);
    checkInside(page, "start", choices.start);
    checkInside(page, "goal", choices.goal);
    const puzzles = await page.puzzles(choices);
    // In a list of mazes, the facts are what makes a faulty one stand out.
    const wantsFacts = choices.analyze || puzzles.length > 1 || (!only && pageCount > 1);
    const answers: SolvedPage["answers"] = [];
    for (const puzzle of puzzles) {
      const [start, goal] = [choices.start, choices.goal].map((point) => point && puzzle.fromPage(point));
      const solution = await puzzle.solve({ ...choices, start, goal });
      answers.push(reported(page, { puzzle, solution }, wantsFacts, stopwatch));
    }
    yield { page, answers };
  }
}

export function reported(page: Page, answer: Answer, wantsFacts: boolean, stopwatch: Stopwatch): ReportedAnswer {
  const facts = wantsFacts ? stopwatch.time("analyze", () => factsOf(answer.solution)) : undefined;
  return { ...answer, report: { ...mazeReportOf(page, answer), facts } };
}

/** The one report on a file, from those on all its puzzles. A page with no maze is passed over. */
export function documentReportOf(source: string, reports: MazeReport[]): Report {
  const mazes = reports.filter(({ status }) => status !== "not-a-maze");
  if (mazes.length <= 1) return { source, ...(mazes[0] ?? reports[0] ?? NO_MAZE), box: undefined };
  const largest = largestOf(mazes, ({ box }) => box);
  const unsolved = mazes.filter(({ status }) => status !== "solved");
  const failure = unsolved.length && {
    status: (unsolved.includes(largest) ? largest : unsolved[0]).status,
    message: `${unsolved.length} of the ${mazes.length} mazes ${unsolved.length > 1 ? "are" : "is"} not solved.`,
  };
  return { source, ...largest, ...failure, mazes };
}

function checkInside({ width, height, picture }: Page, name: string, point?: Point): void {
  if (!point || contains([0, 0, width, height], point)) return;
  const whole = `${width} x ${height} ${picture ? "picture" : "text"}`;
  throw new Error(`The ${name} ${point} is outside the ${whole}; give a point inside it.`);
}
