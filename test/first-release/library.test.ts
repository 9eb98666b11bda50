/** A program that was written against the first release still compiles, and gives what it gave then. */
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, tool } from "../../scripts/run.mjs";
import { outputOf } from "../package-helpers.ts";
import { folderWith } from "../serve-helpers.ts";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

const compilerOptions = {
  module: "nodenext",
  lib: ["es2022"],
  types: [],
  strict: true,
  exactOptionalPropertyTypes: true,
  noImplicitOverride: true,
  noUncheckedIndexedAccess: true,
};

test("a strictly typed program compiles, and its results are those of 0.1.0", () => {
  const project = folderWith({
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["program.ts"] }),
    "program.ts": read("program.ts"),
    "print.js": 'console.log(JSON.stringify((await import("./program.js")).results));',
  });
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules", "sixfold"), "junction");

  expect(outputOf(project, tool("typescript"))).toBe("");
  const results = JSON.parse(outputOf(project, [process.execPath, "print.js"]));
  // A view may gain fields.
  expect(results).toMatchObject(JSON.parse(read("results.json")));
});
