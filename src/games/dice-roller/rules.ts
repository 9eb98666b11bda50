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

export type Kind = DiceRollerMove["type"];

/** What a result says besides the totals. */
export type Ending = Partial<Omit<GameResult, "bet" | "totals" | "winner">>;

const KINDS: readonly Kind[] = ["bet", "throw", "flip", "quit"];

const ALLOWED: Partial<Record<DiceRollerPhase, readonly Kind[]>> = {
  betting: ["bet", "throw", "quit"],
  throwing: ["throw", "quit"],
  tied: ["flip", "quit"],
};

/** A classic match: the higher total wins the bet, and a coin settles a tie. House rules extend it. */
export class DiceRoller implements Game<DiceRollerView> {
  protected readonly terms: Terms;
  protected readonly chance: Chance;
  readonly #die: Die;
  readonly #money: Pair<number>;
  readonly #wins: Pair<number> = [0, 0];
  protected readonly games: GameResult[] = [];
  protected phase: DiceRollerPhase = "betting";
  protected bet: number;
  protected betDropped = false;
  protected turn: PairSeat = 0;
  protected throws: Pair<Face[][]> = [[], []];
  protected totals: Pair<number> = [0, 0];
  #result: GameResult | null = null;
  #quitter: PairSeat | null = null;

  constructor(setup: DiceRollerSetup = {}, chance: Chance = secureChance()) {
    this.terms = termsOf(setup);
    this.chance = checkChance(chance);
    this.#die = new Die(chance);
    this.#money = perSeat((seat) => this.terms.players[seat].money);
    // A quarter makes a match between equals last about 16 games.
    this.bet = Math.max(1, Math.floor(this.betLimit / 4));
  }

  decide(move: DiceRollerMove): DiceRollerRecord {
    this.check(move);
    const { seat } = move;
    switch (move.type) {
      case "bet":
        return { type: "bet", seat, amount: move.amount };
      case "throw":
        return { type: "throw", seat, faces: this.cast(this.terms.dice) };
      case "flip":
        return { type: "flip", seat, coin: this.chance.preview(() => this.chance.coin()) };
      default:
        return { type: move.type, seat } as DiceRollerRecord;
    }
  }

  apply(record: DiceRollerRecord): void {
    this.check(record);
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
    }
  }

  view(): DiceRollerView {
    const { players, dice, rolls } = this.terms;
    const gains = perSeat((seat) => this.#money[seat] - players[seat].money);
    return {
      game: "dice-roller",
      phase: this.phase,
      allowed: [...this.allowed],
      players: perSeat((seat) => ({
        name: players[seat].name,
        money: this.#money[seat],
        gain: gains[seat],
        wins: this.#wins[seat],
      })),
      dice,
      rolls,
      bet: this.bet,
      betLimit: this.betLimit,
      betDropped: this.betDropped,
      turn: this.turn,
      throws: perSeat((seat) => this.throws[seat].map((faces) => [...faces])),
      totals: [...this.totals],
      result: this.#result && copyOf(this.#result),
      gamesSettled: this.games.length,
      leader: ahead(gains),
      quitter: this.#quitter,
    };
  }

  report(): DiceRollerReport {
    return {
      players: perSeat((seat) => ({ name: this.terms.players[seat].name, money: this.#money[seat] })),
      games: this.games.map(copyOf),
      over: this.phase === "over",
    };
  }

  protected get betLimit(): number {
    return Math.min(this.#money[0], this.#money[1]);
  }

  /** The kinds of move that the match has. */
  protected get kinds(): readonly Kind[] {
    return KINDS;
  }

  protected get allowed(): readonly Kind[] {
    return ALLOWED[this.phase] ?? [];
  }

  protected get hasEnded(): boolean {
    return this.betLimit === 0;
  }

  protected check(move: DiceRollerMove): void {
    checkChoice(move?.type, this.kinds, why.badDiceRollerMove, "bad-move");
    checkSeat(move.seat, SEATS);
    if (!this.allowed.includes(move.type)) throw this.whyNot(move);
    if (move.type === "bet") checkAmount(move.amount, betRange, this.betLimit);
    if (move.type === "throw") this.checkTurn(move.seat);
  }

  protected checkTurn(seat: PairSeat): void {
    checkTurn(seat, this.turn, this.terms.players[this.turn].name);
  }

  protected whyNot(move: DiceRollerMove): Refusal {
    if (this.phase === "over") return matchOver();
    if (move.type === "bet") return new Refusal("bet-locked", why.betLocked());
    if (move.type === "flip") return new Refusal("no-tie", why.noTie());
    return new Refusal("tied", why.flipFirst());
  }

  protected cast(dice: number): Face[] {
    return this.chance.preview(() => {
      const faces: Face[] = [];
      while (faces.length < dice) faces.push(this.#die.roll());
      return faces;
    });
  }

  #setBet(amount: number): void {
    this.bet = amount;
    this.betDropped = false;
  }

  #throw(seat: PairSeat, faces: Face[]): void {
    checkThrow(faces, this.terms.dice);
    this.chance.confirm({ faces });
    if (this.phase === "betting") this.startGame();
    this.throws[seat].push([...faces]);
    this.totals[seat] += sum(faces);
    this.endThrow(seat);
  }

  /** The throw stands. The turn passes, and the last throw decides the game. */
  protected endThrow(seat: PairSeat): void {
    this.turn = other(seat);
    if (this.throws[this.turn].length < this.terms.rolls) return;

    const winner = ahead(this.totals);
    if (winner === null) this.phase = "tied";
    else this.settle(winner);
  }

  #flip(coin: Coin): void {
    this.chance.confirm({ coin: checkCoin(coin) });
    this.settle(coin === "heads" ? 0 : 1, { coin });
  }

  protected startGame(): void {
    this.betDropped = false;
    this.phase = "throwing";
    this.throws = [[], []];
    this.totals = [0, 0];
    this.#result = null;
  }

  protected settle(winner: PairSeat, how: Ending = {}): void {
    const { stake = this.bet } = how;
    this.#result = { bet: this.bet, totals: [...this.totals], coin: null, winner, ...how };
    this.games.push(this.#result);
    this.#wins[winner]++;
    this.#money[winner] += stake;
    this.#money[other(winner)] -= stake;

    this.phase = this.hasEnded ? "over" : "betting";
    this.betDropped = this.phase === "betting" && this.bet > this.betLimit;
    if (this.betDropped) this.bet = this.betLimit;
  }

  #quit(seat: PairSeat): void {
    const inMidGame = this.phase !== "betting";
    if (inMidGame && !isQuittingFree(this.terms.mode)) this.settle(other(seat), { forfeit: true });
    this.phase = "over";
    this.betDropped = false;
    this.#quitter = seat;
  }
}

function copyOf(result: GameResult): GameResult {
  return { ...result, totals: [...result.totals] };
}
