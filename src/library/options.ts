import type { Layer } from "../drawing/style";
import type { Point } from "../maze/geometry";
import type { AlgorithmName } from "../maze/statistics";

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
export const TARGETS = {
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
