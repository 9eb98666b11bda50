import { expect, test } from "vitest";
import { readAddress, writeAddress } from "./address.ts";

test.each([
  "#/table/0af3",
  "#table/0af3/",
  "#%2Ftable%2F0af3",
  "#%252ftable%252f0af3",
  "#/table%2F0af3",
  "#/table/0af3.",
  "#/table/0af3%29,",
  "#/table/0af3%E2%80%9D",
  "#/table/0af3%20Join%20me",
  "#/table/0af3?utm_source=chat",
  "#/table/0af3&fbclid=1",
  "#/table/0af3#sent",
  "#%2Ftable%2F0af3%3Futm_source%3Dchat",
])("%s leads to its table", (hash) => {
  expect(readAddress(hash).path).toBe("table/0af3");
});

test.each(["tie-9", "<b>é & 🎲?#/", "100%2F.", "a+b c"])("a link keeps the seed %s and its terms", (seed) => {
  const terms = { seed, dice: "5", rolls: "1", "house-rules": "rethrow,double" };
  const hash = writeAddress("dice-roller", terms);
  for (const arrived of [
    hash,
    `${hash}).`,
    `${hash}&utm_source=chat`,
    `#${encodeURIComponent(hash.slice(1))}`,
  ])
    expect(readAddress(arrived)).toMatchObject({ path: "dice-roller", ...terms });
});

test("only an empty path is Home", () => {
  expect(["", "#", "#/", "#%2F", "#/?seed="].map(readAddress)).toEqual(Array(5).fill({ path: "" }));
  expect(readAddress("#/%C3%A9").path).not.toBe("");
});

test("digits of other scripts work in a path and in a setting, and a seed stays as it is", () => {
  expect(readAddress("#/class/%D9%A9af３").path).toBe("class/9af3");
  expect(readAddress("#/dice-roller?dice=٣&seed=٣")).toMatchObject({ dice: "3", seed: "٣" });
});
