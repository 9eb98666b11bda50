import { expect, test } from "vitest";
import { CODES, faultsOf } from "../scripts/catalogue.mjs";

test.each(CODES)("%s has every message, with English's parameters and its own plural forms", (code) => {
  expect(faultsOf(code)).toEqual([]);
});
