/**
 * Compiles the catalogues, so that no parser is shipped: English into typed functions, and each other into data.
 * With `--check [CODE…]`, it lists instead what is wrong with those languages, or with all.
 */
import * as fs from "node:fs";
import { join } from "node:path";
import {
  CODES,
  FOLDER,
  faultsOf,
  isRefusal,
  partsOf,
  readCatalogue,
  shortId,
  soundMessages,
  usesIn,
} from "./catalogue.mjs";

const COMPILED = join(FOLDER, "compiled");
const IMPORTS = ['import { message, type Reason, reason } from "../message.ts";'];
const TYPES = { number: "number", plural: "number", select: "string | boolean" };

/** Writes a module for each group of messages, and a JSON file for each other language. */
export default function compileMessages() {
  const files = new Map();
  for (const [id, message] of readCatalogue("en")) {
    const file = `${id.split(".")[0]}.ts`;
    files.set(file, [...(files.get(file) ?? IMPORTS), exportOf(id, message)]);
  }
  for (const code of CODES.filter((code) => code !== "en"))
    files.set(`${code}.json`, [JSON.stringify(soundMessages(code))]);
  fs.mkdirSync(COMPILED, { recursive: true });
  for (const [file, lines] of files) update(join(COMPILED, file), `${lines.join("\n")}\n`);
  for (const file of fs.readdirSync(COMPILED)) if (!files.has(file)) fs.rmSync(join(COMPILED, file));
}

function exportOf(id, message) {
  const parts = partsOf(message, "en");
  const fields = [...parametersOf(parts)].map(([name, type]) => `${name}: ${type}`).join("; ");
  const [maker, result] = isRefusal(id) ? ["reason", "Reason"] : ["message", "string"];
  const type = `(${fields && `values: { ${fields} }`}) => ${result}`;
  const call = `/* @__PURE__ */ ${maker}("${shortId(id)}", ${JSON.stringify(parts)})`;
  return `/** ${message} */\nexport const ${id.split(".")[1]}: ${type} = ${call};`;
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
