/**
 * Compiles the English catalogue into typed functions, so that no parser is shipped.
 * With `--check [CODE…]`, it lists instead what is wrong with those languages, or with all.
 */
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { CODES, FOLDER, isRefusal, partsOf, readCatalogue, usesIn } from "./catalogue.mjs";
import { faultsOf } from "./catalogue-faults.mjs";

const COMPILED = join(FOLDER, "compiled");
const IMPORTS = [
  'import { grouped } from "../formats.ts";',
  'import { message, plural, type Reason, reason, select } from "../runtime.ts";',
];
const TYPES = { number: "number", plural: "number", select: "string | boolean" };

/** A module for each group of messages. */
export default function compileMessages() {
  const groups = new Map();
  [...readCatalogue("en")].forEach(([id, message], number) => {
    const [group] = id.split(".");
    groups.set(group, [...(groups.get(group) ?? IMPORTS), exportOf(id, message, number)]);
  });
  fs.mkdirSync(COMPILED, { recursive: true });
  for (const [group, lines] of groups) update(join(COMPILED, `${group}.ts`), `${lines.join("\n")}\n`);
  for (const file of fs.readdirSync(COMPILED)) {
    if (!groups.has(basename(file, ".ts"))) fs.rmSync(join(COMPILED, file));
  }
}

function exportOf(id, message, number) {
  const [, key] = id.split(".");
  const parts = partsOf(message, "en");
  const fields = [...parametersOf(parts)].map(([name, type]) => `${name}: ${type}`).join("; ");
  const values = fields && `values: { ${fields} }`;
  const write = `(${values}) => ${codeOf(parts)}`;
  const value = isRefusal(id)
    ? `Reason = /* @__PURE__ */ reason("${key}", ${write})`
    : `string = /* @__PURE__ */ message(${number}, ${values ? write : codeOf(parts)})`;
  return `/** ${message} */\nexport const ${key}: (${values}) => ${value};`;
}

/** Each parameter's type follows from its use: `{name}`, `{amount, number}`, `{rolls, plural, …}`. */
function parametersOf(parts) {
  const found = new Map();
  for (const [name, kind] of usesIn(parts)) {
    const text = name === "choices" ? "readonly (string | number)[]" : "string";
    found.set(name, TYPES[kind] ?? found.get(name) ?? text);
  }
  return found;
}

function codeOf(parts) {
  const pieces = parts.map((part) => {
    if (typeof part === "string") return part.replace(/[\\`$]/g, "\\$&");
    const [name, kind, cases] = part;
    if (!cases) return kind === "number" ? `\${grouped(values.${name})}` : `\${values.${name}}`;
    const entries = Object.entries(cases).map(([key, inner]) => `"${key}": ${codeOf(inner)}`);
    return `\${${kind}(values.${name}, { ${entries.join(", ")} })}`;
  });
  return `\`${pieces.join("")}\``;
}

function update(file, text) {
  if (!fs.existsSync(file) || fs.readFileSync(file, "utf8") !== text) fs.writeFileSync(file, text);
}

function check(codes) {
  const faults = codes.flatMap((code) => faultsOf(code));
  console.log(faults.join("\n") || `Nothing is wrong in ${codes.join(", ")}.`);
  process.exitCode = faults.length > 0 ? 1 : 0;
}

if (process.argv[1] === import.meta.filename) {
  const [flag, ...codes] = process.argv.slice(2);
  if (flag === "--check") check(codes.length > 0 ? codes : CODES);
  else compileMessages();
}
