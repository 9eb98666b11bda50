/** docs/exercises.md points at files, names and tests, which must exist. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const PAGE = new URL("../docs/exercises.md", import.meta.url);
const links = [...readFileSync(PAGE, "utf8").matchAll(/\[([^\]]+)\]\((\.\.\/[^)]+)\)/g)];

test.each(links.map(([, text, path]) => [text, path]))("%s is in %s", (text, path) => {
  const source = readFileSync(new URL(path, PAGE), "utf8");
  if (/\.(test|spec)\.ts$/.test(path)) {
    const titles = [...source.matchAll(/(?:\btest|\bit|\))\(\s*"([^"]+)"/g)].map(([, title]) => title);
    expect(titles).toContainEqual(expect.stringContaining(text));
  } else if (text.startsWith("`"))
    expect(source).toMatch(new RegExp(`(class|function|^ ) ${text.slice(1, -1)}\\b`, "m"));
});

test("the six classes of Unique Six are all there", () => {
  const classes = [
    "Die",
    "Player",
    "TestSixNumbers",
    "DisplaySixNumbersPanel",
    "SixNumbersPanel",
    "SixNumbersPanel2",
  ];
  expect(links.map(([, text]) => text)).toEqual(expect.arrayContaining(classes.map((name) => `\`${name}\``)));
});
