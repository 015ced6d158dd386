import { isDeepStrictEqual } from "node:util";
import { unmoved } from "../documents/answers";
import type { Copy, Document, Page, Puzzle } from "../documents/document";
import { type ReportedAnswer, reported } from "../documents/solve-document";
import { DEFAULT_STYLE } from "../drawing/style";
import type { Colour } from "../image/picture";
import { choicesOf, type MazeId, madeOn, type Plan } from "../protocol/corrections";
import type { Listed } from "../protocol/to-page";
import type { Choices } from "../solving/solution";
import { isWorthSaving } from "../solving/solution";
import type { Stopwatch } from "../solving/stages";

interface Shown {
  page: Page;
  /** All those on its page. */
  answers: ReportedAnswer[];
  answer: ReportedAnswer;
}

interface HeldPage {
  page: Page;
  puzzles: Puzzle[];
  unsplit?: Puzzle;
}

/** What outlasts the pages, so that a correction in a book solves only its own page again. */
interface Ledger {
  routeColour: Colour;
  copy: Copy;
  pages: Map<number, { plan: Plan; listed: Listed[]; isTraced: boolean }>;
}

/** The mazes of one document, each with its own corrections. It holds one page at a time. */
export class Mazes {
  private number = 0;
  private held?: HeldPage;
  private ledger?: Ledger;
  private readonly solved = new WeakMap<Puzzle, { choices: Choices; answer: ReportedAnswer }>();

  constructor(
    private readonly document: Document,
    private readonly stopwatch: Stopwatch,
  ) {}

  get progress(): string | undefined {
    const { pageCount } = this.document;
    return pageCount > 1 ? `Page ${this.number} of ${pageCount}` : undefined;
  }

  /** Solves every page that is out of date. There is no copy where nothing can be traced. */
  async solveAll(plan: Plan, routeColour: Colour): Promise<{ listed: Listed[]; copy?: Copy }> {
    if (this.ledger?.routeColour !== routeColour) {
      this.ledger = { routeColour, copy: this.document.newCopy({ ...DEFAULT_STYLE, routeColour }), pages: new Map() };
    }
    const { copy, pages } = this.ledger;
    for (let number = 1; number <= this.document.pageCount; number++) {
      const own = { ...plan, corrections: plan.corrections.filter(({ maze }) => pageNumberOf(maze) === number) };
      if (isDeepStrictEqual(pages.get(number)?.plan, own)) continue;
      const { page, answers } = await this.solvePage(number, own);
      const isTraced = answers.some(({ solution }) => isWorthSaving(solution));
      copy.add(page, isTraced ? answers : []);
      const listed = answers.map(({ puzzle, report }) => ({ id: idOf(page, puzzle), report }));
      pages.set(number, { plan: own, listed, isTraced });
    }
    const inOrder = [...pages].sort(([a], [b]) => a - b).map(([, entry]) => entry);
    return {
      listed: inOrder.flatMap(({ listed }) => listed),
      copy: inOrder.some(({ isTraced }) => isTraced) ? copy : undefined,
    };
  }

  async solveOne(maze: MazeId, plan: Plan): Promise<Shown> {
    const { page, answers } = await this.solvePage(pageNumberOf(maze), plan);
    const answer = answers.find(({ puzzle }) => idOf(page, puzzle) === maze);
    if (!answer) throw new Error("That maze is no longer in the file; solve it again.");
    return { page, answers, answer };
  }

  async turnTo(number: number): Promise<HeldPage> {
    if (this.held && this.number === number) return this.held;
    [this.number, this.held] = [number, undefined];
    const page = await this.document.page(number);
    this.held = { page, puzzles: await page.puzzles({ algorithm: "bfs" }) };
    return this.held;
  }

  private async solvePage(number: number, plan: Plan): Promise<Omit<Shown, "answer">> {
    const held = await this.turnTo(number);
    const puzzles = puzzlesOf(held, plan);
    const isListed = puzzles.length > 1 || this.document.pageCount > 1;
    const answers: ReportedAnswer[] = [];
    for (const puzzle of puzzles) {
      const choices = choicesOf(idOf(held.page, puzzle), plan);
      let solved = this.solved.get(puzzle);
      if (!solved || !isDeepStrictEqual(solved.choices, choices)) {
        // A new search rubs out the last one's visited bits, even if it then fails, and the copy may yet draw those.
        if (this.solved.delete(puzzle)) this.ledger?.pages.delete(number);
        const solution = await puzzle.solve(choices);
        solved = { choices, answer: reported(held.page, { puzzle, solution }, isListed, this.stopwatch) };
        this.solved.set(puzzle, solved);
      }
      answers.push(solved.answer);
    }
    return { page: held.page, answers };
  }
}

/** Corrections that were stored before pages were split are in the whole picture's points, so they keep it whole. */
function puzzlesOf(held: HeldPage, { corrections }: Plan): Puzzle[] {
  const { page, puzzles } = held;
  const isSplit = (page.number ?? 1) === 1 && puzzles.every((puzzle) => idOf(page, puzzle));
  if (!isSplit || !page.unsplit || !madeOn(undefined, corrections).length) return puzzles;
  held.unsplit ??= page.unsplit();
  return [held.unsplit];
}

/** With the box in it, a correction can never land on a maze other than its own. */
function idOf({ number = 1 }: Page, { box, toPage }: Puzzle): MazeId {
  if (toPage !== unmoved) return `${number}:${box}`;
  return number > 1 ? `${number}` : undefined;
}

function pageNumberOf(maze: MazeId): number {
  return Number.parseInt(maze ?? "1", 10);
}
