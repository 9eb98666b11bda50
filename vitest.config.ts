import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: ["scripts/messages.mjs"],
    setupFiles: ["test/serve-setup.ts"],
    // Many tests wait for a process or a disk, and others can use the cores meanwhile.
    maxWorkers: availableParallelism() + 1,
    // Only there to end a hang: many tests start processes, and no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
