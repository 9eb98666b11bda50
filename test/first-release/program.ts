/** A strictly typed program that was written against 0.1.0, with each of its exports. Never edit it to make it pass. */
import {
  type Chance,
  type Coin,
  DiceRoller,
  type DiceRollerPhase,
  type DiceRollerReport,
  type DiceRollerSetup,
  type DiceRollerView,
  Die,
  type Face,
  type GameResult,
  type Mode,
  type Move,
  type MoveRecord,
  odds,
  Player,
  Refusal,
  type RefusalCode,
  type Seat,
  type SoloOdds,
  scriptedChance,
  secureChance,
  seededChance,
  UniqueSix,
  type UniqueSixReport,
  type UniqueSixSetup,
  type UniqueSixView,
  type WinOdds,
} from "sixfold";

const NAMES: [string, string] = ["Ann", "Bo"];
const MODES: Mode[] = ["shared", "computer", "online"];
const players = NAMES.map((name) => ({ name }));
const nameOf = (seat: Seat | null): string => (seat === null ? "nobody" : NAMES[seat]);

function play(game: DiceRoller | UniqueSix, move: Move): MoveRecord {
  const record: MoveRecord = game.decide(move);
  game.apply(record);
  return record;
}

function told(record: MoveRecord): string {
  const name: string = NAMES[record.seat];
  if (record.type === "bet") return `${name} bets ${record.amount.toFixed()}`;
  if (record.type === "throw") return `${name} throws ${record.faces.join()}`;
  return record.type === "flip" ? `${name} flips ${record.coin.toUpperCase()}` : `${name}: ${record.type}`;
}

function refusalOf(action: () => unknown): [RefusalCode, string, string] | undefined {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return [error.code, error.name, error.message];
  }
  return undefined;
}

class LoggedMatch extends DiceRoller {
  readonly log: string[] = [];
  override apply(record: MoveRecord): void {
    super.apply(record);
    this.log.push(told(record));
  }
}

class Race extends UniqueSix {
  constructor(setup: UniqueSixSetup) {
    super(setup, seededChance("six", 2));
  }
  override report(): UniqueSixReport & { champion: string } {
    return { ...super.report(), champion: nameOf(this.view().winner) };
  }
}

class LoadedDie extends Die {
  override roll(): Face {
    return super.roll() > 3 ? 6 : 1;
  }
}

class CountingPlayer extends Player {
  repeats = 0;
  override keep(face: Face): boolean {
    const isNew = super.keep(face);
    if (!isNew) this.repeats++;
    return isNew;
  }
}

class HouseRule extends Refusal {
  constructor() {
    super("bad-move", "Not in this house.");
  }
}

function match() {
  const coins: Coin[] = ["tails"];
  const setup: DiceRollerSetup = { players: [{ name: "Ann", money: 50 }, { name: "Bo" }], dice: 1, rolls: 1 };
  const game = new LoggedMatch({ ...setup, mode: "shared" }, scriptedChance([3, 3], coins));
  play(game, { type: "bet", seat: 0, amount: 10 });
  play(game, { type: "throw", seat: 0 });

  const view: DiceRollerView = game.view();
  const chances: WinOdds = odds(view);
  const pair: [number, number] = view.totals;
  const faces: Face[][] = view.throws[view.turn];
  const money: number = view.players[view.turn].money;
  const win: number = chances.win[view.turn];
  const allowed: Move["type"][] = view.allowed;
  const early = refusalOf(() => game.decide({ type: "throw", seat: 0 }));

  play(game, { type: "throw", seat: view.turn });
  const phase: DiceRollerPhase = game.view().phase;
  play(game, { type: "flip", seat: game.view().turn });
  const result: GameResult | null = game.view().result;
  const { leader } = game.view();
  play(game, { type: "quit", seat: 1 });
  const report: DiceRollerReport = game.report();
  return {
    view,
    read: [pair, faces, money, win.toFixed(6), chances.tie.toFixed(6), allowed, early, phase],
    end: [result && report.players[result.winner].name, nameOf(leader), nameOf(game.view().quitter)],
    log: game.log,
    report,
    kinds: [game instanceof DiceRoller, game instanceof UniqueSix, DiceRoller.name, UniqueSix.name],
  };
}

function race() {
  const game = new Race({ players, starts: 1, mode: "computer" });
  const bet = refusalOf(() => play(game, { type: "bet", seat: 1, amount: 1 }));
  const start: WinOdds | SoloOdds = odds(game.view());
  while (game.view().phase === "throwing") play(game, { type: "throw", seat: game.view().turn });
  const view: UniqueSixView = game.view();
  return {
    bet,
    start: "win" in start ? start.win[view.turn].toFixed(6) : start.expectedRollsLeft,
    last: view.last && NAMES[view.last.seat],
    view,
    report: game.report(),
  };
}

function pieces() {
  const fives: Chance = scriptedChance([5, 5]);
  const player = new CountingPlayer(scriptedChance([1, 4, 3, 1, 5, 6, 3, 2]));
  const rolls: number = player.play();
  const faces: Face[] = player.faces;
  const solo = odds(new UniqueSix().view());
  return {
    dice: [new Die(fives).roll(), new LoadedDie(fives).roll(), new Die(secureChance()).roll() <= 6],
    player: [rolls, player.rolls, player.repeats, player.done, faces, player.die instanceof Die],
    solo: "expectedRollsLeft" in solo && solo.expectedRollsLeft.toFixed(1),
    phases: MODES.map((mode) => new DiceRoller({ mode }).view().phase),
    own: refusalOf(() => {
      throw new HouseRule();
    }),
  };
}

// @ts-expect-error There is no third seat, which tsc knows only if the types have arrived.
export const third: Seat = 2;

export const results = { match: match(), race: race(), pieces: pieces() };
