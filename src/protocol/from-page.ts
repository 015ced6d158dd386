// Everything that the host accepts from the page, now or as it was stored.
import * as v from "valibot";
import { LAYERS } from "../drawing/style";
import { ALGORITHM_NAMES } from "../maze/statistics";

/** Well over a tile, and far too small to exhaust memory. */
const WIDEST_WINDOW = 2048;

const finite = v.pipe(v.number(), v.finite());
const length = v.pipe(finite, v.minValue(0));
const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(WIDEST_WINDOW));
const point = v.tuple([finite, finite]);
const layers = v.array(v.picklist(LAYERS));

const maze = v.optional(v.string());

const correction = v.object({
  maze,
  start: v.optional(point),
  goal: v.optional(point),
  edit: v.optional(
    v.object({ points: v.array(point), radius: length, make: v.picklist(["wall", "floor", "opposite"]) }),
  ),
  swap: v.optional(v.boolean()),
});

/** It becomes part of a file's name. */
const fingerprint = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const algorithm = v.picklist(ALGORITHM_NAMES);
const history = v.object({
  corrections: v.optional(v.array(correction), []),
  undone: v.optional(v.array(correction), []),
});
const wishes = v.object({ algorithm, content: v.optional(fingerprint), maze, ...history.entries });

const view = v.object({ left: length, top: length, scale: v.pipe(finite, v.gtValue(0)), width: side, height: side });

const question = v.variant("about", [
  v.object({ about: v.literal("window"), view, layers }),
  v.object({ about: v.picklist(["comparison", "facts", "flaws", "replay", "suspects"]) }),
]);

const pageMessage = v.variant("type", [
  v.object({ type: v.picklist(["ready", "drawn", "cancel", "retry", "openOutput"]) }),
  v.object({ type: v.literal("wish"), wishes, draft: v.optional(correction) }),
  v.object({ type: v.literal("call"), id: finite, name: v.literal("answer"), args: v.tuple([question]) }),
  v.object({ type: v.literal("saveAs"), layers }),
  v.object({ type: v.literal("paste"), bytes: v.instance(Uint8Array) }),
  v.object({ type: v.literal("copy"), text: v.string() }),
]);

/** The host's part of what a panel keeps while the window is closed. Only version 1 kept its history there. */
const keptState = v.object({ source: v.string(), ...wishes.entries, algorithm: v.optional(algorithm) });

export type PageMessage = v.InferOutput<typeof pageMessage>;

export const parsePageMessage = v.safeParser(pageMessage);
export const parseKeptState = v.safeParser(keptState);
export const parseStoredHistory = v.safeParser(v.object({ version: v.picklist([1, 2]), ...history.entries }));
