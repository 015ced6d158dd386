import { defineConfig } from "vitest/config";

const project = (name, files) => ({
  test: {
    name,
    include: [files],
    // Each VS Code takes about a gigabyte.
    fileParallelism: false,
    // A workbench that is still starting can lose a click.
    retry: 1,
    // The time limits only end a test that hangs.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

// Tests of the packaged product.
export default defineConfig({
  test: {
    globalSetup: "test/support/vscode/package-first.mjs",
    projects: [
      project("browser", "test/browser/**/*.test.ts"),
      project("install", "test/install/*.test.ts"),
      project("install-editor", "test/install/editor/*.test.ts"),
    ],
  },
});
