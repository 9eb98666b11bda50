/** Browser tests take `test` from here: it serves the built app, and fails on any fault of a page. */
import { test as base, expect } from "@playwright/test";
import { App } from "./app.ts";
import { watchForFaults } from "./faults.ts";
import { type Server, startServer } from "./server.ts";

export { expect };

interface Fixtures {
  app: App;
  /** Must be empty when the test ends. A test that causes a fault on purpose takes it out. */
  faults: string[];
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.address),
  faults: async ({ context }, use) => {
    const faults: string[] = [];
    await watchForFaults(context, faults);
    await use(faults);
    expect(faults).toEqual([]);
  },
  page: ({ page, faults: _watched }, use) => use(page),
  app: ({ page }, use) => use(new App(page)),
});
