import { defineConfig } from "vitest/config";

export default defineConfig({
  // Speed belongs to the benchmark: the time limit only ends a test that hangs.
  test: { include: ["test/unit/**/*.test.ts"], testTimeout: 120_000 },
});
