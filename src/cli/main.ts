#!/usr/bin/env node
import { buffer } from "node:stream/consumers";

import { targetsOf } from "../library/options";
import { NO_PATH, solveSource } from "../library/solve-source";
import type { Report } from "../solving/report";
import { claimProcess } from "../threads/cores";
import { inputsOf } from "./inputs";

import { EXIT_ERROR, parseArguments } from "./options";
import { printReport, printSummary, showProgress } from "./terminal";

async function main(): Promise<number> {
  const { paths, options, refuse } = parseArguments();
  const { json, analyze } = options;
  const files = await inputsOf(paths).catch(({ message }: Error) => refuse(message));
  if (!files.length) refuse("there is no picture to solve here, apart from traced copies");
  if (Math.max(paths.length, files.length) > 1) {
    for (const [target] of targetsOf(options)) refuse(`--${target} takes one source`);
    if (paths.includes(NO_PATH)) refuse("standard input must be the only source");
  }

  const reports: Report[] = [];
  const print = (report: Report) => {
    reports.push(report);
    printReport(report, json, analyze || !!options.require);
    if (reports.length < files.length) showProgress(`${reports.length} of ${files.length}…`);
  };
  if (files.length === 1) {
    claimProcess(1);
    const source = paths[0] === NO_PATH ? await buffer(process.stdin) : files[0];
    print(await solveSource(source, options, { onProgress: showProgress }));
  } else await (await import("./batch")).solveAll(files, options, print);
  if (files.length > 1 && !json) printSummary(reports);

  if (reports.some(({ status }) => status === "error")) return EXIT_ERROR;
  return reports.every(({ status, requirementMet }) => requirementMet ?? status === "solved") ? 0 : 1;
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});
main().then((status) => {
  process.exitCode = status;
});
