/** The three lessons of docs/class.md, from preparing a class at home to its CSV. */
import { readFile } from "node:fs/promises";
import type { App } from "./helpers/app.ts";
import { guess, withShortGames } from "./helpers/class.ts";
import { expect, playOut, test } from "./helpers/online.ts";

const PHONE = { viewport: { width: 390, height: 844 } };
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const figures = ({ page }: App) => page.getByRole("definition");
const pick = ({ page }: App, name: string) => page.getByRole("radio", { name }).click();

async function teacherLink(teacher: App): Promise<string> {
  await teacher.button("Move").click();
  const link = await teacher.field("Teacher link").inputValue();
  await teacher.answer("Close");
  return link.replace(/.*#\//, "");
}

async function expectNoAnswer(pupil: App): Promise<void> {
  await expect(pupil.page.locator("body")).not.toContainText(/14\.7|%|to go|exact/i);
  await expect(pupil.page.locator(".odds, .speech, .bet input")).toHaveCount(0);
}

async function throwAll({ page }: App): Promise<void> {
  const pressUntilDone = () => {
    const button = document.querySelector<HTMLElement>("main .go.big");
    button?.click();
    return button?.textContent === "All thrown";
  };
  await page.waitForFunction(pressUntilDone, null, { polling: 20 });
}

test("a class is moved to another browser, and three phones play three lessons", async ({ friend }) => {
  test.slow();
  const [home, school] = [await friend(PROJECTOR), await friend(PROJECTOR)];
  await home.open("class");
  await home.button("Open a class").click();
  await home.button("Name the class").click();
  await home.field("Class name").fill("7b Maths");
  await home.answer("Save");
  const link = await teacherLink(home);
  const [, code, , secret] = link.split("/");
  await school.open(link);
  await expect(school.page.getByRole("heading", { name: "7b Maths" })).toBeVisible();
  await school.page.reload();
  await expect(school.field("Invite link")).toBeVisible();
  expect(school.page.url() + (await school.page.content())).not.toContain(secret);

  const phones = [
    await withShortGames(await friend(PHONE)),
    await withShortGames(await friend(PHONE)),
    await withShortGames(await friend(PHONE)),
  ];
  const [ann, bo, cy] = phones;
  for (const [n, phone] of phones.entries()) {
    await phone.open("class");
    await phone.field("Class code").fill(code.toUpperCase());
    await phone.button("Go to the class").click();
    await phone.field(/name/).fill(["Ann", "Bo", "Cy"][n]);
    await phone.press(phone.button("Join"));
    await guess(phone, ["10", "15", "21"][n]);
  }
  await cy.throwDice(2);
  await playOut(ann, bo);
  await expect(figures(school)).toHaveText(["2", "6", "?", "6", "6"]);
  await expect(school.field("Invite link")).toBeHidden();
  await school.button("Show QR code").click();
  await expect(school.field("Invite link")).toBeVisible();
  await school.button("Hide QR code").click();
  for (const phone of [ann, cy]) await expectNoAnswer(phone);
  await school.button("Reveal").click();
  await expect(school.page.getByText(/Closest: Bo/)).toBeVisible();
  await expect(ann.page.getByText(/You guessed 10. The exact answer is 14.7/)).toBeVisible();
  await school.button("Hide the answer").click();
  await expectNoAnswer(ann);

  // Cy finishes the game under way, and then guesses and throws with no network.
  await pick(school, "Two dice");
  await guess(ann, "7");
  await guess(bo, "12");
  await cy.throwDice(3);
  await cy.roll.click();
  await expect(cy.field(/guess/)).toBeVisible();
  cy.network.isCut = true;
  await guess(cy, "6");
  await Promise.all(phones.map(throwAll));
  await expect(figures(school).first()).toHaveText("72");
  await expectNoAnswer(ann);
  await school.button("Reveal").click();
  cy.network.reconnect();
  await expect(figures(school).first()).toHaveText("108");

  await pick(school, "Ruin");
  for (const [n, phone] of phones.entries()) await guess(phone, ["50", "33", "20"][n]);
  await expect(ann.money).toHaveText(["2", "6"]);
  await expectNoAnswer(ann);
  await playOut(...phones);
  await expectNoAnswer(ann);
  await expect(figures(school).first()).toHaveText("3");
  await school.button(/^Simulate/).click();

  const [file] = await Promise.all([
    school.page.waitForEvent("download"),
    school.button("Download CSV").click(),
  ]);
  const rows = (await readFile(await file.path(), "utf8"))
    .trimEnd()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(","));
  expect([...new Set(rows.map((row) => [row.at(-2), row[4], row.at(-1)].join(" ")))].sort()).toEqual([
    ...["ruin Ann 50", "ruin Bo 33", "ruin Cy 20", "six-faces Ann 10", "six-faces Bo 15", "six-faces Cy 21"],
    ...["two-dice Ann 7", "two-dice Bo 12", "two-dice Cy 6"],
  ]);
  for (const [id, name] of Object.entries({
    "six-faces": "Six faces",
    "two-dice": "Two dice",
    ruin: "Ruin",
  })) {
    await pick(school, name);
    await expect(figures(school).first()).toHaveText(String(rows.filter((row) => row.at(-2) === id).length));
  }
  expect(rows).toHaveLength(114);
});

test("a replaced teacher link shuts its open board, and a pasted one never enters the address", async ({
  friend,
}) => {
  const [home, school] = [await friend(), await friend()];
  await home.open("class");
  await home.button("Open a class").click();
  const old = await teacherLink(home);
  await school.open("class");
  await school.open(old);
  await expect(school.button("Reveal")).toBeVisible();
  await school.page.goBack();
  await school.page.getByRole("link", { name: /^Class of/ }).click();
  expect(await teacherLink(school)).toBe(old);

  await home.button("Move").click();
  await home.answer("Replace link");
  await expect(school.page.getByText(/Only the teacher can open/)).toBeVisible();
  await expect(home.field("Teacher link")).not.toHaveValue(new RegExp(old));
  const link = await home.field("Teacher link").inputValue();
  const visited: string[] = [];
  school.page.on("framenavigated", (frame) => visited.push(frame.url()));
  await school.open("class");
  await school.field("Class code").fill(link);
  await school.button("Go to the class").click();
  await expect(school.button("Reveal")).toBeVisible();
  expect(visited.join()).not.toContain(link.split("/").at(-1));

  await school.button("Forget this class").click();
  await school.answer("Forget this class");
  await expect(school.field("Class code")).toBeVisible();
  await school.open(old.replace(/\/[^/]+$/, ""));
  await expect(school.page.getByText(/Only the teacher can open/)).toBeVisible();
});
