import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The files that the built page asks for at its top, for a route such as "unique-six/race". */
export function earlyFiles(html, route) {
  return new Map(JSON.parse(/<script>new Map\((.*?)\)/.exec(html)[1])).get(route);
}

/** The files of the table that follows a route's first window, if it has one. */
export function tableFiles(folder, route) {
  const assets = join(folder, "assets");
  const table = new RegExp(`^${route.replace("/", "-")}-table-[\\w-]{8}\\.js$`);
  const names = new Set(readdirSync(assets).filter((name) => table.test(name)));
  for (const name of names) {
    const imports = readFileSync(join(assets, name), "utf8").matchAll(/(?:from|import)"\.\/([^"]+)"/g);
    for (const [, next] of imports) names.add(next);
  }
  return [...names].map((name) => `assets/${name}`);
}
