import { checkAmount } from "../../core/amounts.ts";
import { type Chance, checkChance, secureChance } from "../../core/chance.ts";
import { checkChoice, checkCoin, checkSeat, checkThrow, checkTurn, matchOver } from "../../core/checks.ts";
import { Die } from "../../core/die.ts";
import type { Game } from "../../core/game.ts";
import { inSentence } from "../../core/names.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Coin, type Face, isQuittingFree, sum } from "../../core/types.ts";
import * as why from "../../i18n/compiled/dice-roller-refusals.ts";
import { betRange } from "../../i18n/compiled/refusals.ts";
import { type DiceRollerSetup, type Terms, termsOf } from "./setup.ts";
import type {
  DiceRollerMove,
  DiceRollerPhase,
  DiceRollerRecord,
  DiceRollerReport,
  DiceRollerView,
  GameResult,
  HouseRule,
  Pair,
  PairSeat,
} from "./types.ts";
import { ahead, HOUSE_RULES, other, perSeat, SEATS, scoreOf } from "./types.ts";

type Kind = DiceRollerMove["type"];

const CLASSIC_MOVES: readonly Kind[] = ["bet", "throw", "flip", "quit"];
/** The moves that a house rule adds. */
const HOUSE_MOVES: Partial<Record<HouseRule, readonly Kind[]>> = {
  rethrow: ["keep", "rethrow"],
  double: ["double", "take", "drop"],
};

/** A match of Dice Roller: the higher total wins the bet, and a coin settles a tie. */
export class DiceRoller implements Game<DiceRollerView> {
  readonly #terms: Terms;
  readonly #kinds: readonly Kind[];
  readonly #chance: Chance;
  readonly #die: Die;

  // The match.
  readonly #money: Pair<number>;
  readonly #wins: Pair<number> = [0, 0];
  readonly #games: GameResult[] = [];
  #bet: number;
  #betDropped = false;
  #quitter: PairSeat | null = null;

  // The game on the table. A settled one stays there until the next throw.
  #phase: DiceRollerPhase = "betting";
  #turn: PairSeat = 0;
  #first: PairSeat = 0;
  #throws: Pair<Face[][]> = [[], []];
  #result: GameResult | null = null;
  #rethrows: Pair<boolean> = [true, true];
  #isThrowWaiting = false;
  #doubles = 0;
  #owner: PairSeat | null = null;

  constructor(setup: DiceRollerSetup = {}, chance: Chance = secureChance()) {
    this.#terms = termsOf(setup);
    this.#kinds = [...CLASSIC_MOVES, ...this.#terms.houseRules.flatMap((rule) => HOUSE_MOVES[rule] ?? [])];
    this.#chance = checkChance(chance);
    this.#die = new Die(chance);
    this.#money = perSeat((seat) => this.#terms.players[seat].money);
    // The opening bet is a quarter of the limit, so that a match between equals lasts about 16 games.
    this.#bet = Math.max(1, Math.floor(this.#betLimit / 4));
  }

  decide(move: DiceRollerMove): DiceRollerRecord {
    this.#check(move);
    const { seat } = move;
    switch (move.type) {
      case "bet":
        return { type: "bet", seat, amount: move.amount };
      case "throw":
        return { type: "throw", seat, faces: this.#draw(this.#terms.dice) };
      case "rethrow":
        return { type: "rethrow", seat, dice: [...move.dice], faces: this.#draw(move.dice.length) };
      case "flip":
        return { type: "flip", seat, coin: this.#chance.preview(() => this.#chance.coin()) };
      case "keep":
      case "double":
      case "take":
      case "drop":
      case "quit":
        return { type: move.type, seat };
    }
  }

  apply(record: DiceRollerRecord): void {
    this.#check(record);
    const { seat } = record;
    switch (record.type) {
      case "bet":
        this.#bet = record.amount;
        this.#betDropped = false;
        break;
      case "throw":
        this.#throw(seat, record.faces);
        break;
      case "keep":
        this.#stand(seat);
        break;
      case "rethrow":
        this.#rethrow(seat, record.dice, record.faces);
        break;
      case "double":
        this.#phase = "doubled";
        this.#turn = other(seat);
        break;
      case "take":
        this.#take(seat);
        break;
      case "drop":
        this.#settle(other(seat), { dropped: true });
        break;
      case "flip":
        this.#flip(record.coin);
        break;
      case "quit":
        this.#quit(seat);
        break;
      default:
        record satisfies never;
    }
  }

  view(): DiceRollerView {
    const { players, dice, rolls, houseRules, length } = this.#terms;
    const gains = perSeat((seat) => this.#money[seat] - players[seat].money);
    return {
      game: "dice-roller",
      phase: this.#phase,
      allowed: this.#allowed(),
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
      totals: this.#totals,
      result: this.#result && copyOf(this.#result),
      gamesSettled: this.#games.length,
      leader: ahead(gains),
      quitter: this.#quitter,
      ...(length && { length }),
      ...(houseRules.length > 0 && { houseRules: [...houseRules], first: this.#first }),
      ...(this.#has("rethrow") && { rethrows: [...this.#rethrows], waiting: this.#isThrowWaiting }),
      ...(this.#has("double") && { stake: this.#stake, owner: this.#owner }),
    };
  }

  report(): DiceRollerReport {
    return {
      players: perSeat((seat) => ({ name: this.#terms.players[seat].name, money: this.#money[seat] })),
      games: this.#games.map(copyOf),
      over: this.#phase === "over",
    };
  }

  // How a game goes.

  /** The first throw starts a game, and so locks its bet. */
  #throw(seat: PairSeat, faces: Face[]): void {
    checkThrow(faces, this.#terms.dice);
    this.#chance.confirm({ faces });
    if (this.#phase === "betting") this.#startGame();
    this.#throws[seat].push([...faces]);
    this.#isThrowWaiting = this.#has("rethrow") && this.#rethrows[seat];
    if (this.#isThrowWaiting) this.#phase = "choosing";
    else this.#stand(seat);
  }

  #startGame(): void {
    this.#first = this.#turn;
    this.#throws = [[], []];
    this.#result = null;
    this.#rethrows = [true, true];
    this.#betDropped = false;
  }

  /** Each player has one re-throw a game, and its faces stand. */
  #rethrow(seat: PairSeat, dice: number[], faces: Face[]): void {
    if (faces?.length !== dice.length) throw new Refusal("bad-faces", why.badRethrow({ dice: dice.length }));
    checkThrow(faces, dice.length);
    this.#chance.confirm({ faces });
    const thrown = this.#throws[seat].at(-1) as Face[];
    for (const [index, place] of dice.entries()) thrown[place] = faces[index] as Face;
    this.#rethrows[seat] = false;
    this.#stand(seat);
  }

  /** The throw stands, and the turn passes. After the last roll the higher total wins, and equal totals tie. */
  #stand(seat: PairSeat): void {
    this.#isThrowWaiting = false;
    this.#phase = "throwing";
    this.#turn = other(seat);
    if (this.#throws[this.#turn].length < this.#terms.rolls) return;
    this.#passStart();
    const winner = ahead(this.#totals);
    if (winner === null) this.#phase = "tied";
    else this.#settle(winner);
  }

  /** The game goes on for twice the stake, and only the taker may offer the next double. */
  #take(seat: PairSeat): void {
    this.#doubles++;
    this.#owner = seat;
    this.#phase = "throwing";
    this.#turn = other(seat);
  }

  #flip(coin: Coin): void {
    this.#chance.confirm({ coin: checkCoin(coin) });
    this.#settle(coin === "heads" ? 0 : 1, { coin });
  }

  /** The stake moves, once. The match ends with ruin or its length, and a bet that is now too high drops. */
  #settle(winner: PairSeat, how: Partial<GameResult> = {}): void {
    const stake = this.#stake;
    const result = { bet: this.#bet, totals: this.#totals, coin: null, winner };
    this.#result = { ...result, ...(this.#has("double") && { stake }), ...how };
    this.#games.push(this.#result);
    this.#wins[winner]++;
    this.#money[winner] += stake;
    this.#money[other(winner)] -= stake;

    const isOver = this.#betLimit === 0 || this.#games.length === this.#terms.length;
    this.#phase = isOver ? "over" : "betting";
    this.#betDropped = !isOver && this.#bet > this.#betLimit;
    if (this.#betDropped) this.#bet = this.#betLimit;
    this.#doubles = 0;
    this.#owner = null;
    this.#isThrowWaiting = false;
    this.#passStart();
  }

  /** Under a house rule it is better to throw second, so the seats take turns to start. */
  #passStart(): void {
    if (this.#terms.houseRules.length > 0) this.#turn = other(this.#first);
  }

  /** In mid-game, quitting voids the game on a shared device, and elsewhere loses it. */
  #quit(seat: PairSeat): void {
    const isInMidGame = this.#phase !== "betting";
    if (isInMidGame && !isQuittingFree(this.#terms.mode)) this.#settle(other(seat), { forfeit: true });
    this.#phase = "over";
    this.#betDropped = false;
    this.#quitter = seat;
  }

  #draw(dice: number): Face[] {
    return this.#chance.preview(() => new Array(dice).fill(0).map(() => this.#die.roll()));
  }

  #has(rule: HouseRule): boolean {
    return this.#terms.houseRules.includes(rule);
  }

  get #totals(): Pair<number> {
    return perSeat((seat) => sum(this.#throws[seat].map(scoreOf)));
  }

  get #betLimit(): number {
    return Math.min(this.#money[0], this.#money[1]);
  }

  get #stake(): number {
    return this.#bet * 2 ** this.#doubles;
  }

  // What may be done now, and why not.

  #allowed(): Kind[] {
    switch (this.#phase) {
      case "betting": {
        // Against the computer, a match with a length keeps its first game's bet.
        const isBetKept = this.#terms.length && this.#terms.mode === "computer" && this.#games.length > 0;
        return isBetKept ? ["throw", "quit"] : ["bet", "throw", "quit"];
      }
      case "throwing": {
        const mayDouble =
          this.#has("double") && this.#owner !== other(this.#turn) && 2 * this.#stake <= this.#betLimit;
        return mayDouble ? ["throw", "double", "quit"] : ["throw", "quit"];
      }
      case "choosing":
        return ["keep", "rethrow", "quit"];
      case "doubled":
        return ["take", "drop", "quit"];
      case "tied":
        return ["flip", "quit"];
      case "over":
        return [];
    }
  }

  #check(move: DiceRollerMove): void {
    const rule = HOUSE_RULES.find((each) => HOUSE_MOVES[each]?.includes(move?.type));
    if (rule && !this.#has(rule))
      throw new Refusal("bad-move", rule === "double" ? why.doubleIsOff() : why.rethrowIsOff());
    checkChoice(move?.type, this.#kinds, why.badDiceRollerMove, "bad-move");
    checkSeat(move.seat, SEATS);
    if (!this.#allowed().includes(move.type)) throw this.#whyNot(move);
    // Either player may bet, flip the coin or quit.
    if (rule || move.type === "throw") this.#checkTurn(move.seat);
    if (move.type === "bet") checkAmount(move.amount, betRange, this.#betLimit);
    if (move.type === "rethrow") checkPlaces(move.dice, this.#terms.dice);
  }

  #checkTurn(seat: PairSeat): void {
    checkTurn(seat, this.#turn, this.#terms.players[this.#turn].name);
  }

  #whyNot({ type, seat }: DiceRollerMove): Refusal {
    const phase = this.#phase;
    const nameOf = (of: PairSeat): { name: string } => ({ name: inSentence(this.#terms.players[of].name) });
    if (phase === "over") return matchOver();
    if (type === "bet")
      return new Refusal("bet-locked", phase === "betting" ? why.betIsKept() : why.betLocked());
    if (type === "flip") return new Refusal("no-tie", why.noTie());
    if (phase === "tied") return new Refusal("tied", why.flipFirst());
    if (phase === "choosing") return new Refusal("must-choose", why.chooseFirst(nameOf(this.#turn)));
    if (phase === "doubled") return new Refusal("must-choose", why.answerFirst(nameOf(this.#turn)));
    if (type === "take" || type === "drop") return new Refusal("no-choice", why.noDoubleWaits());
    if (type === "keep" || type === "rethrow") {
      const isUsed = phase === "throwing" && !this.#rethrows[seat];
      return new Refusal("no-choice", isUsed ? why.rethrowUsed(nameOf(seat)) : why.noThrowWaits());
    }
    if (phase === "betting") return new Refusal("no-double", why.doubleTooSoon());
    this.#checkTurn(seat);
    if (this.#owner === other(seat)) return new Refusal("no-double", why.doubleIsOwned(nameOf(this.#owner)));
    return new Refusal("no-double", why.doubleTooHigh({ stake: 2 * this.#stake, limit: this.#betLimit }));
  }
}

function checkPlaces(places: number[], dice: number): void {
  const follows = (place: number, index: number): boolean =>
    Number.isInteger(place) && place > (places[index - 1] ?? -1) && place < dice;
  const isShort = Array.isArray(places) && places.length > 0 && places.length <= dice;
  if (!isShort || !Array.from(places).every(follows)) {
    throw new Refusal("bad-move", why.badPlaces({ last: dice - 1 }));
  }
}

function copyOf(result: GameResult): GameResult {
  return { ...result, totals: [...result.totals] };
}
