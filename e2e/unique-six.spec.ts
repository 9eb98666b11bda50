import { EIGHT_ROLLS, facesOf } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

const FACES = [1, 2, 3, 4, 5, 6];

test("one player's fields fill as the faces come, and the sixth ends the game", async ({ app, page }) => {
  await app.begin(`unique-six?seed=${EIGHT_ROLLS}`);
  await expect(page.getByRole("heading", { name: "Unique Six" })).toBeVisible();
  await expect(page.getByText(/^Roll the die until/)).toBeVisible();
  for (const name of [...FACES.map((face) => `Face ${face}`), "Current face"]) {
    await expect(app.field(name)).not.toBeEditable();
    await expect(app.field(name)).toHaveAttribute("size", "3");
    await expect(app.field(name)).toHaveValue("");
  }

  const seen: number[] = [];
  for (const face of facesOf(EIGHT_ROLLS, 8)) {
    await expect(app.field("Rolls taken")).toHaveValue(new RegExp(`^${seen.length} rolls? so far`));
    await app.press(app.button("Roll Die"));
    await expect(app.status).toContainText(
      `You roll ${face}, ${seen.includes(face) ? "a repeat" : "a new face"}`,
    );
    seen.push(face);
    await expect(app.field("Current face")).toHaveValue(`${face}`);
    const fields = await app.field(/^Face \d/).evaluateAll((inputs) => inputs.map(({ value }) => value));
    expect(fields).toEqual(FACES.map((face) => (seen.includes(face) ? `${face}` : "")));
  }

  const report = "Congratulations, you have taken 8 rolls to get one of each number between 1 and 6.";
  await expect(app.field("Rolls taken")).toHaveValue(report);
  await expect(app.roll).toBeDisabled();
  await app.roll.click({ force: true });
  await app.rested();
  await expect(app.field("Rolls taken")).toHaveValue(report);

  await app.press(app.button("New Game"));
  await expect(app.field("Face 1")).toHaveValue("");
  await app.throwDice();
  await expect(app.field("Current face")).toHaveValue(`${facesOf(EIGHT_ROLLS, 1, 2)}`);
});

test("New Game asks before it cuts a game short", async ({ app }) => {
  await app.begin("unique-six");
  await app.throwDice();
  await app.button("New Game").click();
  await app.answer("Keep playing");
  await expect(app.field("Rolls taken")).toHaveValue("1 roll so far");
  await app.button("New Game").click();
  await app.answer("End this game");
  await expect(app.field("Rolls taken")).toHaveValue("0 rolls so far");
});

test("a race ends at the sixth face, and New Game changes who starts", async ({ app }) => {
  const names = ["Ann", "Bo"];
  const faces = facesOf("race", 200);
  const ownFaces = (throws: number) => faces.slice(0, throws + 1).filter((_, at) => at % 2 === throws % 2);
  const last = faces.findIndex((_, at) => new Set(ownFaces(at)).size === 6);

  await app.open("unique-six/race?seed=race");
  for (const [seat, name] of names.entries()) await app.field(`Player ${seat + 1} name`).fill(name);
  await app.press(app.button(/^Start/));
  for (let at = 0; at <= last; at++) await app.press(app.button(`Roll for ${names[at % 2]}`));

  await expect(app.stakes.getByRole("paragraph")).toHaveText([
    `${names[last % 2]} wins in ${ownFaces(last).length} rolls!`,
    `Both players together took ${last + 1} rolls.`,
  ]);
  await expect(app.roll).toBeDisabled();
  await app.press(app.button("New Game"));
  await expect(app.roll).toHaveText("Roll for Bo");
});

test("a race that is quit is void", async ({ app }) => {
  await app.begin("unique-six/race");
  await app.throwDice();
  await app.choose("Quit");
  await app.answer("Quit");
  await expect(app.stakes).toContainText("nobody wins");
  await expect(app.roll).toBeDisabled();
});
