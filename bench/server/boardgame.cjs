/** Dice Roller on boardgame.io, kept in memory and with undo off. A tie's coin goes with the last throw. */
const { Server } = require("boardgame.io/server");

const THROWS_PER_GAME = 6;

function cast({ G, playerID, random }) {
  if (G.throws.length === THROWS_PER_GAME) Object.assign(G, { throws: [], totals: [0, 0] });
  const faces = random.D6(2);
  G.throws.push(faces);
  G.totals[playerID] += faces[0] + faces[1];
  if (G.throws.length < THROWS_PER_GAME) return;
  const winner = G.totals[0] === G.totals[1] ? random.Die(2) - 1 : Number(G.totals[1] > G.totals[0]);
  G.money[winner] += G.bet;
  G.money[1 - winner] -= G.bet;
}

const game = {
  name: "dice",
  setup: () => ({ money: [1_000_000, 1_000_000], bet: 1, throws: [], totals: [0, 0] }),
  moves: { cast },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => G.money.includes(0),
  disableUndo: true,
};

// Its own `run` would listen on every interface.
const server = Server({ games: [game], origins: [] }).app.listen(0, "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);
process.on("SIGTERM", () => process.exit());
