import { checkAmount } from "../../core/amounts.ts";
import { type Chance, checkChance, secureChance } from "../../core/chance.ts";
import { checkChoice, checkCoin, checkSeat, checkThrow, checkTurn, matchOver } from "../../core/checks.ts";
import { Die } from "../../core/die.ts";
import type { Game } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Coin, type Face, isQuittingFree, sum } from "../../core/words.ts";
import * as why from "../../messages/compiled/dice-roller-refusals.ts";
import { betRange } from "../../messages/compiled/refusals.ts";
import { type DiceRollerSetup, type Terms, termsOf } from "./setup.ts";
import type {
  DiceRollerMove,
  DiceRollerPhase,
  DiceRollerRecord,
  DiceRollerReport,
  DiceRollerView,
  GameResult,
} from "./words.ts";
import { ahead, other, type Pair, type PairSeat, perSeat, SEATS } from "./words.ts";

const ALLOWED: Record<DiceRollerPhase, readonly DiceRollerMove["type"][]> = {
  betting: ["bet", "throw", "quit"],
  throwing: ["throw", "quit"],
  tied: ["flip", "quit"],
  over: [],
};

/** A match of Dice Roller: the higher total wins the bet, and a coin settles a tie. */
export class DiceRoller implements Game<DiceRollerView> {
  readonly #terms: Terms;
  readonly #chance: Chance;
  readonly #die: Die;
  readonly #money: Pair<number>;
  readonly #wins: Pair<number> = [0, 0];
  readonly #games: GameResult[] = [];
  #phase: DiceRollerPhase = "betting";
  #bet: number;
  #betDropped = false;
  #turn: PairSeat = 0;
  #throws: Pair<Face[][]> = [[], []];
  #totals: Pair<number> = [0, 0];
  #result: GameResult | null = null;
  #quitter: PairSeat | null = null;

  constructor(setup: DiceRollerSetup = {}, chance: Chance = secureChance()) {
    this.#terms = termsOf(setup);
    this.#chance = checkChance(chance);
    this.#die = new Die(chance);
    this.#money = perSeat((seat) => this.#terms.players[seat].money);
    // A quarter makes a match between equals last about 16 games.
    this.#bet = Math.max(1, Math.floor(this.#betLimit / 4));
  }

  decide(move: DiceRollerMove): DiceRollerRecord {
    this.#check(move);
    const { seat } = move;
    switch (move.type) {
      case "bet":
        return { type: "bet", seat, amount: move.amount };
      case "throw":
        return { type: "throw", seat, faces: this.#chance.preview(() => this.#cast()) };
      case "flip":
        return { type: "flip", seat, coin: this.#chance.preview(() => this.#chance.coin()) };
      case "quit":
        return { type: "quit", seat };
    }
  }

  apply(record: DiceRollerRecord): void {
    this.#check(record);
    switch (record.type) {
      case "bet":
        this.#setBet(record.amount);
        break;
      case "throw":
        this.#throw(record.seat, record.faces);
        break;
      case "flip":
        this.#flip(record.coin);
        break;
      case "quit":
        this.#quit(record.seat);
        break;
      default:
        record satisfies never;
    }
  }

  view(): DiceRollerView {
    const { players, dice, rolls } = this.#terms;
    const gains = perSeat((seat) => this.#money[seat] - players[seat].money);
    return {
      game: "dice-roller",
      phase: this.#phase,
      allowed: [...ALLOWED[this.#phase]],
      players: perSeat((seat) => ({
        name: players[seat].name,
        money: this.#money[seat],
        gain: gains[seat],
        wins: this.#wins[seat],
      })),
      dice,
      rolls,
      bet: this.#bet,
      betLimit: this.#betLimit,
      betDropped: this.#betDropped,
      turn: this.#turn,
      throws: perSeat((seat) => this.#throws[seat].map((faces) => [...faces])),
      totals: [...this.#totals],
      result: this.#result && copyOf(this.#result),
      gamesSettled: this.#games.length,
      leader: ahead(gains),
      quitter: this.#quitter,
    };
  }

  report(): DiceRollerReport {
    return {
      players: perSeat((seat) => ({ name: this.#terms.players[seat].name, money: this.#money[seat] })),
      games: this.#games.map(copyOf),
      over: this.#phase === "over",
    };
  }

  get #betLimit(): number {
    return Math.min(this.#money[0], this.#money[1]);
  }

  #check(move: DiceRollerMove): void {
    checkChoice(move?.type, ["bet", "throw", "flip", "quit"], why.badDiceRollerMove, "bad-move");
    checkSeat(move.seat, SEATS);
    if (!ALLOWED[this.#phase].includes(move.type)) throw this.#whyNot(move);
    if (move.type === "bet") checkAmount(move.amount, betRange, this.#betLimit);
    if (move.type === "throw") checkTurn(move.seat, this.#turn, this.#terms.players[this.#turn].name);
  }

  #whyNot(move: DiceRollerMove): Refusal {
    if (this.#phase === "over") return matchOver();
    if (move.type === "bet") return new Refusal("bet-locked", why.betLocked());
    if (move.type === "flip") return new Refusal("no-tie", why.noTie());
    return new Refusal("tied", why.flipFirst());
  }

  #cast(): Face[] {
    const faces: Face[] = [];
    while (faces.length < this.#terms.dice) faces.push(this.#die.roll());
    return faces;
  }

  #setBet(amount: number): void {
    this.#bet = amount;
    this.#betDropped = false;
  }

  #throw(seat: PairSeat, faces: Face[]): void {
    checkThrow(faces, this.#terms.dice);
    this.#chance.confirm({ faces });
    if (this.#phase === "betting") this.#startGame();
    this.#throws[seat].push([...faces]);
    this.#totals[seat] += sum(faces);
    this.#turn = other(seat);
    if (this.#throws[1].length < this.#terms.rolls) return;

    const winner = ahead(this.#totals);
    if (winner === null) this.#phase = "tied";
    else this.#settle(winner);
  }

  #flip(coin: Coin): void {
    this.#chance.confirm({ coin: checkCoin(coin) });
    this.#settle(coin === "heads" ? 0 : 1, { coin });
  }

  #startGame(): void {
    this.#betDropped = false;
    this.#phase = "throwing";
    this.#throws = [[], []];
    this.#totals = [0, 0];
    this.#result = null;
  }

  #settle(winner: PairSeat, how: Partial<Pick<GameResult, "coin" | "forfeit">> = {}): void {
    this.#result = { bet: this.#bet, totals: [...this.#totals], coin: null, winner, ...how };
    this.#games.push(this.#result);
    this.#wins[winner]++;
    this.#money[winner] += this.#bet;
    this.#money[other(winner)] -= this.#bet;

    this.#phase = this.#betLimit === 0 ? "over" : "betting";
    this.#betDropped = this.#phase === "betting" && this.#bet > this.#betLimit;
    if (this.#betDropped) this.#bet = this.#betLimit;
  }

  #quit(seat: PairSeat): void {
    const inMidGame = this.#phase !== "betting";
    if (inMidGame && !isQuittingFree(this.#terms.mode)) this.#settle(other(seat), { forfeit: true });
    this.#phase = "over";
    this.#betDropped = false;
    this.#quitter = seat;
  }
}

function copyOf(result: GameResult): GameResult {
  return { ...result, totals: [...result.totals] };
}
