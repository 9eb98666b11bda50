import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The files that the built page asks for at its top, for a route such as "unique-six/race":
 * those of its first `screen`, and those of the `table` that follows a first window.
 */
export function earlyFiles(folder, route) {
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const all = new Map(JSON.parse(/<script>new Map\((.*?)\)/.exec(read("index.html"))[1])).get(route);
  const screen = new Set(all.slice(0, 1));
  for (const path of screen) {
    for (const [, name] of read(path).matchAll(/(?:from|import)"\.\/([^"]+)"/g)) screen.add(`assets/${name}`);
  }
  return { screen: [...screen], table: all.filter((path) => !screen.has(path)) };
}
