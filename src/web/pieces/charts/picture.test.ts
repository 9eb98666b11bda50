import { afterEach, expect, test } from "vitest";
import { spoken } from "../../../i18n/language.ts";
import { binsOf } from "../../../table/tally.ts";
import { csvOf } from "./picture.ts";

afterEach(() => Object.assign(spoken, { locale: "en" }));

test("a chart's file is the same whatever digits its reader has", () => {
  const write = () => csvOf({ csv: { column: "rolls" }, bars: binsOf([0, 1, 3], { from: 1, to: 2 }) });
  const english = write();
  spoken.locale = "ar-EG";
  expect(write()).toBe(english);
});
