/** Runs before each test file. No server that a test starts may take up the user's own tables or settings. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

for (const name of Object.keys(process.env)) {
  if (/^(SIXFOLD_(?!NO_SKIP$)|PG[A-Z])/.test(name)) delete process.env[name];
}

const folder = mkdtempSync(join(tmpdir(), "sixfold-"));
process.env.SIXFOLD_DATABASE = join(folder, "tables.db");
afterAll(() => rmSync(folder, { recursive: true, force: true }));
