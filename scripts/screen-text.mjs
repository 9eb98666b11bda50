/** Finds what a catalogue alone cannot show: messages that nothing says, and words written into a screen. */
import { parseSync } from "vite";

const SHOWN_ATTRIBUTE =
  /^(aria-(label|description|valuetext|placeholder|roledescription)|alt|title|placeholder)$/;
/** The props and fields of our own that are shown. */
const SHOWN_NAME = /^(text|title|heading|caption|note|problem|hint|blurb|label|\w+Label|textContent)$/;
const SHOWING_CALL = /^(showDialog|inform|askWhich|alert|confirm)$|^announcement\.set$/;
const WORD = /\p{L}{2}/u;
/** Begins with a capital and has two words, or ends as a sentence does. No class list or selector is like that. */
const SENTENCE = /^\s*\p{Lu}\p{Ll}*,? \p{Ll}{2}|\p{L}{2} \p{L}{2,}[.!?…]\s*$|^\p{Lu}\p{Ll}+[.!?…]$/u;
const BRAND = /\bSixfold\b/g;

function* nodesIn(node, above = []) {
  if (node?.type) yield [node, above];
  const next = node?.type ? [node, ...above] : above;
  for (const child of Object.values(node ?? {})) if (typeof child === "object") yield* nodesIn(child, next);
}

/** The ids of the messages that a source file says. */
export function messagesSaid(file, source) {
  const nodes = [...nodesIn(parseSync(file, source).program)].map(([node]) => node);
  return nodes.flatMap(({ source, specifiers = [] }) => {
    const group = /compiled\/([\w-]+)\.ts$/.exec(source?.value)?.[1];
    if (!group) return [];
    const keysOf = ({ imported, local }) =>
      imported?.name ??
      nodes.filter(({ object }) => object?.name === local.name).map(({ property }) => property.name);
    return specifiers.flatMap(keysOf).map((key) => `${group}.${key}`);
  });
}

/** The words in a screen's source, script or styles, that a player would read. */
export function wordsWritten(file, source) {
  if (file.endsWith(".css")) {
    const values = [...source.matchAll(/(?<![\w-])content:([^;}]*)/g)].map(([, value]) => value);
    return values.flatMap((value) => value.match(/"[^"]*"/g) ?? []).filter((text) => WORD.test(text));
  }
  return [...nodesIn(parseSync(file, source).program)].flatMap(([node, above]) => {
    const text = textOf(node)?.replace(BRAND, "");
    if (!text || !WORD.test(text) || above.some(isForDevelopers)) return [];
    return node.type === "JSXText" || SENTENCE.test(text) || isShown(above, node, source) ? text.trim() : [];
  });
}

function textOf({ type, value, quasis }) {
  if (type === "TemplateLiteral") return quasis.map(({ value }) => value.cooked).join("0");
  return typeof value === "string" ? value : undefined;
}

/** A refusal that only a program can cause may be plain English too. */
function isForDevelopers({ type, callee }) {
  return type === "NewExpression" && /(Error|Exception|Refusal)$/.test(callee.name);
}

/** Follows a value outwards, through whatever only passes it on. */
function isShown([parent, ...above], node, source) {
  const codeOf = ({ start, end }) => source.slice(start, end);
  switch (parent.type) {
    case "ConditionalExpression":
      return parent.test !== node && isShown(above, parent, source);
    case "BinaryExpression":
      return parent.operator === "+" && isShown(above, parent, source);
    case "LogicalExpression":
    case "TemplateLiteral":
    case "ArrowFunctionExpression":
    case "JSXExpressionContainer":
      return isShown(above, parent, source);
    case "JSXElement":
    case "JSXFragment":
      return true;
    case "JSXAttribute":
      return SHOWN_ATTRIBUTE.test(parent.name.name) || SHOWN_NAME.test(parent.name.name);
    case "Property":
      return parent.value === node && SHOWN_NAME.test(parent.key.name);
    case "AssignmentPattern":
    case "AssignmentExpression":
      return SHOWN_NAME.test(codeOf(parent.left).split(".").at(-1));
    case "CallExpression":
      return SHOWING_CALL.test(codeOf(parent.callee));
    default:
      return false;
  }
}
