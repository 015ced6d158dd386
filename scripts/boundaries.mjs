// Checks the import rules of .dependency-cruiser.mjs.
import { cruise, format } from "dependency-cruiser";
import rules from "../.dependency-cruiser.mjs";

const { enhancedResolveOptions, ...options } = rules.options;
const { output } = await cruise(
  ["src", "webview-ui"],
  { ...options, ruleSet: rules, validate: true },
  enhancedResolveOptions,
);
// With a TypeScript that it does not support, dependency-cruiser finds no source and reports success.
if (!output.modules.some(({ source }) => source.endsWith(".ts"))) throw new Error("No TypeScript module was checked.");

const report = await format(output, { outputType: "err" });
console.log(report.output);
process.exitCode = report.exitCode > 0 ? 1 : 0;
