import { resolve } from "node:path";
import { LAYERS, parseColour } from "../drawing/style";
import { ALGORITHM_NAMES } from "../maze/statistics";
import { REQUIREMENTS, type SolveOptions, TARGETS, targetsOf } from "./options";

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
  const misnamed = targets.find(([target, path]) => !TARGETS[target][0].test(path));
  if (misnamed) return `${misnamed[0]} must end in ${TARGETS[misnamed[0]][1]}`;
  const repeated = targets.find(([, path], i) =>
    targets.slice(0, i).some(([, other]) => resolve(other) === resolve(path)),
  );
  return repeated && `${repeated[0]} must name a file of its own`;
}
