import type { Facts } from "../maze/statistics";
import type { MazeReport, Report } from "../solving/report";

/** Shows what is happening on the last line of a terminal; with no text, clears it. */
export function showProgress(text = ""): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** `withFacts` spells out the facts of each of several mazes, which are always known. */
export function printReport(report: Report, asJson?: boolean, withFacts?: boolean): void {
  showProgress();
  const stream = report.status === "error" && !asJson ? process.stderr : process.stdout;
  stream.write(`${asJson ? JSON.stringify(report) : linesOf(report, withFacts).map(asText).join("\n")}\n`);
}

export function printSummary(reports: Report[]): void {
  process.stdout.write(`${reports.length} files: ${tallyOf(reports)}\n`);
}

export function linesOf(report: Report, withFacts?: boolean): string[] {
  const { source, output, mazes, requirementMet } = report;
  const [headline, ...details] =
    mazes && report.status !== "error"
      ? [`${mazes.length} mazes: ${tallyOf(mazes)}`, ...mazes.flatMap((maze, i) => entryOf(maze, i + 1, withFacts))]
      : mazeLinesOf(report);
  if (requirementMet !== undefined) details.push(`the requirement is ${requirementMet ? "met" : "not met"}`);
  if (output) details.push(`saved ${output}`);
  return [`${source}: ${headline}`, ...details.map(indented)];
}

function entryOf(maze: MazeReport, number: number, withFacts?: boolean): string[] {
  const [headline, ...details] = mazeLinesOf(withFacts ? maze : { ...maze, facts: undefined });
  const onlyRoute = maze.facts?.onlyRoute;
  const verdict = onlyRoute === undefined ? "" : onlyRoute ? ", the only route" : ", NOT the only route";
  return [`${number}${maze.page ? `, page ${maze.page}` : ""}: ${headline}${verdict}`, ...details.map(indented)];
}

function mazeLinesOf({ status, message, steps, unit, grid, repairs = [], doubts = [], facts }: MazeReport): string[] {
  const length = `${steps} ${unit} steps${grid ? ` of a ${grid.join(" x ")} grid` : ""}`;
  const { note, ...counts } = facts ?? {};
  return [
    status === "solved" ? `solved in ${length}` : `${status}. ${message}`,
    status === "uncertain" && `the best guess takes ${length}`,
    ...doubts.map((at) => `in doubt at ${at}`),
    ...repairs.map((at) => `crosses a smudge at ${at}`),
    factsAsText(counts),
    note,
  ].filter((line): line is string => !!line);
}

function factsAsText(facts: Facts): string {
  return Object.entries(facts)
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]) =>
        `${name.replace(/[A-Z]/g, " $&").toLowerCase()}: ${value === true ? "yes" : value === false ? "no" : value}`,
    )
    .join(", ");
}

function tallyOf(reports: MazeReport[]): string {
  const counts = new Map([["solved", 0]]);
  for (const { status } of reports) counts.set(status, (counts.get(status) ?? 0) + 1);
  return Array.from(counts, ([status, count]) => `${count} ${status}`).join(", ");
}

function indented(line: string): string {
  return `  ${line}`;
}

/** A control character in a file's name must not command the terminal. */
function asText(line: string): string {
  return line.replace(/\p{Cc}/gu, "\ufffd");
}
