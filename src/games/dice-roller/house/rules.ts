import type { Chance } from "../../../core/chance.ts";
import { checkThrow } from "../../../core/checks.ts";
import { inSentence } from "../../../core/names.ts";
import { Refusal } from "../../../core/refusal.ts";
import { type Face, sum } from "../../../core/words.ts";
import * as why from "../../../messages/compiled/dice-roller-house-refusals.ts";
import { DiceRoller, type Ending, type Kind } from "../rules.ts";
import type { DiceRollerSetup } from "../setup.ts";
import type {
  DiceRollerMove,
  DiceRollerRecord,
  DiceRollerView,
  HouseRule,
  Pair,
  PairSeat,
} from "../words.ts";
import { HOUSE_RULES, other } from "../words.ts";
import { houseTermsOf } from "./setup.ts";

const MOVES: Record<HouseRule, readonly Kind[]> = {
  rethrow: ["keep", "rethrow"],
  double: ["double", "take", "drop"],
};
const RULE_OF = new Map(HOUSE_RULES.flatMap((rule) => MOVES[rule].map((kind) => [kind, rule])));
const IS_OFF = { rethrow: why.rethrowIsOff, double: why.doubleIsOff };

/** A match that may have house rules and a length. With neither, it is the classic one. */
export class HouseDiceRoller extends DiceRoller {
  readonly #rules: HouseRule[];
  readonly #length: number | undefined;
  readonly #kinds: readonly Kind[];
  #first: PairSeat = 0;
  #rethrows: Pair<boolean> = [true, true];
  #waiting = false;
  #doubles = 0;
  #owner: PairSeat | null = null;

  constructor(setup: DiceRollerSetup = {}, chance?: Chance) {
    super(setup, chance);
    const { houseRules = [], length } = houseTermsOf(setup);
    this.#rules = houseRules;
    this.#length = length;
    this.#kinds = [...super.kinds, ...houseRules.flatMap((rule) => MOVES[rule])];
  }

  override decide(move: DiceRollerMove): DiceRollerRecord {
    if (move?.type !== "rethrow") return super.decide(move);
    this.check(move);
    return { type: "rethrow", seat: move.seat, dice: [...move.dice], faces: this.cast(move.dice.length) };
  }

  override apply(record: DiceRollerRecord): void {
    super.apply(record);
    const { seat } = record;
    switch (record.type) {
      case "keep":
        this.#stand(seat);
        break;
      case "rethrow":
        this.#rethrow(seat, record.dice, record.faces);
        break;
      case "double":
        this.phase = "doubled";
        this.turn = other(seat);
        break;
      case "take":
        this.#doubles++;
        this.#owner = seat;
        this.phase = "throwing";
        this.turn = other(seat);
        break;
      case "drop":
        this.settle(other(seat), { dropped: true });
        break;
    }
  }

  override view(): DiceRollerView {
    const view = super.view();
    if (this.#length) view.length = this.#length;
    if (this.#rules.length === 0) return view;
    view.houseRules = [...this.#rules];
    view.first = this.#first;
    if (this.#has("rethrow")) {
      view.rethrows = [...this.#rethrows];
      view.waiting = this.#waiting;
    }
    if (this.#has("double")) {
      view.stake = this.#stake;
      view.owner = this.#owner;
    }
    return view;
  }

  protected override get kinds(): readonly Kind[] {
    return this.#kinds;
  }

  protected override get allowed(): readonly Kind[] {
    if (this.phase === "choosing") return ["keep", "rethrow", "quit"];
    if (this.phase === "doubled") return ["take", "drop", "quit"];
    if (this.phase === "throwing" && this.#mayDouble) return ["throw", "double", "quit"];
    return this.phase === "betting" && this.#keepsBet ? ["throw", "quit"] : super.allowed;
  }

  protected override get hasEnded(): boolean {
    return super.hasEnded || this.games.length === this.#length;
  }

  protected override check(move: DiceRollerMove): void {
    const rule = RULE_OF.get(move?.type);
    if (rule && !this.#has(rule)) throw new Refusal("bad-move", IS_OFF[rule]());
    super.check(move);
    if (rule) this.checkTurn(move.seat);
    if (move.type === "rethrow") checkPlaces(move.dice, this.terms.dice);
  }

  protected override whyNot(move: DiceRollerMove): Refusal {
    const { type, seat } = move;
    if (type === "bet" && this.phase === "betting") return new Refusal("bet-locked", why.betIsKept());
    if (type === "bet" || type === "flip" || this.phase === "tied" || this.phase === "over") {
      return super.whyNot(move);
    }
    const name = this.#nameAt(this.turn);
    if (this.phase === "choosing") return new Refusal("must-choose", why.chooseFirst({ name }));
    if (this.phase === "doubled") return new Refusal("must-choose", why.answerFirst({ name }));
    if (type === "double") return this.#whyNoDouble(seat);
    if (type === "take" || type === "drop") return new Refusal("no-choice", why.noDoubleWaits());
    const isUsed = this.phase === "throwing" && !this.#rethrows[seat];
    return new Refusal(
      "no-choice",
      isUsed ? why.rethrowUsed({ name: this.#nameAt(seat) }) : why.noThrowWaits(),
    );
  }

  protected override startGame(): void {
    super.startGame();
    this.#first = this.turn;
    this.#rethrows = [true, true];
  }

  protected override endThrow(seat: PairSeat): void {
    this.#waiting = this.#has("rethrow") && this.#rethrows[seat];
    if (this.#waiting) this.phase = "choosing";
    else this.#stand(seat);
  }

  protected override settle(winner: PairSeat, how?: Ending): void {
    super.settle(winner, this.#has("double") ? { stake: this.#stake, ...how } : how);
    this.#doubles = 0;
    this.#owner = null;
    this.#waiting = false;
    this.#passStart();
  }

  get #stake(): number {
    return this.bet * 2 ** this.#doubles;
  }

  get #mayDouble(): boolean {
    return this.#has("double") && this.#owner !== other(this.turn) && 2 * this.#stake <= this.betLimit;
  }

  get #keepsBet(): boolean {
    return this.#length !== undefined && this.terms.mode === "computer" && this.games.length > 0;
  }

  #has(rule: HouseRule): boolean {
    return this.#rules.includes(rule);
  }

  #nameAt(seat: PairSeat): string {
    return inSentence(this.terms.players[seat].name);
  }

  #whyNoDouble(seat: PairSeat): Refusal {
    if (this.phase === "betting") return new Refusal("no-double", why.doubleTooSoon());
    this.checkTurn(seat);
    if (this.#owner === other(seat)) {
      return new Refusal("no-double", why.doubleIsOwned({ name: this.#nameAt(this.#owner) }));
    }
    return new Refusal("no-double", why.doubleTooHigh({ stake: 2 * this.#stake, limit: this.betLimit }));
  }

  #rethrow(seat: PairSeat, dice: number[], faces: Face[]): void {
    if (faces?.length !== dice.length) throw new Refusal("bad-faces", why.badRethrow({ dice: dice.length }));
    checkThrow(faces, dice.length);
    this.chance.confirm({ faces });
    const thrown = this.throws[seat].at(-1) as Face[];
    for (const [index, place] of dice.entries()) thrown[place] = faces[index] as Face;
    this.totals[seat] = sum(this.throws[seat].flat());
    this.#rethrows[seat] = false;
    this.#stand(seat);
  }

  #stand(seat: PairSeat): void {
    this.#waiting = false;
    this.phase = "throwing";
    super.endThrow(seat);
    if (this.allowed.includes("flip")) this.#passStart();
  }

  /** Under a house rule it is better to throw second, so the seats take turns to start. */
  #passStart(): void {
    if (this.#rules.length > 0) this.turn = other(this.#first);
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
