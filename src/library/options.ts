import { resolve } from "node:path";
import { LAYERS, type Layer, parseColour } from "../drawing/style";
import type { Point } from "../maze/geometry";
import { ALGORITHM_NAMES, type AlgorithmName } from "../maze/statistics";

export const REQUIREMENTS = ["perfect", "unique"] as const;

/** The command line's options, by the same names; docs/command-line.md describes each. */
export interface SolveOptions {
  start?: Point;
  goal?: Point;
  algorithm?: AlgorithmName;
  swapped?: boolean;
  page?: number;
  analyze?: boolean;
  require?: (typeof REQUIREMENTS)[number];
  layers?: readonly Layer[];
  /** As `#rrggbb`. */
  color?: string;
  /** Save a traced copy beside the source. */
  save?: boolean;
  out?: string;
  route?: string;
  export?: string;
  replay?: string;
}

/** The options that name a file to write, each with the endings that it takes and how to say so. */
const TARGETS = {
  route: [/./, ""],
  export: [/\.(svg|txt)$/i, ".svg or .txt"],
  replay: [/\.gif$/i, ".gif"],
  out: [/\.(png|jpe?g|webp|tiff?|gif|bmp|pdf|txt)$/i, ".png, .jpg, .webp, .tif, .gif, .bmp, .pdf or .txt"],
} as const;

export type Target = keyof typeof TARGETS;

/** The files that these options name. */
export function targetsOf(options: SolveOptions): [Target, string][] {
  return (Object.keys(TARGETS) as Target[]).flatMap((target) => {
    const path = options[target];
    return path ? [[target, path]] : [];
  });
}

/** What is wrong with these options, in words that follow an option's name; nothing if they are sound. */
export function faultOf(options: SolveOptions): string | undefined {
  const { algorithm, page, layers, color } = options;
  const isAmong = (names: readonly string[], name?: string) => name === undefined || names.includes(name);
  for (const end of ["start", "goal"] as const) {
    const point = options[end];
    if (point && !(point.length === 2 && Array.from(point).every(Number.isFinite))) return `${end} must be [x, y]`;
  }
  if (!isAmong(ALGORITHM_NAMES, algorithm)) return `algorithm must be one of ${ALGORITHM_NAMES.join(", ")}`;
  if (!isAmong(REQUIREMENTS, options.require)) return `require must be ${REQUIREMENTS.join(" or ")}`;
  if (layers && ![...layers].every((layer) => isAmong(LAYERS, layer)))
    return `layers must be among ${LAYERS.join(", ")}`;
  if (page !== undefined && !(Number.isInteger(page) && page >= 1)) return "page must be a whole number from 1";
  if (color !== undefined && parseColour(color) === undefined) return 'color must be written like "#e6192d"';

  const targets = targetsOf(options);
  const pathless = targets.find(([, path]) => typeof path !== "string");
  if (pathless) return `${pathless[0]} must be a file's path`;
  const misnamed = targets.find(([target, path]) => !TARGETS[target][0].test(path));
  if (misnamed) return `${misnamed[0]} must end in ${TARGETS[misnamed[0]][1]}`;
  const repeated = targets.find(([, path], i) =>
    targets.slice(0, i).some(([, other]) => resolve(other) === resolve(path)),
  );
  return repeated && `${repeated[0]} must name a file of its own`;
}
