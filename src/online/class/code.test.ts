import { expect, test } from "vitest";
import { newCode, readCode } from "./code.ts";

test("a code is twelve of 32 signs, and reads as itself", () => {
  const codes = Array.from({ length: 200 }, newCode);
  for (const code of codes) expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  expect(codes.map(readCode)).toEqual(codes);
  expect(new Set(codes.join("").replaceAll("-", "")).size).toBe(32);
});

test.each([
  "K7MO-1XHD-9FWV",
  "k7m0ixhd9fwu",
  "k7mo lxhd 9fwv.",
  "k٧m٠-١xhd-٩fwv",
  "ｋ７ｍ０－１ｘｈｄ－９ｆｗｖ",
])("%s is forgiven", (typed) => {
  expect(readCode(typed)).toBe("k7m0-1xhd-9fwv");
});

test.each(["", "k7m0-1xhd-9fw", "k7m0-1xhd-9fwvv"])("%j is no code", (typed) => {
  expect(readCode(typed)).toBe(null);
});
