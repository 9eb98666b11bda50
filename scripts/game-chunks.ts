/** Keeps what a game needs for its first throw in few files, as many small ones pack badly. */
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { normalizePath, type Rolldown } from "vite";

type Graph = Rolldown.ChunkingContext;

/** Names a module's file. What two games need goes into the page, with all that the page itself imports. */
export function gameChunks(source: string): (id: string, graph: Graph) => string | null {
  // Each form's screen is in the folder of its path, such as "unique-six/race". A game's first form comes first.
  const paths = readdirSync(join(source, "web/games"), { recursive: true, encoding: "utf8" })
    .filter((file) => basename(file) === "screen.tsx")
    .map((file) => normalizePath(dirname(file)))
    .sort();
  const reached = new Map<string, Set<string>>();

  return (id, graph) => {
    const isNeededBy = (path: string): boolean => {
      const modules = reached.get(path) ?? importsOf(normalizePath(join(source, path)), graph);
      reached.set(path, modules);
      return modules.has(id);
    };
    if (isNeededBy("web/index.html")) return "index";
    const forms = paths.filter((path) => isNeededBy(`web/games/${path}/screen.tsx`));
    const games = new Set(forms.map((path) => path.split("/")[0]));
    return games.size > 1 ? "index" : (forms[0]?.replace("/", "-") ?? null);
  };
}

function importsOf(root: string, graph: Graph): Set<string> {
  const modules = new Set([root]);
  for (const id of modules) for (const next of graph.getModuleInfo(id)?.importedIds ?? []) modules.add(next);
  return modules;
}
