/** What a table does by itself before anybody may move. */
import { nextMove, standingOf } from "../../core/game.ts";
import { seatsOf } from "../../core/types.ts";
import type { Table } from "../../table/table.ts";
import { openBet, standingBet } from "./bets.ts";
import { type Change, changeWishes, type Lobby, withSeatTaken } from "./lobby.ts";

/** The next change that the players' wishes call for. It needs only stored state, so any server can make it. */
export function changeByWishes(lobby: Lobby, table: Table): Change | null {
  const { wishes, formerHolder } = lobby;
  if (formerHolder && !isPlayedOn(lobby, table)) return { lobby: withSeatTaken(lobby, formerHolder) };
  const leaver = wishes.finishing ?? seatsOf(wishes.leaving).find((seat) => wishes.leaving[seat]) ?? null;
  if (leaver === null && !wishes.nextBet && !wishes.offer) return null;

  const position = table.position();
  const bet = openBet(position);
  if (bet) {
    if (leaver !== null) return { move: table.decide({ type: "quit", seat: leaver }) };
    if (wishes.offer && wishes.offer.amount > bet.limit) return changeWishes(lobby, { offer: null });
    if (!wishes.nextBet) return null;
    const move = table.decide({ type: "bet", seat: wishes.nextBet.seat, amount: standingBet(wishes, bet) });
    return { ...changeWishes(lobby, { nextBet: null }), move };
  }
  if (wishes.finishing === null) return null;
  const move = position.definition.standIn?.(position.view) ?? nextMove(position);
  return move && { move: table.decide(move) };
}

/** A move with no choice in it is made by its player's screen. With no screen there, the table makes it. */
export function foregoneMove(table: Table, present: readonly boolean[]): Change | null {
  if (present.every(Boolean)) return null;
  const move = table.definition.foregone?.(table.view());
  return move && !present[move.seat] ? { move: table.decide(move) } : null;
}

/** Whether the seat that was opened still has a game to play. */
function isPlayedOn({ holders }: Lobby, table: Table): boolean {
  const position = table.position();
  return position.view.phase !== "over" && !standingOf(position).out?.includes(holders.indexOf(null));
}
