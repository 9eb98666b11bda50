import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: ["scripts/messages.mjs"],
    setupFiles: ["test/serve-setup.ts"],
    // Only there to end a hang: many tests start processes, and no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
