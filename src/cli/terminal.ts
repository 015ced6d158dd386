import type { Facts } from "../maze/statistics";
import type { Report } from "../report";

/** Shows what is happening on the last line of a terminal; with no text, clears it. */
export function showProgress(text = ""): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export function printReport(report: Report, asJson?: boolean): void {
  showProgress();
  if (asJson) process.stdout.write(`${JSON.stringify(report)}\n`);
  else process[report.status === "error" ? "stderr" : "stdout"].write(`${linesOf(report).map(asText).join("\n")}\n`);
}

export function printSummary(reports: Report[]): void {
  const counts = new Map([["solved", 0]]);
  for (const { status } of reports) counts.set(status, (counts.get(status) ?? 0) + 1);
  const tallies = Array.from(counts, ([status, count]) => `${count} ${status}`);
  process.stdout.write(`${reports.length} pictures: ${tallies.join(", ")}\n`);
}

function linesOf({ source, output, status, message, steps, unit, grid, repairs, facts }: Report): string[] {
  const size = grid ? ` of a ${grid.join(" x ")} grid` : "";
  return [
    `${source}: ${status === "solved" ? `solved in ${steps} ${unit} steps${size}` : `${status}. ${message}`}`,
    ...(repairs ?? []).map((at) => `  crosses a smudge at ${at}`),
    ...(facts ? [`  ${factsAsText(facts)}`] : []),
    ...(output ? [`  saved ${output}`] : []),
  ];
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

/** A control character in a file's name must not command the terminal. */
function asText(line: string): string {
  return line.replace(/\p{Cc}/gu, "\ufffd");
}
