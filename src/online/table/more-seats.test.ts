import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { attempt, Refusal } from "../../core/refusal.ts";
import { parseSave } from "../../table/parse-save.ts";
import { replay } from "../../table/replay.ts";
import { foregoneMove } from "./automatic.ts";
import { invitationOf } from "./invitation.ts";
import { newLobby } from "./lobby.ts";
import { Referee } from "./referee.ts";

const RACE = { game: "unique-six", host: { name: "Ann" } };

/** Ann's table, which these guests have joined. A name is its owner's key too. */
function tableWith(guests, terms = { seats: 4 }) {
  const rows = [{ lobby: newLobby({ ...RACE, ...terms }, "Ann") }];
  const referee = new Referee(rows[0].lobby, 1000);
  const away = new Set();
  const presence = () => {
    const overdue = referee.lobby.holders.map((holder) => holder === null || away.has(holder));
    return { overdue, present: overdue.map((isAway) => !isAway) };
  };
  const act = (name, type, details) => {
    const seen = { match: referee.table?.header.id, n: referee.table?.moves.length };
    const isMove = ["throw", "stop", "quit"].includes(type);
    const intention = {
      ...seen,
      ...(isMove ? { type: "move", move: { type } } : { type }),
      guest: { name },
      ...details,
    };
    for (let next = referee.decide(intention, name, presence()); next; next = referee.automaticChange()) {
      rows.push(JSON.parse(JSON.stringify(next)));
      referee.apply(next);
    }
  };
  for (const name of guests) act(name, "join");
  return {
    referee,
    rows,
    away,
    act,
    status: (name) => ({ ...referee.status(presence()), ...referee.statusOf(name) }),
    names: () =>
      referee.table
        .view()
        .players.map(({ name }) => name)
        .join(" "),
  };
}

describe("before the start", () => {
  it("all see who has come, a guest may go, and only the host starts", () => {
    const { act, status, names } = tableWith(["Bo", "Cy"]);
    expect(status("Di")).toMatchObject({ guests: [{ name: "Bo" }, { name: "Cy" }], openSeat: 3, seat: null });
    act("Bo", "stand-up");
    expect(status("Cy")).toMatchObject({ guests: [{ name: "Cy", character: "bear" }], seat: 1 });
    for (const type of ["start", "call-off"]) expect(() => act("Cy", type)).toThrow("Only the host");
    act("Ann", "start");
    expect(names()).toBe("Ann Cy");
    expect(() => act("Cy", "stand-up")).toThrow("already begun");
  });

  it("a full table starts by itself, and an empty one not at all", () => {
    expect(tableWith(["Bo", "Cy", "Di"]).names()).toBe("Ann Bo Cy Di");
    expect(() => tableWith([]).act("Ann", "start")).toThrow("Nobody has joined");
    expect(() => tableWith(["Bo", "bo"])).toThrow("must differ");
  });

  it.each([0, 1, 7, 2 ** 40])("%i seats are refused", (seats) => {
    expect(() => tableWith([], { seats })).toThrow("must be 2, 3, 4, 5 or 6");
  });

  it("an invitation says only what is not classic", () => {
    const invite = (count, houseRules) =>
      invitationOf({ ...RACE, setup: { players: Array(count).fill(RACE.host), houseRules } });
    expect(invite(2, [])).toEqual(RACE);
    expect(invite(3, ["press-on"])).toEqual({ ...RACE, seats: 3, houseRules: ["press-on"] });
  });
});

it("a player who is away too long is left behind, and the rest go on", () => {
  const { act, away, status, referee } = tableWith(["Bo", "Cy", "Di"]);
  act("Ann", "throw");
  expect(attempt(() => act("Cy", "leave-behind", { seat: 1 })).code).toBe("too-soon");
  away.add("Bo");
  expect(() => act("Cy", "finish")).toThrow("Leave the absent player behind");
  act("Ann", "reopen");
  for (const name of ["Cy", "Di"]) act(name, "leave-behind", { seat: 1 });
  expect(referee.table.view()).toMatchObject({ out: [1], turn: 2, phase: "throwing" });
  expect(status("Bo")).toMatchObject({ seat: 1, openSeat: null, overdue: [false, false, false, false] });
});

describe("New Game", () => {
  function ended() {
    const table = tableWith(["Bo", "Cy", "Di", "Ed", "Flo"]);
    for (const name of ["Ann", "Bo", "Cy"]) table.act(name, "quit");
    return table;
  }

  it("keeps those who are there, seats latecomers while there is room, and moves the start on", () => {
    const { act, away, status, names, referee } = ended();
    expect(status("Ed")).toMatchObject({ seat: null, isLatecomer: true, present: { length: 4 } });
    away.add("Ann");
    act("Cy", "again");
    expect(status("Cy")).toMatchObject({ again: 2, leader: 1 });
    act("Bo", "again", { without: ["Ann"] });
    expect([names(), referee.table.view().turn]).toEqual(["Bo Cy Di Ed", 0]);
    expect(status("Ann")).toMatchObject({ seat: null, takesLatecomers: true, latecomers: [{ name: "Flo" }] });
  });

  it("waits for somebody to play with", () => {
    const { act, away, status, referee } = ended();
    for (const name of ["Bo", "Cy", "Di", "Ed", "Flo"]) away.add(name);
    act("Ann", "again");
    expect(referee.table.view().phase).toBe("over");
    away.delete("Di");
    act("Ann", "again", { without: status("Ann").away });
    expect(referee.table.view()).toMatchObject({ turn: 1, players: [{ name: "Ann" }, { name: "Di" }] });
  });

  it("leaves nobody out, player or latecomer, whom the leader has not named", () => {
    const { act, away, status, referee } = ended();
    for (const name of ["Bo", "Flo"]) away.add(name);
    expect(status("Ann").away).toEqual(["Bo", "Flo"]);
    act("Ann", "again", { without: ["Bo"] });
    for (const name of ["Cy", "Di"]) act(name, "again", { without: ["Bo", "Flo"] });
    expect(referee.table.view().phase).toBe("over");
    away.clear();
    act("Bo", "again");
    expect(referee.table.view().phase).toBe("throwing");
  });
});

it("a race under press on is finished for an absent player, with stops", () => {
  const { act, away, referee } = tableWith(["Bo"], { houseRules: ["press-on"] });
  for (const face of [1, 2, 3, 4])
    referee.apply({ move: { n: face - 1, type: "throw", seat: 0, faces: [face] } });
  expect(referee.awaited).toBe(0);
  away.add("Ann");
  expect(() => act("Bo", "leave-behind", { seat: 0 })).toThrow("table for two");
  act("Bo", "finish");
  expect([referee.table.moves[4].type, referee.table.view().phase]).toEqual(["stop", "over"]);
});

it("a foregone move is made for a player only while they are away", () => {
  const { table } = tableWith(["Bo"], { houseRules: ["press-on"] }).referee;
  table.definition = { ...table.definition, foregone: ({ turn }) => ({ type: "throw", seat: turn }) };
  expect(foregoneMove(table, [true, false])).toBeNull();
  expect(foregoneMove(table, [false, true]).move).toMatchObject({ type: "throw", seat: 0 });
});

it("whatever anybody intends, the stored rows give the same table, and its race is a valid save", () => {
  const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
  const types =
    "join join join start stand-up throw stop quit quit again again leave-behind reopen finish recast away";
  const steps = fc.array(
    fc.tuple(fc.constantFrom(...names), fc.constantFrom(...types.split(" ")), fc.nat(6)),
    { minLength: 150, maxLength: 200 },
  );
  let rematches = 0;
  const property = fc.property(fc.integer({ min: 3, max: 6 }), steps, (seats, all) => {
    const { referee, rows, act, away } = tableWith(["Bo"], { seats, houseRules: ["press-on"] });
    for (const [name, type, seat] of all) {
      if (type === "away") away.delete(name) || away.add(name);
      else if (!away.has(name)) {
        const before = JSON.stringify(referee.lobby);
        if (attempt(() => act(name, type, { seat, character: "cat", without: names })) instanceof Refusal)
          expect(JSON.stringify(referee.lobby)).toBe(before);
      }
    }
    if (!referee.table) return;
    rematches += rows.filter(({ header }) => header).length - 1;
    const latest = rows.slice(rows.findLastIndex(({ header }) => header));
    const reopened = new Referee(latest[0].lobby, 1000);
    for (const row of latest) reopened.apply(row);
    expect([reopened.lobby, reopened.table.save()]).toEqual([referee.lobby, referee.table.save()]);
    const { players } = replay(parseSave(referee.table.save())).view();
    const { holders, guests = [] } = referee.lobby;
    expect(holders).toHaveLength(players.length + guests.length);
  });
  fc.assert(property, { seed: 6166, numRuns: 60 });
  expect(rematches).toBeGreaterThan(10);
});

it("wins belong to the player, whoever leaves, joins or comes back", () => {
  const { act, away, status, names } = tableWith(["Bo", "Cy"]);
  act("Ann", "start");
  const race = (winner, ...gone) => {
    const players = names().split(" ");
    for (const name of players) if (name !== winner) act(name, "quit");
    for (const name of gone) away.add(name);
    act(
      players.find((name) => !away.has(name)),
      "again",
      { without: gone },
    );
    return [names(), status(winner).score.wins];
  };
  expect(race("Bo", "Ann")).toEqual(["Bo Cy", [1, 0]]);
  expect(race("Cy")).toEqual(["Bo Cy", [1, 1]]);
  act("Di", "join");
  expect(race("Cy", "Bo")).toEqual(["Cy Di", [2, 0]]);
  away.clear();
  act("Bo", "join", { guest: { name: "Bob" } });
  expect(race("Di")).toEqual(["Cy Di Bob", [2, 1, 1]]);
});
