import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import compileMessages from "./scripts/messages.mjs";

const ROOT = join(import.meta.dirname, "src/web");

export default defineConfig({
  root: ROOT,
  // Relative addresses let the folder work on any host, under any path.
  base: "./",
  plugins: [messages(), serviceWorker()],
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The content security policy allows no font in a data: address.
    assetsInlineLimit: 0,
    // index.html names these browsers, and main.tsx checks for them.
    target: ["chrome111", "firefox125", "safari16.4"],
    rolldownOptions: {
      input: { index: join(ROOT, "index.html"), sw: join(ROOT, "service-worker/sw.ts") },
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
        // One file has what the first screen needs, and one what several other pages share.
        codeSplitting: {
          groups: [
            { name: "app", tags: ["$initial"], test: (id) => !id.endsWith("sw.ts"), priority: 1 },
            { name: "shared", minShareCount: 2 },
          ],
        },
      },
    },
  },
});

/** Compiles the catalogues again when one is edited under `npm run dev`. */
function messages(): Plugin {
  return {
    name: "messages",
    configureServer({ watcher }): void {
      const folder = join(ROOT, "../i18n");
      watcher.add(folder).on("change", (file) => join(file, "..") === folder && compileMessages());
    },
  };
}

/** Tells the service worker which files make up this build. A change to any of them makes it a new worker. */
function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    enforce: "post",
    generateBundle(_options, { "sw.js": worker, "index.html": page, ...hashed }): void {
      if (worker?.type !== "chunk" || page?.type !== "asset")
        throw new Error("The build lacks sw.js or its page.");
      const unhashed = readdirSync(join(ROOT, "public")).filter((name) => !name.startsWith("."));
      const files = [...Object.keys(hashed), ...unhashed].sort();
      const hash = createHash("sha256").update(page.source).update(files.join());
      for (const name of unhashed) hash.update(readFileSync(join(ROOT, "public", name)));
      const named = files.filter((name) => String(page.source).includes(name));
      worker.code = `const BUILD=${JSON.stringify({ id: hash.digest("hex").slice(0, 12), named, files })};\n${worker.code}`;
    },
  };
}
