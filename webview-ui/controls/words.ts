// The panel's figures as text, for the sidebar, the clipboard and screen readers alike.
import { ALGORITHM_TITLES, type Facts } from "../../src/maze/statistics";
import { count, lengthOf, STATUS_TITLES } from "../../src/protocol/words";
import type { Report } from "../../src/solving/report";
import type { Stage, Timings } from "../../src/solving/stages";
import { answerTo } from "../questions";
import type { State } from "../state";

export type Row = [name: string, value: string];

const STAGE_NAMES: Record<Stage, string> = {
  load: "Load the file",
  decode: "Decode the picture",
  read: "Read the maze",
  search: "Search",
  analyze: "Analyze",
  draw: "Draw",
  save: "Save",
};

const FACT_NAMES: Record<Exclude<keyof Facts, "note">, string> = {
  perfect: "Perfect maze",
  onlyRoute: "The only route",
  loops: "Loops",
  cells: "Cells",
  unreachableCells: "Unreachable cells",
  deadEnds: "Dead ends",
  junctions: "Junctions",
};

export const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

export const duration = (ms: number) => `${count(ms < 10 ? Math.round(10 * ms) / 10 : Math.round(ms))} ms`;

export function statisticsOf({ statistics, grid, width, height }: Report): Row[] {
  return rowsOf([
    ["Turns", statistics?.turns],
    ["Searched from", statistics?.fromBothEnds && "Both ends"],
    ["Cells explored", statistics?.explored],
    ["Share of the maze", statistics && PERCENT.format(statistics.exploredShare)],
    ["Dead ends met", statistics?.deadEndsMet],
    ["Backtracks", statistics?.backtracks],
    ["Grid", grid && `${grid.join(" × ")} cells`],
    ["Picture", `${width} × ${height} px`],
  ]);
}

export function timingsOf({ scene, status }: State): { rows: Row[]; total: string } {
  const timings: Timings = (status?.output?.state === "saved" ? status.output.timings : scene?.report.timings) ?? {};
  const stages = Object.entries(timings) as [Stage, number][];
  return {
    rows: stages.map(([stage, ms]) => [STAGE_NAMES[stage], duration(ms)]),
    total: duration(stages.reduce((sum, [, ms]) => sum + ms, 0)),
  };
}

export function factRowsOf(facts: Facts = {}): Row[] {
  return rowsOf(Object.entries(FACT_NAMES).map(([fact, name]) => [name, facts[fact as keyof Facts]]));
}

export function announcementOf({ scene, status, draft }: State): string {
  if (status?.problem) return status.problem.message;
  if (!scene || draft) return "";
  const { report } = scene;
  if (report.status === "uncertain") return `The best guess has ${lengthOf(report)}. ${report.message ?? ""}`;
  return report.status === "solved" ? `Solved in ${lengthOf(report)}.` : String(report.message);
}

export function clipboardTextOf(report: Report, state: State): string {
  const rows = rowsOf([
    [report.source, STATUS_TITLES[report.status]],
    ["Algorithm", report.statistics && ALGORITHM_TITLES[report.statistics.algorithm]],
    ["Steps", lengthOf(report)],
    ["Start", report.start?.join(", ")],
    ["Goal", report.goal?.join(", ")],
    ["Repairs", report.repairs?.length || undefined],
    ...statisticsOf(report),
    ...factRowsOf(answerTo("facts", state)),
    ...timingsOf(state).rows,
  ]);
  return rows.map(([name, value]) => `${name}: ${value}\n`).join("");
}

function rowsOf(rows: [name: string, value: string | number | boolean | undefined][]): Row[] {
  return rows.flatMap(([name, value]): Row[] => {
    if (typeof value === "boolean") return [[name, value ? "Yes" : "No"]];
    return value === undefined ? [] : [[name, typeof value === "number" ? count(value) : value]];
  });
}
