/** `npm test`: sets up what the tests need, and runs them all. `npm run test:unit` runs only those in src/. */
import { join } from "node:path";
import { chromium, chromiumShell, firefox, webkit } from "./browsers.mjs";
import { build } from "./build.mjs";
import { install } from "./install.mjs";
import { fail, scratchFolder, succeeds, tool } from "./run.mjs";

const args = process.argv.slice(2);
install();

if (args[0] === "--unit") {
  // These need no build and no browser.
  const vitest = tool("vitest", "run", "src/");
  process.exit(succeeds(vitest, { env: { NODE_ENV: "test" }, stdio: "inherit" }) ? 0 : 1);
}
if (args.length > 0) {
  console.error(
    "npm test runs every test. For a few, use `npx vitest run NAME` or `npx playwright test NAME`.",
  );
}

await build();

const env = {
  NODE_ENV: "test",
  CHROMIUM_PATH: await chromium(),
  CHROMIUM_SHELL_PATH: chromiumShell(),
  FIREFOX_PATH: firefox(),
  WEBKIT_DRIVER_PATH: webkit(),
  // The servers under test must not take up the user's own tables.
  SIXFOLD_DATABASE: join(scratchFolder(), "tables.db"),
};
const suites = { Vitest: tool("vitest", "run"), Playwright: tool("@playwright/test", "test") };
const failed = Object.keys(suites).filter((name) => !succeeds(suites[name], { env, stdio: "inherit" }));
if (failed.length > 0) fail(`Tests failed in ${failed.join(" and ")}.`);
