import { expect, test } from "./helpers/test.ts";

const NOTICE = /cannot run in this browser.*Safari 16\.4.*Chrome 111\s+or Firefox 125/s;

test("a browser that cannot mix colours gets a notice, and no black dice", async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = (...parts) => !parts.join().includes("color-mix");
  });
  await page.goto("./#/unique-six");
  await expect(page.getByText(NOTICE)).toBeVisible();
  await expect(page.getByRole("main")).toHaveCount(0);
});

test("so does one that cannot parse the script", async ({ page, faults }) => {
  await page.route("**/assets/*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "#?" }),
  );
  await page.goto("./");
  await expect(page.getByText(NOTICE)).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringMatching(/^Thrown/)]);
});

test("a browser that can run the app is left no notice", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText(NOTICE)).toHaveCount(0);
});
