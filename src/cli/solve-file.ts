import { basename, dirname } from "node:path";
import { routeFile } from "../drawing/route-files";
import { tracedPicture } from "../drawing/traced-picture";
import { diskFolder, isSameFile, refuseSource, saveAs } from "../files/disk";
import { outputFormatOf } from "../image/encode";
import { USER } from "../image/provenance";
import { factsOf } from "../questions";
import { errorReport, type Report, reportOf } from "../report";
import { isWorthSaving, openSource, saveTraced } from "../source";
import { type Stage, Stopwatch } from "../stages";
import type { Options } from "./options";

/** The whole pipeline for one file. Whatever goes wrong becomes its report. */
export async function solveFile(path: string, options: Options, onStage?: (stage: Stage) => void): Promise<Report> {
  const { out, route } = options;
  const style = { layers: options.layers, routeColour: options.color };
  const stopwatch = new Stopwatch(onStage);
  let report: Report | undefined;
  try {
    for (const target of [out, route]) if (target) refuseSource(target, path);
    const source = await openSource(diskFolder(dirname(path)), basename(path), stopwatch);
    const sourcePath = source.name === basename(path) ? path : source.folder.pathOf(source.name);
    const solution = await source.solver.solve(options);
    report = reportOf(sourcePath, solution);
    if (options.analyze) report.facts = stopwatch.time("analyze", () => factsOf(solution));

    // The route goes first, so that the copy steers clear of whatever name it was given.
    if (route && report.status === "solved") {
      saveAs(route, routeFile(solution, style, /\.svg$/i.test(route) ? "svg" : "json"), sourcePath);
    }
    const outFormat = out && outputFormatOf(out);
    if (outFormat && isWorthSaving(solution)) {
      if (route && isSameFile(out, route)) throw new Error(`${out} and ${route} are one file; choose another name.`);
      const provenance = { source: source.name, keeper: USER };
      const pieces = await stopwatch.timeAsync("draw", () => tracedPicture(solution, style, outFormat, provenance));
      stopwatch.time("save", () => saveAs(out, pieces, sourcePath));
      report.output = out;
    } else if (options.save && isWorthSaving(solution)) report.output = await saveTraced(source, solution, style);
    return report;
  } catch (error) {
    return { ...report, ...errorReport(report?.source ?? path, error) };
  }
}
