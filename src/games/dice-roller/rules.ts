import { checkAmount } from "../../core/amounts.ts";
import { type Chance, checkChance, secureChance } from "../../core/chance.ts";
import { checkChoice, checkCoin, checkThrow, checkTurn } from "../../core/checks.ts";
import { Die } from "../../core/die.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Coin, Face, Game, Move, MoveRecord, Pair, Seat } from "../../core/words.ts";
import { ahead, isQuittingFree, other, perSeat, SEATS, sum } from "../../core/words.ts";
import { type DiceRollerSetup, type Terms, termsOf } from "./setup.ts";

export type DiceRollerPhase = "betting" | "throwing" | "tied" | "over";

export interface GameResult {
  bet: number;
  totals: Pair<number>;
  coin: Coin | null;
  winner: Seat;
  forfeit?: true;
}

export interface DiceRollerView {
  game: "dice-roller";
  phase: DiceRollerPhase;
  /** The kinds of move that may come next. */
  allowed: Move["type"][];
  /** `gain` is counted from the start of the match, and `wins` in games. */
  players: Pair<{ name: string; money: number; gain: number; wins: number }>;
  dice: number;
  rolls: number;
  bet: number;
  betLimit: number;
  /** The last loss made the bet too high, so it dropped to the limit. */
  betDropped: boolean;
  turn: Seat;
  /** The game on the table. A settled game stays there, with its result, until the next throw. */
  throws: Pair<Face[][]>;
  totals: Pair<number>;
  result: GameResult | null;
  gamesSettled: number;
  /** Who has gained money in this match. */
  leader: Seat | null;
  quitter: Seat | null;
}

export interface DiceRollerReport {
  players: Pair<{ name: string; money: number }>;
  games: GameResult[];
  over: boolean;
}

const ALLOWED: Record<DiceRollerPhase, readonly Move["type"][]> = {
  betting: ["bet", "throw", "quit"],
  throwing: ["throw", "quit"],
  tied: ["flip", "quit"],
  over: [],
};

/** A match of Dice Roller: the higher total wins the bet, and a coin settles a tie. */
export class DiceRoller implements Game<DiceRollerView, DiceRollerReport> {
  readonly #terms: Terms;
  readonly #chance: Chance;
  readonly #die: Die;
  readonly #money: Pair<number>;
  readonly #wins: Pair<number> = [0, 0];
  readonly #games: GameResult[] = [];
  #phase: DiceRollerPhase = "betting";
  #bet: number;
  #betDropped = false;
  #turn: Seat = 0;
  #throws: Pair<Face[][]> = [[], []];
  #totals: Pair<number> = [0, 0];
  #result: GameResult | null = null;
  #quitter: Seat | null = null;

  constructor(setup: DiceRollerSetup = {}, chance: Chance = secureChance()) {
    this.#terms = termsOf(setup);
    this.#chance = checkChance(chance);
    this.#die = new Die(chance);
    this.#money = perSeat((seat) => this.#terms.players[seat].money);
    // A quarter makes a match between equals last about 16 games.
    this.#bet = Math.max(1, Math.floor(this.#betLimit / 4));
  }

  decide(move: Move): MoveRecord {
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

  apply(record: MoveRecord): void {
    this.#check(record);
    if (record.type === "throw") checkThrow(record.faces, this.#terms.dice);
    if (record.type === "flip") checkCoin(record.coin);
    this.#chance.confirm(record);

    this.#betDropped = false;
    if (record.type === "bet") this.#bet = record.amount;
    else if (record.type === "throw") this.#throw(record.seat, record.faces);
    else if (record.type === "flip") this.#settle(record.coin === "heads" ? 0 : 1, { coin: record.coin });
    else this.#quit(record.seat);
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

  #check(move: Move): void {
    checkChoice(move?.type, ["bet", "throw", "flip", "quit"], "A move in Dice Roller", "bad-move");
    checkChoice(move.seat, SEATS, "The seat", "bad-move");
    if (!ALLOWED[this.#phase].includes(move.type)) throw this.#whyNot(move);
    if (move.type === "bet") checkAmount(move.amount, "The bet", this.#betLimit);
    if (move.type === "throw") checkTurn(move.seat, this.#turn, this.#terms.players[this.#turn].name);
  }

  #whyNot(move: Move): Refusal {
    if (this.#phase === "over") return matchOver();
    if (move.type === "bet")
      return new Refusal("bet-locked", "The bet is locked until this game is settled.");
    if (move.type === "flip") return new Refusal("no-tie", "The coin is flipped only on a tie.");
    return new Refusal("tied", "It is a tie: flip the coin first.");
  }

  #cast(): Face[] {
    const faces: Face[] = [];
    while (faces.length < this.#terms.dice) faces.push(this.#die.roll());
    return faces;
  }

  #throw(seat: Seat, faces: readonly Face[]): void {
    if (this.#phase === "betting") this.#startGame();
    this.#throws[seat].push([...faces]);
    this.#totals[seat] += sum(faces);
    this.#turn = other(seat);
    if (this.#throws[1].length < this.#terms.rolls) return;

    const winner = ahead(this.#totals);
    if (winner === null) this.#phase = "tied";
    else this.#settle(winner);
  }

  #startGame(): void {
    this.#phase = "throwing";
    this.#throws = [[], []];
    this.#totals = [0, 0];
    this.#result = null;
  }

  #settle(winner: Seat, how: Partial<Pick<GameResult, "coin" | "forfeit">> = {}): void {
    this.#result = { bet: this.#bet, totals: [...this.#totals], coin: null, winner, ...how };
    this.#games.push(this.#result);
    this.#wins[winner]++;
    this.#money[winner] += this.#bet;
    this.#money[other(winner)] -= this.#bet;

    this.#phase = this.#betLimit === 0 ? "over" : "betting";
    this.#betDropped = this.#phase === "betting" && this.#bet > this.#betLimit;
    if (this.#betDropped) this.#bet = this.#betLimit;
  }

  #quit(seat: Seat): void {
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

export function matchOver(): Refusal {
  return new Refusal("over", "This match is over.");
}
