// How the panel and the list of results both put a report into words.
import type { MazeReport, Report } from "../solving/report";

export const STATUS_TITLES: Record<Report["status"], string> = {
  solved: "Solved",
  uncertain: "Best guess",
  "no-route": "No route",
  "gave-up": "Gave up",
  "needs-endpoints": "Needs a start and goal",
  "not-a-maze": "Not a maze",
  error: "Could not solve",
};

/** Names of codicons. */
export const STATUS_ICONS: Record<Report["status"], string> = {
  solved: "pass",
  uncertain: "question",
  "no-route": "warning",
  "gave-up": "info",
  "needs-endpoints": "info",
  "not-a-maze": "info",
  error: "error",
};

const COUNT = new Intl.NumberFormat("en");

export const count = (value: number) => COUNT.format(value);
export const plural = (number: number, noun: string) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

/** Such as "22 pixel steps", if there is a route. */
export function lengthOf({ steps, unit }: MazeReport): string | undefined {
  return steps === undefined ? undefined : plural(steps, `${unit} step`);
}

export function headlineOf(report: Report): string {
  const solved = report.mazes?.filter(({ status }) => status === "solved");
  if (solved) return `${count(solved.length)} of ${plural(report.mazes?.length ?? 0, "maze")} solved`;
  return [STATUS_TITLES[report.status], lengthOf(report)].filter(Boolean).join(", ");
}
