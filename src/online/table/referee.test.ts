import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nextMove } from "../../core/game.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { parseSave } from "../../table/parse-save.ts";
import { replay } from "../../table/replay.ts";
import { missedSince, seenOf } from "./catch-up.ts";
import { newLobby } from "./lobby.ts";
import { Referee } from "./referee.ts";

const KEYS = ["ann", "bo", "cy"];
const TERMS = { game: "dice-roller", host: { name: "Ann" }, money: [100, 100], dice: 1, rolls: 1 };

/** A referee with both seats taken, and a server's way of driving it. */
function seated(terms = TERMS, mostChanges = 1000) {
  const referee = new Referee(newLobby(terms, "ann"), mostChanges);
  const apply = (change) => {
    for (let next = change; next; next = referee.automaticChange()) referee.apply(next);
  };
  const act = (seat, intention, overdue = [false, false], present = [true, true]) => {
    const seen = { match: referee.table?.header.id, n: referee.table?.moves.length };
    const isMove = ["throw", "flip", "quit"].includes(intention.type);
    apply(
      referee.decide({ ...seen, ...(isMove ? { type: "move", move: intention } : intention) }, KEYS[seat], {
        overdue,
        present,
      }),
    );
  };
  act(1, { type: "join", guest: { name: "Bo" } });
  return {
    referee,
    act,
    bet: (seat, amount) => act(seat, { type: "bet", amount }),
    cast: (seat, face) =>
      apply({ move: { n: referee.table.moves.length, type: "throw", seat, faces: [face] } }),
    view: () => referee.table.view(),
  };
}

describe("bets", () => {
  it.each([
    ["a lower bet needs no consent", "1:5", 5, null],
    ["a higher bet waits", "0:40", 25, 40],
    ["nobody consents to their own offer", "0:40 0:40", 25, 40],
    ["the same bet agrees", "0:40 1:40", 40, null],
    ["so does one in between", "0:40 1:30", 30, null],
    ["a still higher one is a new offer", "0:40 1:50", 25, 50],
    ["the standing bet turns an offer down", "0:40 1:25", 25, null],
    ["an offer that was withdrawn cannot be taken", "0:40 0:25 1:40", 25, 40],
    ["going back up needs consent", "0:5 0:25", 5, 25],
  ])("%s, between games and during one", (_, asks, amount, offer) => {
    for (const isMidGame of [false, true]) {
      const { referee, bet, cast, view } = seated();
      if (isMidGame) cast(0, 6);
      for (const ask of asks.split(" ")) bet(...ask.split(":").map(Number));
      if (isMidGame) cast(1, 1);
      expect(view().players[0].money).toBe(isMidGame ? 125 : 100);
      expect([view().bet, referee.lobby.wishes.offer?.amount ?? null]).toEqual([amount, offer]);
    }
  });

  it("a loss lowers an agreed bet to the limit, and voids an offer above it", () => {
    const { referee, bet, cast, view } = seated();
    cast(0, 6);
    bet(0, 90);
    bet(1, 90);
    bet(0, 100);
    cast(1, 1);
    expect([view().bet, referee.lobby.wishes.offer]).toEqual([75, null]);
  });

  it.each([0, -1, 101])("a bet of %d is refused", (amount) => {
    expect(attempt(() => seated().bet(0, amount)).code).toBe("bad-amount");
  });
});

describe("leaving after this game", () => {
  it("ends the match as the game is settled, with no forfeit and no chance to throw again", () => {
    const { act, cast, view } = seated();
    cast(0, 6);
    act(1, { type: "leave", isLeaving: true });
    expect(view().phase).toBe("throwing");
    cast(1, 1);
    expect(view()).toMatchObject({ phase: "over", quitter: 1, gamesSettled: 1, leader: 0 });
    expect(view().result.forfeit).toBeUndefined();
  });

  it("can be taken back, and does not carry over to a rematch", () => {
    const { act, cast, view } = seated();
    cast(0, 6);
    for (const isLeaving of [true, false]) act(1, { type: "leave", isLeaving });
    cast(1, 1);
    expect(view().phase).toBe("betting");
    act(1, { type: "leave", isLeaving: true });
    for (const seat of [0, 0]) act(seat, { type: "again" });
    expect(view().phase).toBe("over");
    act(1, { type: "again" });
    expect(view()).toMatchObject({ phase: "betting", gamesSettled: 0 });
  });
});

it.each([0, 1])("seat %d may flip the coin", (seat) => {
  const { act, cast, view } = seated();
  cast(0, 3);
  cast(1, 3);
  act(seat, { type: "flip" });
  expect(view().result.coin).toMatch(/heads|tails/);
});

it("only the other player's lateness lets a race be finished", () => {
  const { act, view } = seated({ game: "unique-six", host: { name: "Ann" } });
  expect(attempt(() => act(0, { type: "finish" }, [true, false])).code).toBe("too-soon");
  act(1, { type: "finish" }, [true, false]);
  expect(view().players[view().winner].faces).toHaveLength(6);
});

const HERE = { present: [true, true], overdue: [false, false] };

it("a wish for a rematch does not count while its player is away", () => {
  const { referee, act, view } = seated();
  act(0, { type: "quit" });
  act(1, { type: "again" });
  expect(referee.status({ ...HERE, present: [true, false] }).again).toBeNull();
  act(0, { type: "again" }, [false, false], [true, false]);
  expect([view().phase, referee.status(HERE).again]).toEqual(["over", 0]);
});

describe("a seat that was opened", () => {
  it("goes back to its player when the match ends", () => {
    const { referee, act } = seated();
    for (const type of ["reopen", "finish"]) act(0, { type }, [false, true]);
    expect(attempt(() => act(2, { type: "join", guest: { name: "Cy" } })).code).toBe("no-seat");
    expect(referee.seatOf("bo")).toBe(1);
  });

  it("stays with whoever took it in time", () => {
    const { referee, act } = seated();
    act(0, { type: "reopen" }, [false, true]);
    act(2, { type: "join", guest: { name: "Bo" } });
    act(0, { type: "quit" });
    expect(referee.lobby.holders).toEqual(["ann", "cy"]);
  });

  it("by the first release, which kept no former holder, closes at the end", () => {
    const { referee, act } = seated();
    referee.apply({ lobby: { ...referee.lobby, holders: ["ann", null] } });
    act(0, { type: "quit" });
    expect(referee.status(HERE).openSeat).toBeNull();
  });
});

it("only the host can call a table off, and only before the guest has joined", () => {
  const referee = new Referee(newLobby(TERMS, "ann"), 10);
  expect(attempt(() => referee.decide({ type: "call-off" }, "bo", HERE)).code).toBe("no-seat");
  referee.apply(referee.decide({ type: "call-off" }, "ann", HERE));
  const join = { type: "join", guest: { name: "Bo" } };
  expect(attempt(() => referee.decide(join, "bo", HERE)).message).toMatch(/called this table off/);
  expect(attempt(() => seated().act(0, { type: "call-off" })).code).toBe("stale");
});

describe("characters", () => {
  const castOf = ({ setup }) => setup.players.map(({ character }) => character);

  it("change in mid-game, never to the other's, and stay for the rematch", () => {
    const { referee, act, cast } = seated();
    cast(0, 6);
    act(1, { type: "recast", character: "cat" });
    expect(referee.status(HERE).characters).toEqual(["fox", "cat"]);
    expect(attempt(() => act(0, { type: "recast", character: "cat" })).message).toMatch(/has that character/);
    act(0, { type: "quit" });
    for (const seat of [0, 1]) act(seat, { type: "again" });
    expect(castOf(referee.table.header)).toEqual(["fox", "cat"]);
  });

  it.each([
    ["cat", "cat", "owl"],
    ["owl", "owl", "fox"],
    ["owl", undefined, "fox"],
    ["owl", "cat", "cat"],
  ])("beside a host who is %s, a guest who asks for %s is %s", (host, asked, given) => {
    const referee = new Referee(newLobby({ ...TERMS, host: { name: "Ann", character: host } }, "ann"), 10);
    const { header } = referee.decide({ type: "join", guest: { name: "Bo", character: asked } }, "bo", HERE);
    expect(castOf(header)).toEqual([host, given]);
  });
});

it("haggling counts as moving, but in mid-game not for the player who is waited for", () => {
  const { referee, bet, cast } = seated();
  const counts = (seat, amount) =>
    referee.isProgress(
      referee.decide({ type: "bet", match: referee.table.header.id, amount }, KEYS[seat], HERE),
    );
  expect([counts(0, 40), counts(1, 40), counts(0, 5)]).toEqual([true, true, true]);
  bet(0, 40);
  expect([referee.awaited, counts(1, 25)]).toEqual([null, true]);
  cast(0, 6);
  expect([referee.awaited, counts(0, 50), counts(1, 50), counts(1, 5)]).toEqual([1, true, false, false]);
});

it("who has seen as many moves, but other ones, is sent the whole match", () => {
  const [ours, restored] = [seated(), seated()];
  ours.cast(0, 6);
  restored.cast(0, 1);
  const { table } = restored.referee;
  const seen = { ...seenOf(ours.referee.table), match: table.header.id };
  expect(missedSince(seen, table)).toEqual({ type: "moves", header: table.header, moves: table.moves });
  expect(missedSince(seenOf(table), table)).toEqual({ type: "moves", moves: [] });
});

it("a match at its limit settles its game and can be quit, and a rematch counts afresh", () => {
  const { referee, act, bet, view } = seated(TERMS, 1);
  act(0, { type: "throw" });
  expect(attempt(() => bet(0, 5)).code).toBe("too-many");
  while (view().phase !== "betting") act(view().turn, nextMove(referee.table.position()));
  expect(attempt(() => act(0, { type: "throw" })).message).toMatch(/limit of 1 move\./);
  act(0, { type: "quit" });
  for (const seat of [0, 1]) act(seat, { type: "again" });
  act(0, { type: "throw" });
  expect(referee.table.moves).toHaveLength(1);
});

it("whatever anybody intends, a refusal changes nothing and the match is a valid save", () => {
  const intention = fc.record({
    type: fc.oneof(
      { arbitrary: fc.constantFrom("throw", "flip", "bet", "again"), weight: 5 },
      fc.constantFrom("quit", "leave", "finish", "reopen", "join", "recast", "call-off"),
    ),
    amount: fc.integer({ min: 0, max: 9 }),
    isLeaving: fc.boolean(),
    character: fc.constantFrom("fox", "owl", "cat"),
    guest: fc.constant({ name: "Cy" }),
  });
  const acts = fc.array(fc.tuple(fc.nat(2), intention, fc.tuple(fc.boolean(), fc.boolean())), {
    size: "large",
  });
  const property = fc.property(acts, (all) => {
    const { referee, act, view } = seated({ ...TERMS, money: [8, 5] });
    const state = () => JSON.stringify([referee.lobby, referee.table.save()]);
    for (const args of all) {
      const before = state();
      if (attempt(() => act(...args)) instanceof Refusal) expect(state()).toBe(before);
      expect(referee.automaticChange()).toBeNull();
    }
    expect(replay(parseSave(referee.table.save())).view()).toEqual(view());
  });
  fc.assert(property, { seed: 6166, numRuns: 40 });
});
