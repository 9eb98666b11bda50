/**
 * Swap, for three: each throws a die, and then keeps it or swaps it for the die of somebody who has thrown.
 * The highest wins, and of equal dice the earliest. Its moves, phases and fields are all its own.
 */
import { checkChance } from "../src/core/chance.ts";
import { checkTurn, matchOver, namesOf } from "../src/core/checks.ts";
import { Refusal } from "../src/core/refusal.ts";

const ALLOWED = { casting: ["cast", "quit"], choosing: ["hold", "swap", "quit"], over: [] };

function create({ players, prize }, chance) {
  const names = namesOf(players, [3]);
  const dealer = checkChance(chance);
  const state = { phase: "casting", turn: 0, dice: [], winner: null, quitter: null };

  function check({ type, seat, partner }) {
    if (state.phase === "over") throw matchOver();
    if (!ALLOWED[state.phase].includes(type)) throw new Refusal("bad-move", `Nobody can ${type} now.`);
    if (type !== "quit") checkTurn(seat, state.turn, names[state.turn]);
    if (type === "swap" && !(partner >= 0 && partner < seat))
      throw new Refusal("bad-move", "Swap with somebody who has thrown.");
  }

  function endTurn() {
    if (state.turn < 2) Object.assign(state, { phase: "casting", turn: state.turn + 1 });
    else Object.assign(state, { phase: "over", winner: state.dice.indexOf(Math.max(...state.dice)) });
  }

  return {
    decide(move) {
      check(move);
      return move.type === "cast" ? { ...move, faces: [dealer.preview(() => dealer.face())] } : move;
    },
    apply(record) {
      check(record);
      const { type, seat, partner, faces } = record;
      const { dice } = state;
      dealer.confirm(record);
      if (type === "quit") return void Object.assign(state, { phase: "over", quitter: seat });
      if (type === "cast") return void Object.assign(state, { phase: "choosing", dice: [...dice, ...faces] });
      if (type === "swap") state.dice = dice.with(seat, dice[partner]).with(partner, dice[seat]);
      endTurn();
    },
    view: () => ({
      ...state,
      game: "swap",
      allowed: ALLOWED[state.phase],
      players: names.map((name) => ({ name })),
    }),
    report: () => ({ winner: names[state.winner], dice: state.dice, prize }),
  };
}

/** The usual choice is to take the highest die on the table. */
function movesOf({ phase, turn, dice }, seat) {
  if (phase === "over" || seat !== turn) return [];
  if (phase === "casting") return [{ type: "cast", seat }];
  const gainOf = ({ partner = seat }) => dice[partner];
  const swaps = dice.slice(0, seat).map((_, partner) => ({ type: "swap", seat, partner }));
  return [{ type: "hold", seat }, ...swaps].sort((a, b) => gainOf(b) - gainOf(a));
}

export const swap = {
  id: "swap",
  forms: [{ path: "swap", seats: [3], title: () => "Swap" }],
  fields: {
    setup: { prize: "text" },
    player: {},
    moves: { cast: { faces: "numbers" }, hold: {}, swap: { partner: "number" }, quit: {} },
  },
  create,
  movesOf,
  standing: ({ phase, dice, winner }) => ({
    isInMidGame: phase !== "over" && dice.length > 0,
    games: winner === null ? 0 : 1,
    winner,
    scores: dice,
  }),
  stakes: () => "The highest die wins.",
  narrate: (record) => record?.type ?? "",
  costOfQuitting: () => "Nobody will win.",
  study: { trialOf: ({ winner, dice }) => ({ winner, length: dice[winner] }) },
};
