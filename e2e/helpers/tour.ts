/** Walks through every screen, phase and dialog at its fullest, and stops at each for a check. */
import { expect } from "@playwright/test";
import { App, loadedThemes, type Remembered, THEMES } from "./app.ts";
import { houseMatchOf, seatGames, setDay } from "./coach.ts";
import { EIGHT_ROLLS, leadOf, RUIN, seedWhere } from "./seeds.ts";
import { databaseOf, MATCH, played, restoreDatabase } from "./storage.ts";

export type Stop = (name: string) => Promise<void>;
export type Tour = (app: App, stop: Stop, remembered?: Remembered) => Promise<void>;

const LARGEST = { names: ["W".repeat(24), "M".repeat(24)], money: [1_000_000, 1_000_000], dice: 5, rolls: 5 };

const match: Tour = async (app, stop, remembered) => {
  const tieThenLoss = seedWhere(
    100,
    (faces, coin) => coin === "tails" && leadOf(faces.slice(0, 50)) === 0 && leadOf(faces.slice(50)) < 0,
  );
  await app.begin(`dice-roller?seed=${tieThenLoss}`, { ...LARGEST, ...remembered });
  await stop("match: betting");
  await app.bet.fill("1,000,000.50");
  await stop("match: a bad bet");
  await app.bet.fill("600,000");
  await app.throwDice(9);
  await stop("match: before the last throw");
  await app.throwDice();
  await stop("match: a tie");
  await app.press(app.flip);
  await stop("match: settled by the coin");
  await app.playToEnd();
  await stop("match: ruin");
};

const choices: Tour = async (app, stop, remembered) => {
  const seed = seedWhere(5, (faces) => faces.filter((face) => face === 1).length === 3);
  const house = { matchRules: ["rethrow", "double"], length: 10, computer: true };
  await app.open(`dice-roller?seed=${seed}`, { ...LARGEST, ...house, ...remembered });
  await app.button(/^House rules/).click();
  await app.button("Done").waitFor();
  await stop("dialog: house rules");
  await app.page.keyboard.press("Escape");
  await app.start();
  await app.throwDice();
  await app.button("Hint").click();
  await app.button(/^Throw the/).waitFor();
  await stop("choices: a hint, with dice lifted");

  await app.choose("New settings");
  await app.answer("End the match");
  await app.page.getByRole("radio", { name: app.words("Friend") }).dispatchEvent("click");
  await app.start();
  await app.throwDice();
  await stop("choices: keep or throw again");
  await app.press(app.button(/^Keep/));
  await app.press(app.button(/^Double/));
  await stop("choices: take or drop");
  await app.press(app.button(/^Drop/));
  await app.page
    .getByText(app.words(/drops a chance/))
    .first()
    .waitFor();
  await stop("choices: dropped");
};

const uniqueSix: Tour = async (app, stop, remembered) => {
  await app.begin(`unique-six?seed=${EIGHT_ROLLS}`, { ...LARGEST, ...remembered });
  await app.throwDice(4);
  await stop("solo: under way");
  await app.playToEnd();
  await stop("solo: done");

  const shortRace = seedWhere(11, (faces) => new Set(faces.filter((_, at) => at % 2 === 0)).size === 6);
  await app.open(`unique-six/race?seed=${shortRace}`);
  await stop("race: first window");
  await app.press(app.button(/^Start/));
  await app.throwDice(3);
  await stop("race: under way");
  await app.playToEnd();
  await stop("race: won");
};

const FAMILY = ["Grandma Rose", "Bo", "W".repeat(24), "Dee", "مريم", "Finn"];

const crowd: Tour = async (app, stop, remembered) => {
  const secondWins = seedWhere(9, (faces) => faces[0] === faces[1] && new Set(faces.slice(2, 8)).size === 6);
  await app.open(`unique-six/race?seed=${secondWins}&house-rules=press-on`, {
    ...remembered,
    names: FAMILY,
    racers: 6,
  });
  await app.field("Player 6 name").waitFor();
  await stop("six: first window");
  await app.press(app.button(/^Start/));
  await app.throwDice(5);
  await stop("six: faces at risk");
  await app.playToEnd();
  await stop("six: won");
};

const lobby: Tour = async (app, stop, remembered) => {
  const visit = async (name: string) => {
    await expect(app.dialog).toBeVisible();
    await stop(`dialog: ${name}`);
    await app.page.keyboard.press("Escape");
  };
  await app.open("", { ...LARGEST, ...remembered });
  await stop("home");
  await app.open("nowhere");
  await stop("not found");
  await app.open("dice-roller");
  await stop("first window");
  await app.button(/^Character 1/).click();
  await visit("characters");
  await app.field(/2 money/).fill("1.5");
  await app.button(/^Start/).click();
  await stop("first window: a problem");

  await app.field(/2 money/).fill("100");
  await app.press(app.button(/^Start/));
  await app.throwDice();
  await app.button("Rules").click();
  await visit("rules");
  await app.button("Menu").click();
  await expect.poll(() => loadedThemes(app.page)).toEqual(Object.keys(THEMES));
  await visit("menu");
  await app.choose("Quit");
  await expect(app.button("Keep playing")).toBeVisible();
  await visit("question");
};

/** The pages that are longer than a screen, and the way to an online table. */
const pages: Tour = async (app, stop, remembered) => {
  const { page } = app;
  const { names } = { ...LARGEST, ...remembered };
  const plan = { ...MATCH, setup: { ...MATCH.setup, players: names.map((name) => ({ name, money: 100 })) } };
  await restoreDatabase(page, databaseOf([played(RUIN, Number.POSITIVE_INFINITY, plan)]));
  await app.open("history", { names, ...remembered });
  await app.button("Money over the match").waitFor();
  await stop("history");
  await app.button("Money over the match").click();
  await app.dialog.getByRole("figure").waitFor();
  await stop("history: money");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: app.words("Replay") }).click();
  await app.sheet.waitFor();
  await stop("replay");
  await app.button(/^Show every die/).dispatchEvent("click");
  await expect(app.dialog).toBeVisible();
  await stop("dialog: every die");
  await page.keyboard.press("Escape");
  await app.open("odds");
  await page.getByRole("slider").first().waitFor();
  await stop("odds");
  await app.open("dice-roller");
  await app.button("Play online").click();
  await app.field("Invite link").waitFor();
  await stop("invitation");
  await app.open("unique-six/race");
  await app.button("Add player").click();
  await app.field("Player 3 name").waitFor();
  await app.button("Play online").click();
  await app.field("Invite link").waitFor();
  await stop("invitation for six");
};

const guest: Tour = async (app, stop, remembered) => {
  const { names } = { ...LARGEST, ...remembered };
  await app.open("", remembered);
  const elsewhere = await app.page.context().browser().newContext({ locale: "en-US" });
  const host = new App(await elsewhere.newPage());
  await host.open("dice-roller", { names: names.toReversed() });
  await host.button("Play online").click();
  await app.page.goto(await host.field("Invite link").inputValue());
  await app.field("Your name").fill(names[0]);
  await stop("online: invited");
  await app.button(/^Join/).click();
  await host.bet.fill("40");
  await host.bet.press("Enter");
  await app.button("Agree to 40").waitFor();
  await stop("online: asked to raise");
  await elsewhere.close();
};

const aClass: Tour = async (app, stop, remembered) => {
  const { names } = { ...LARGEST, ...remembered };
  await app.open("class", remembered);
  await app.field(/paste/).fill(`${names[0]}: 12\n5`);
  await app.button(/^Line 2/).waitFor();
  await app.field(/paste/).fill("Al\t12\nBo\t5");
  await stop("class: typed results");
  await app.button("Open a class").click();
  const link = await app.field("Invite link").inputValue();
  await app.page.goto(link);
  await app.field(/name/).fill(names[0]);
  await stop("class: joining");
  await app.press(app.button("Join"));
  await app.field(/guess/).fill("12");
  await stop("class: a guess");
  await app.press(app.button(/^Guess/));
  await app.roll.waitFor();
  await app.playToEnd();
  await app.page.getByText(app.words(/on the board!/)).waitFor();
  await stop("class: a pupil's game");
  await app.page.goto(`${link}/board`);
  await app.button("Pause").waitFor();
  await stop("class: the board");
  await app.button("Move").click();
  await app.field("Teacher link").waitFor();
  await stop("class: the teacher link");
  await app.answer("Close");
  for (const experiment of ["Two dice", "Ruin"]) {
    await app.page.goto(`${link}/board`);
    await app.page.getByRole("radio", { name: app.words(experiment), exact: true }).click();
    await app.page.goto(link);
    await app.field(/guess/).fill("8");
    await app.press(app.button(/^Guess/));
    await app.press(app.big);
    await stop(`class: a pupil's ${experiment}`);
  }
};

const coach: Tour = async (app, stop, remembered) => {
  const { page } = app;
  const { names } = { ...LARGEST, ...remembered };
  await setDay(page, "2027-01-01");
  await seatGames(page, { "dice-roller": houseMatchOf(names, 1_000_000) });
  await app.open("dice-roller", { names, ...remembered });
  await app.button("Review").waitFor();
  await stop("match: an end with a review");
  await app.button("Review").click();
  await app.dialog.locator("summary").first().click();
  await stop("dialog: review");
  await app.button("See it in the replay").first().click();
  await page.getByRole("link", { name: app.words("Back to the review") }).waitFor();
  await stop("match: a choice in the replay");

  await app.open("daily");
  for (let puzzle = 0; puzzle < 5; puzzle++) {
    await page.locator(".question").waitFor();
    if (puzzle === 1) await stop("match: a puzzle");
    await app.big.dispatchEvent("click");
    await page.locator(".coaching").waitFor();
    if (puzzle === 1) await stop("match: a puzzle's answer");
    await app.big.dispatchEvent("click");
  }
  await page.locator(".calendar").waitFor();
  await stop("daily: result");
};

/** On a phone, each stop of these fits without scrolling. */
export const TOURS = {
  "Dice Roller": match,
  "Dice Roller with choices": choices,
  "Unique Six": uniqueSix,
  "a race for six, with press on": crowd,
  "home, first window and dialogs": lobby,
};

export const ALL_TOURS = {
  ...TOURS,
  "other pages": pages,
  "an online guest": guest,
  "a class": aClass,
  "review and puzzles": coach,
};

/** Waits until the page is drawn for good: its font is in, and its characters have stopped hopping. */
export async function still({ page }: App): Promise<void> {
  await page.waitForFunction(
    () => document.fonts.status === "loaded" && document.getAnimations().length === 0,
  );
}
