import { defineConfig } from "vitest/config";

// Tests of the packaged product. The time limits only end a test that hangs.
export default defineConfig({
  test: {
    include: ["test/{browser,install}/**/*.test.{ts,mjs}"],
    globalSetup: "test/support/vscode/package-first.mjs",
    // Each file starts its own VS Code, which takes about a gigabyte.
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
