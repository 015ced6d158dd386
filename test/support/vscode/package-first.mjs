import { node } from "../../../scripts/project.mjs";

/** Vitest's global set-up: tests never meet a stale .vsix. */
export function setup() {
  node("scripts/package.mjs");
}
