import { buildForTests } from "../../../scripts/project.mjs";

/** Vitest's global set-up: tests never meet a stale .vsix. */
export function setup() {
  buildForTests("scripts/package.mjs");
}
