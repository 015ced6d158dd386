import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/unit/**/*.test.ts"],
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: "100%",
    setupFiles: "test/support/share-cores.ts",
    // Speed belongs to the benchmark: the time limit only ends a test that hangs.
    testTimeout: 120_000,
  },
});
