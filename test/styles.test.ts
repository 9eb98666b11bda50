/** Styles stay once they have loaded, so two screens that share a class's name would dress each other. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/run.mjs";

const WEB = join(ROOT, "src/web");

/** The classes that have a rule all to themselves, outside any other rule. */
function classesDefinedIn(css) {
  const classes = new Set();
  const open = [];
  for (const [, text, mark] of css.replace(/\/\*.*?\*\//gs, "").matchAll(/([^{};]*)([{};])/g)) {
    if (mark === "}") open.pop();
    if (mark !== "{") continue;
    const selector = text.trim();
    if (/^\.[\w-]+$/.test(selector) && open.every((outer) => outer.startsWith("@"))) classes.add(selector);
    open.push(selector);
  }
  return [...classes];
}

test("a class is defined in one file", () => {
  const files = readdirSync(WEB, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".css"),
  );
  const classes = files.flatMap((file) => classesDefinedIn(readFileSync(join(WEB, file), "utf8")));
  expect(classes).toContain(".tray");
  expect(classes.filter((name, place) => classes.indexOf(name) !== place)).toEqual([]);
});
