#!/usr/bin/env node
import { resolve } from "node:path";
import { isMainThread } from "node:worker_threads";
import type { Report } from "../report";
import { STAGE_TITLES } from "../stages";
import { inputsOf } from "./inputs";
import { runWorkerLane, solveAll } from "./lanes";
import { EXIT_ERROR, parseArguments } from "./options";
import { solveFile } from "./solve-file";
import { printReport, printSummary, showProgress } from "./terminal";

async function main(): Promise<number> {
  const { paths, options, refuse } = parseArguments();
  const { out, route, json } = options;
  const files = await inputsOf(paths).catch(({ message }: Error) => refuse(message));
  if (!files.length) refuse("there is no picture to solve here, apart from traced copies");
  if ((out || route) && Math.max(paths.length, files.length) > 1) refuse("--out and --route take one image");
  if (out && route && resolve(out) === resolve(route)) refuse("--out and --route must name different files");

  const reports: Report[] = [];
  const print = (report: Report) => {
    reports.push(report);
    printReport(report, json);
    if (reports.length < files.length) showProgress(`${reports.length} of ${files.length}…`);
  };
  if (files.length === 1) print(await solveFile(files[0], options, (stage) => showProgress(`${STAGE_TITLES[stage]}…`)));
  else await solveAll(files, options, print);
  if (files.length > 1 && !json) printSummary(reports);

  if (reports.some(({ status }) => status === "error")) return EXIT_ERROR;
  return reports.every(({ status }) => status === "solved") ? 0 : 1;
}

if (isMainThread) {
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on("error", (error) => {
    if (error.code !== "EPIPE") throw error;
  });
  main().then((status) => {
    process.exitCode = status;
  });
} else runWorkerLane();
