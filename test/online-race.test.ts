import { expect, it, onTestFinished, vi } from "vitest";
import { Logs } from "../src/server/store/logs.ts";
import { comeBack, DONE, eventually, inStep, open, RACE, visit } from "./online-client.ts";
import { hosted, sqlite } from "./online-helpers.ts";

async function joined(address, table, name) {
  const guest = await visit(address, table);
  expect(await guest.ask({ type: "join", guest: { name } })).toEqual(DONE);
  return guest;
}

it("a race for more goes on without an absent player, through a restart, and takes a latecomer in", async () => {
  const database = await sqlite.create();
  const env = { SIXFOLD_PATIENCE_SECONDS: "1" };
  const first = await hosted(database, env);
  const host = await open(first.address, { ...RACE, seats: 6, houseRules: ["press-on"] });
  const guests = [];
  for (const name of ["Zed", "Bo", "Cy"]) guests.push(await joined(first.address, host.id, name));
  await guests.shift().ask({ type: "stand-up" });
  await eventually(() => host.status.present).toEqual([true, true, true, false, false, false]);
  await host.ask({ type: "start" });
  await host.move("throw");
  expect(await host.ask({ type: "move", ...host.seen, move: { type: "stop" } })).toEqual(DONE);
  guests.push(await joined(first.address, host.id, "Di"));
  await inStep([host, ...guests]);
  await first.stop();

  const { address } = await hosted(database, env);
  const [ann, cy, di] = await Promise.all([host, ...guests.slice(1)].map((one) => comeBack(address, one)));
  expect(di.status).toMatchObject({ seat: null, isLatecomer: true });
  await eventually(() => cy.status.overdue).toEqual([false, true, false]);
  expect(await cy.wish("leave-behind", { seat: 1 })).toEqual(DONE);
  expect([cy.view.turn, cy.status.overdue]).toEqual([2, [false, false, false]]);
  await cy.move("quit");
  await ann.wish("again", { without: ["Bo"] });
  await eventually(() => di.status).toMatchObject({ seat: 2, present: [true, true, true] });
  expect(di.view.players.map(({ name }) => name)).toEqual(["Ann", "Cy", "Di"]);
});

it("a player is sent the races that they played before the others went on, also after a restart", async () => {
  const database = await sqlite.create();
  const first = await hosted(database);
  const ann = await open(first.address, { ...RACE, seats: 3 });
  const [bo, cy] = [await joined(first.address, ann.id, "Bo"), await joined(first.address, ann.id, "Cy")];
  await inStep([cy, ann, bo]);
  await bo.move("quit");
  await bo.hangUp();
  await inStep([bo, cy]);
  await cy.move("quit");
  const missed = cy.table.save();
  for (let race = 0; race < 2; race++) {
    await eventually(() => ann.status.away).toEqual(race === 0 ? ["Bo"] : []);
    await ann.wish("again", { without: ["Bo"] });
    await inStep([ann, cy]);
    await cy.move("quit");
  }
  await first.stop();

  const { address } = await hosted(database);
  const stranger = await visit(address, ann.id);
  const back = await visit(address, ann.id, { key: bo.key });
  const playedBy = ({ replies }) => replies.find(({ type }) => type === "played")?.matches;
  await eventually(() => playedBy(back)).toEqual([{ save: missed, seat: 1, endedBy: expect.any(String) }]);
  expect(playedBy(stranger)).toBeUndefined();
});

it("a visit reads only the visitor's own last two races, and a watcher's none", async () => {
  const { address } = await hosted(await sqlite.create());
  const ann = await open(address, { ...RACE, seats: 3 });
  const bo = await joined(address, ann.id, "Bo");
  await ann.ask({ type: "start" });
  const ids = [];
  for (let race = 0; race < 4; race++) {
    ids.push(ann.seen.match);
    await ann.move("quit");
    await ann.wish("again");
  }
  const readings = vi.spyOn(Logs.prototype, "changesFrom");
  onTestFinished(() => readings.mockRestore());
  const rowsRead = async () =>
    (await Promise.all(readings.mock.results.map(({ value }) => value))).flat().length;
  await visit(address, ann.id);
  expect(await rowsRead()).toBe(0);
  const { replies } = await visit(address, ann.id, { key: bo.key });
  await eventually(() => replies.flatMap(({ matches = [] }) => matches).map(({ save }) => save.id)).toEqual(
    ids.slice(2),
  );
  expect(await rowsRead()).toBe(6);
});
