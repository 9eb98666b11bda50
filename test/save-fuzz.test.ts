/** Damaged files, from the bytes on: each opens as the save that it holds, or gets a harmless refusal. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { nextMove } from "../src/core/game.ts";
import { attempt, Refusal } from "../src/core/refusal.ts";
import { CONTROLS } from "../src/core/text.ts";
import { decodeText, readSaves } from "../src/table/read-save.ts";
import { replay } from "../src/table/replay.ts";
import { newHeader } from "../src/table/save.ts";
import { openTable } from "../src/table/table.ts";
import { writeHistory, writeSave } from "../src/table/write-save.ts";

const players = [{ name: "Ann 🐺", character: "fox" }, { name: "Bo" }];

function played(game, terms) {
  const plan = { game, setup: { mode: "shared", ...terms, seed: "fuzz", round: 1 } };
  const header = { ...newHeader(plan), id: "1", startedAt: "2025-01-01T00:00:00.000Z" };
  const table = openTable(header);
  if (game === "dice-roller") table.play({ type: "bet", seat: 0, amount: 2 });
  for (let n = 0; n < 9; n++) table.play(nextMove(table.position()));
  table.play({ type: "quit", seat: 1 });
  return table.save();
}

const match = played("dice-roller", {
  players: players.map((one) => ({ ...one, money: 20 })),
  dice: 1,
  rolls: 1,
});
const race = played("unique-six", { players, starts: 1 });
const { seed: _seed, round: _round, ...terms } = match.setup;
const online = { ...match, setup: { ...terms, mode: "online" } };
const TEXTS = [...[match, race, online].map(writeSave), writeHistory([online, race])];

test("an undamaged text opens as the game that was played, and is written again whole", () => {
  for (const save of [match, race, online]) {
    const opened = replay(readSaves(Buffer.from(writeSave(save))));
    expect(opened.report()).toEqual(replay(save).report());
    expect(JSON.parse(writeSave(opened.save()))).toEqual(JSON.parse(writeSave(save)));
  }
});

/** What a reader may tidy away: the sign of a zero, and a key that no object should have. */
const plainly = (key, value) => (key === "__proto__" ? undefined : value === 0 ? 0 : value);

test.each(["utf8", "utf16le"])("any splices in %s give saves or a refusal", (encoding) => {
  const words = fc.constantFrom(
    "",
    "0",
    "1",
    "-",
    "1e999",
    ".5",
    "null",
    '"',
    "[",
    "}",
    "\\u0000",
    '"__proto__":1,',
  );
  const piece = fc.oneof(
    words.map((word) => Buffer.from(word, encoding)),
    fc.uint8Array({ maxLength: 4 }),
  );
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(4), piece), { minLength: 1, maxLength: 3 });
  const outcomes = new Set();
  const property = fc.property(fc.constantFrom(...TEXTS), splices, (text, all) => {
    let bytes = Buffer.from(encoding === "utf8" ? text : `\ufeff${text}`, encoding);
    for (const [at, length, added] of all) {
      const from = at % bytes.length;
      bytes = Buffer.concat([bytes.subarray(0, from), added, bytes.subarray(from + length)]);
    }
    const result = attempt(() => {
      const written = [readSaves(bytes)].flat().map((save) => JSON.parse(writeSave(replay(save).save())));
      const held = JSON.parse(decodeText(bytes), plainly);
      expect(written).toEqual(held.saves ?? [held]);
    });
    if (result instanceof Refusal) expect(result.message.match(CONTROLS)).toBeNull();
    outcomes.add(result?.code ?? "opened");
  });
  fc.assert(property, { seed: 6166, numRuns: 5000 });
  expect([...outcomes].sort()).toEqual(["bad-save", "newer-save", "opened"]);
});
