/** Compiles the catalogue in src/messages into typed functions, so that no parser is shipped. */
import * as fs from "node:fs";
import { basename, join } from "node:path";
import MessageFormat from "@messageformat/core";
import { parse } from "@messageformat/parser";
import { CODES, faultsOf } from "./catalogue.mjs";
import { ROOT } from "./run.mjs";

const SOURCE = join(ROOT, "src/messages/en");
const COMPILED = join(ROOT, "src/messages/compiled");
const RUNTIME = 'import { en, number, plural, type Reason, reason, select } from "../runtime.ts";';
const TYPES = { argument: "string", function: "number", plural: "number", select: "string | boolean" };

const english = new MessageFormat("en");

/** A module for each group of messages, so that a group loads with the screen that says it. */
export default function compileMessages() {
  const groups = fs.readdirSync(SOURCE).map((file) => basename(file, ".json"));
  fs.mkdirSync(COMPILED, { recursive: true });
  for (const group of groups) {
    const messages = Object.entries(JSON.parse(fs.readFileSync(join(SOURCE, `${group}.json`), "utf8")));
    const exports = messages.map(([key, message]) => exportOf(key, message, group.endsWith("refusals")));
    update(join(COMPILED, `${group}.ts`), [RUNTIME, ...exports, ""].join("\n"));
  }
  for (const file of fs.readdirSync(COMPILED)) {
    if (!groups.includes(basename(file, ".ts"))) fs.rmSync(join(COMPILED, file));
  }
}

function exportOf(key, message, isRefusal) {
  const fields = [...parametersOf(parse(message))].map(([name, type]) => `${name}: ${type}`);
  const type = `(${fields.length > 0 ? `values: { ${fields.join("; ")} }` : ""})`;
  const code = english.compile(message);
  const value = isRefusal ? `Reason = /* @__PURE__ */ reason("${key}", ${code})` : `string = ${code}`;
  return `/** ${message} */\nexport const ${key}: ${type} => ${value};`;
}

/** Each parameter's type follows from its use: `{name}`, `{amount, number}`, `{rolls, plural, …}`. */
function parametersOf(tokens, found = new Map()) {
  for (const { type, arg, cases = [] } of tokens) {
    if (arg === "choices") found.set(arg, "readonly (string | number)[]");
    else if (arg && !(type === "argument" && found.has(arg))) found.set(arg, TYPES[type]);
    for (const { tokens } of cases) parametersOf(tokens, found);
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
