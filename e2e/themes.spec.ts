import { loadedThemes, THEMES } from "./helpers/app.ts";
import { expect, test } from "./helpers/test.ts";

test("a first visit follows the system, and loads no other themes before the first throw", async ({
  app,
  page,
}) => {
  const html = page.locator("html");
  await app.begin("dice-roller");
  await expect(html).toHaveAttribute("data-theme", "paper");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(html).toHaveAttribute("data-theme", "felt");
  await app.throwDice();
  expect(await loadedThemes(page)).toEqual(["felt", "paper"]);

  await app.button("Menu").click();
  const offered = app.dialog.getByRole("radiogroup", { name: "Theme" }).locator("label");
  await expect(offered).toHaveText(Object.values(THEMES));
  await expect.poll(() => loadedThemes(page)).toEqual(Object.keys(THEMES));
});

test("a theme that cannot be fetched leaves a table to play on", async ({ app, page, faults }) => {
  await page.route(/neon/, (route) => route.abort());
  await app.begin("unique-six", { theme: "neon" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "paper");
  await app.throwDice();
  await expect(app.field("Rolls taken")).toHaveValue("1 roll so far");
  expect(faults.splice(0)).toEqual([expect.stringContaining("neon")]);
});
