/** Makes one file of each language, and the script at the top of the page that asks for the reader's. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minifySync, type Plugin, transformWithOxc } from "vite";
import { CODES, FOLDER } from "./catalogue.mjs";
import { packed } from "./catalogue-packed.mjs";

/** Tells a language's file from the rest of a build. */
export const LANGUAGE_FILE = /\.language-/;
/** After this, English is better than a blank page. The language takes over when it comes. */
const PATIENCE_MS = 8000;

export function languageFiles(): Plugin {
  return {
    name: "language-files",
    generateBundle: {
      order: "post",
      async handler(_options, bundle): Promise<void> {
        const codes: string[] = CODES.filter((code: string) => code !== "en");
        const sources = await Promise.all(codes.map(sourceOf));
        // One hash for all spares the page a list of names.
        const hash = createHash("sha256").update(sources.join()).digest("hex").slice(0, 8);
        codes.forEach((code, index) => {
          const fileName = `assets/${code}.language-${hash}.js`;
          this.emitFile({ type: "asset", fileName, source: sources[index] as string });
        });
        const page = bundle["index.html"];
        if (page?.type !== "asset") throw new Error("The build has no page.");
        const script = await headScript(hash);
        page.source = String(page.source).replace("</script>", () => `;${script}</script>`);
      },
    },
  };
}

async function sourceOf(code: string): Promise<string> {
  const css = readFileSync(join(FOLDER, "../web/ui/scripts.css"), "utf8").replace(/\/\*.*?\*\/|\n */gs, " ");
  const source = `${await copyOf("translation.ts")}
    const styles = new CSSStyleSheet();
    styles.replaceSync(${JSON.stringify(css)});
    document.adoptedStyleSheets.push(styles);
    export default (locale) => speechOf(${JSON.stringify(packed(code))}, locale);`;
  return minifySync("language.js", source, { module: true }).code;
}

/** Leaves the two globals that src/web/platform/language.ts declares. */
async function headScript(hash: string): Promise<string> {
  const source = `(() => {
    ${await copyOf("choose.ts")}
    self.fetchSpeech = async (chosen) => {
      const [code, locale] = chooseLanguage(${JSON.stringify(CODES)}, chosen, navigator.languages);
      if (code === "en") return { code, locale };
      return (await import(\`./assets/\${code}.language-${hash}.js\`)).default(locale);
    };
    let chosen;
    try { chosen = JSON.parse(localStorage.getItem("sixfold.preferences")).language; } catch {}
    self.firstSpeech = new Promise((resolve) => {
      const timer = setTimeout(resolve, ${PATIENCE_MS});
      fetchSpeech(chosen).catch(() => {}).then((speech) => resolve(speech, clearTimeout(timer)));
    });
  })()`;
  return minifySync("head.js", source).code;
}

async function copyOf(file: string): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(join(FOLDER, file), "utf8"), file);
  return code.replace(/^export /gm, "");
}
