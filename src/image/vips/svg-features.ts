// What the renderer lacks, or would take minutes over, is dealt with in the SVG's text before it is drawn.

export interface PreparedSvg {
  markup: string;
  /** Its cost goes with the rendering's area many times over, so it must not be enlarged far. */
  isCostly: boolean;
  /** All its edges are anti-aliased. */
  isSmooth: boolean;
  /** The names of the features that it uses and that will not be drawn. */
  undrawn: string[];
}

const UNDRAWN: [use: RegExp, name: string][] = [
  [/non-scaling-stroke/, "vector-effect: non-scaling-stroke"],
  [/var\(\s*--/, "CSS variables, var(), that have no single value"],
  [/<(\w+:)?filter[\s>]/, "filters"],
  [/<(\w+:)?text[\s>]/, "text"],
  [/<(\w+:)?foreignObject[\s>]/, "foreignObject"],
  [/<(\w+:)?script[\s>]/, "scripts"],
  [/<(\w+:)?(image|use)\s[^<>]*href\s*=\s*["'](?!data:|#)/, "linked pictures"],
  [/@import|<\?xml-stylesheet/, "linked style sheets"],
];

/** A fallback may hold one level of brackets, as rgb() does. */
const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()<]|\([^()<]*\)){0,200}))?\)/g;
/** Characters. Longer values are no colour or width, and each use would copy them. */
const DEFINITION = /(--[\w-]{1,100})\s*:([^;{}"'<>]{1,100})/g;
/** How many variables may stand for one another in a row. */
const DEEPEST_VARIABLE = 3;

export function prepareSvg(file: Uint8Array): PreparedSvg {
  const markup = withoutVariables(new TextDecoder().decode(file));
  return {
    markup,
    isCostly: /<(\w+:)?(image|mask|pattern)[\s>]/.test(markup),
    isSmooth: !/crispEdges|optimizeSpeed|pixelated/i.test(markup),
    undrawn: UNDRAWN.filter(([use]) => use.test(markup)).map(([, name]) => name),
  };
}

/** Puts each variable's value in its place, where it has the same one throughout the drawing. */
function withoutVariables(markup: string): string {
  const values = new Map<string, Set<string>>();
  // The renderer passes over media queries, such as a dark theme's.
  for (const [, name, value] of markup.replace(/@media[^{}@]*\{[^{}]*\{[^{}]*\}/g, "").matchAll(DEFINITION)) {
    values.set(name, (values.get(name) ?? new Set<string>()).add(value.trim()));
  }
  const substitute = (use: string, name: string, fallback?: string) => {
    const [value = fallback, other] = values.get(name) ?? [];
    return value === undefined || other !== undefined ? use : value.trim();
  };
  let text = markup;
  for (let depth = 0; depth < DEEPEST_VARIABLE; depth++) text = text.replace(VARIABLE, substitute);
  return text;
}
