/** Keeps what a game needs for its first throw in few files, as many small ones pack badly. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Rolldown } from "vite";

type Graph = Rolldown.ChunkingContext;

/** Names a module's file. What two games need goes into the page, with all that the page itself imports. */
export function gameChunks(source: string): (id: string, graph: Graph) => string | null {
  const games = readdirSync(join(source, "games"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  const reached = new Map<string, Set<string>>();

  return (id, graph) => {
    const isNeededBy = (path: string): boolean => {
      const modules = reached.get(path) ?? importsOf(normalizePath(join(source, path)), graph);
      reached.set(path, modules);
      return modules.has(id);
    };
    if (isNeededBy("web/index.html")) return "index";
    const [game, another] = games.filter((name) => isNeededBy(`web/games/${name}/screen.tsx`));
    if (!game) return null;
    if (another) return "index";
    return game;
  };
}

function importsOf(root: string, graph: Graph): Set<string> {
  const modules = new Set([root]);
  for (const id of modules) for (const next of graph.getModuleInfo(id)?.importedIds ?? []) modules.add(next);
  return modules;
}
