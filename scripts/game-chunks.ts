/** Keeps what a game needs for its first throw in few files, as many small ones pack badly. */
import { readdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { normalizePath, type Plugin, type Rolldown } from "vite";

type Graph = Rolldown.ChunkingContext;

/**
 * Names a module's file. The page has what every form needs. The rest goes with the first screen that
 * needs it, or else with the table that follows a first window.
 */
export function gameChunks(source: string): (id: string, graph: Graph) => string | null {
  // Each form's screen is in the folder of its path, such as "unique-six/race".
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
    const [screens = [], tables = []] = ["screen", "table"].map((file) =>
      paths.filter((path) => isNeededBy(`web/games/${path}/${file}.tsx`)),
    );
    const isCommon = paths.every((path) => screens.includes(path) || tables.includes(path));
    if (isCommon || isNeededBy("web/index.html")) return "index";
    if (screens.length > 1) return new Set(screens.map(gameOf)).size > 1 ? "first-window" : "index";
    return (screens[0] ?? (tables[0] && `${tables[0]}-table`))?.replace("/", "-") ?? null;
  };
}

/** Gives each module a copy of its own of a group of messages, so that a message loads only where it is said. */
export function messagesWhereSaid(): Plugin {
  return {
    name: "messages-where-said",
    enforce: "pre",
    resolveId: {
      filter: { id: /\/messages\/compiled\// },
      handler(group, importer = "") {
        const file = resolve(dirname(importer), group);
        return `${normalizePath(file)}?for=${encodeURIComponent(relative(file, importer))}&lang.ts`;
      },
    },
  };
}

function gameOf(path: string): string | undefined {
  return path.split("/")[0];
}

function importsOf(root: string, graph: Graph): Set<string> {
  const modules = new Set([root]);
  for (const id of modules) for (const next of graph.getModuleInfo(id)?.importedIds ?? []) modules.add(next);
  return modules;
}
