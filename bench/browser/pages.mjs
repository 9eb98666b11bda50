/** The pages that are measured, and how each comes to be a folder of files. */
import { join } from "node:path";
import { build } from "vite";
import { installIn } from "../../scripts/install.mjs";
import { ROOT, scratchFolder } from "../../scripts/run.mjs";

const BENCH = join(ROOT, "bench");
const bare = { parts: ["load", "repeat", "throw"] };
const peer = { ...bare, isPeer: true };
const match = { isSixfold: true, route: "#/dice-roller" };

export const PAGES = [
  { ...bare, name: "floor" },
  { ...peer, name: "roll-a-die" },
  { ...peer, name: "react-dice-complete" },
  { ...peer, name: "dice-box-threejs" },
  { ...peer, name: "dice-box", assets: join(BENCH, "node_modules/@3d-dice/dice-box/dist/assets") },
  { name: "unique-six", isSixfold: true, route: "#/unique-six", parts: ["load", "repeat"] },
  { ...match, name: "dice-roller", parts: ["load", "repeat", "throw", "idle", "long"] },
  { ...match, name: "dice-roller-dark", colorScheme: "dark", parts: ["throw"] },
];

/** Gives each page its `folder`. The peers are installed only when one of them is asked for. */
export async function built(pages) {
  if (pages.some(({ isPeer }) => isPeer)) installIn(BENCH);
  return Promise.all(
    pages.map(async (page) => ({
      ...page,
      folder: page.isSixfold ? join(ROOT, "dist", "web") : await bundle(page),
    })),
  );
}

/** Bundles and minifies a bare page with the tool that builds Sixfold. */
async function bundle({ name, assets = false }) {
  // Any other value would give React's larger build, for development.
  process.env.NODE_ENV = "production";
  const outDir = scratchFolder();
  const transformIndexHtml = { order: "pre", handler: (html) => html.replace("PAGE", name) };
  await build({
    configFile: false,
    root: join(BENCH, "pages"),
    publicDir: assets,
    logLevel: "error",
    plugins: [{ name: "page", transformIndexHtml }],
    build: { outDir, modulePreload: { polyfill: false } },
  });
  return outDir;
}
