/**
 * Solves a game backwards from its last throw. docs/solver.md explains the method.
 *
 * A player's **pips** are what their dice show above ones, plus what the other's show below sixes.
 * Whoever ends with more than half of all pips wins. A **row** has a number for each count of pips.
 */
import { FACES } from "../../core/types.ts";

/** Choices that differ by no more than this many stakes are equal. */
export const EQUAL = 1e-12;

const SIDES = FACES.length;
const PIPS_PER_DIE = SIDES - 1;

type Row = Float64Array;

/** All that matters of a game besides the pips, as the player about to throw sees it. */
export interface Stage {
  /** How many throws stand. */
  made: number;
  hasRethrow: boolean;
  otherHasRethrow: boolean;
  /** How many more doubles the money allows. */
  doubles: number;
  /** Who may offer the next double: 1 for the thrower alone, -1 for the other alone, 0 for either. */
  owner: number;
}

/** What a stage is worth to the thrower, in stakes. */
interface Worths {
  /** With the best choice of doubling or not, as the other player sees it. */
  toOther: Row;
  throwing: Row;
  /** After the throw, by the number of dice thrown again, and the pips without those dice. */
  endings: Row[];
}

/** The throws that differ only in their lowest die and their order. All their re-throws are the same. */
interface ThrowGroup {
  /** The pips without the lowest 0, 1, 2… dice, if the lowest is a one. */
  kept: number[];
  /** The chance of such a throw, by the pips of its lowest die. */
  chances: number[];
}

export class Solver {
  readonly #dice: number;
  readonly #throws: number;
  readonly #groups: ThrowGroup[];
  readonly #worths = new Map<number, Worths>();
  readonly #befores = new Map<Row, Row[]>();
  readonly #end: Row;
  readonly #ties = new Map<number, Row[]>();

  constructor(dice: number, rolls: number) {
    this.#dice = dice;
    this.#throws = 2 * rolls;
    this.#groups = groupsOf(dice);
    this.#end = this.#lastRow(Math.sign);
  }

  worths(stage: Stage): Worths {
    // A double comes before a throw, so more doubles than throws to come make no difference.
    const most = this.#throws - stage.made - (stage.owner < 0 || stage.made === 0 ? 1 : 0);
    if (stage.doubles > most) return this.worths({ ...stage, doubles: most });
    if (stage.doubles === 0 && stage.owner !== 0) return this.worths({ ...stage, owner: 0 });
    return remembered(this.#worths, keyOf(stage), () => this.#solve(stage));
  }

  /** What a double that is taken is worth to the doubler, in the stakes before it. */
  taken(stage: Stage, pips: number): number {
    return 2 * (this.worths(afterTake(stage)).throwing[pips] as number);
  }

  /** The chance of a tie under the best re-throws: the `endings`, and last the row before the throw. */
  ties(stage: Stage): Row[] {
    return remembered(this.#ties, keyOf(stage), () => {
      const endings = this.#endings(stage, (next) =>
        next.made === this.#throws
          ? this.#lastRow((lead) => Number(lead === 0))
          : (this.ties(next).at(-1) as Row).toReversed(),
      );
      return [...endings, this.#beforeThrow(stage, this.worths(stage).endings, endings)];
    });
  }

  #solve(stage: Stage): Worths {
    const endings = this.#endings(stage, (next) =>
      next.made === this.#throws ? this.#end : this.worths(next).toOther,
    );
    const throwing = this.#beforeThrow(stage, endings, endings);
    const mayDouble = stage.made > 0 && stage.doubles > 0 && stage.owner >= 0;
    const taken = mayDouble ? this.worths(afterTake(stage)).throwing : undefined;
    return { toOther: worthsToOther(throwing, taken), throwing, endings };
  }

  /** `rowAt` gives the row of the other's next stage, as the thrower sees it. */
  #endings({ made, hasRethrow, otherHasRethrow, doubles, owner }: Stage, rowAt: (next: Stage) => Row): Row[] {
    const next = {
      made: made + 1,
      hasRethrow: otherHasRethrow,
      otherHasRethrow: hasRethrow,
      doubles,
      owner: -owner,
    };
    if (!hasRethrow) return [rowAt(next)];
    return [rowAt(next), ...this.#beforeDice(rowAt({ ...next, otherHasRethrow: false }))];
  }

  /** A row as it stood one die earlier, two dice earlier, and so on. A throw and a re-throw share these. */
  #beforeDice(row: Row): Row[] {
    return remembered(this.#befores, row, () => {
      const rows = [beforeDie(row)];
      while (rows.length < this.#dice) rows.push(beforeDie(rows.at(-1) as Row));
      return rows;
    });
  }

  /** The mean of `paid` over all throws, if each is ended in the way that is best by `worths`. */
  #beforeThrow({ made, hasRethrow }: Stage, worths: Row[], paid: Row[]): Row {
    if (!hasRethrow) return this.#beforeDice(paid[0] as Row).at(-1) as Row;
    const perThrow = PIPS_PER_DIE * this.#dice;
    const half = (perThrow * this.#throws) / 2;
    // Outside these bounds the game is decided, and no throw changes its worth.
    const from = Math.max(0, half - perThrow * (this.#throws - made));
    const to = Math.min(half, perThrow * made);
    const row = (paid[0] as Row).slice(0, perThrow * made + 1);
    for (let pips = from; pips <= to; pips++) row[pips] = meanOverThrows(this.#groups, pips, worths, paid);
    return row;
  }

  #lastRow(ofLead: (lead: number) => number): Row {
    const all = PIPS_PER_DIE * this.#dice * this.#throws;
    return new Float64Array(all + 1).map((_, pips) => ofLead(2 * pips - all));
  }
}

/** How many of a throw's lowest dice are best thrown again: at least `least`, and the fewest among equals. */
export function bestCount(worths: Row[], pips: number, kept: number[], least = 0): number {
  let best = least;
  let most = -Infinity;
  for (let count = least; count < worths.length; count++) {
    const worth = (worths[count] as Row)[pips + (kept[count] as number)] as number;
    if (worth > most + EQUAL) {
      best = count;
      most = worth;
    }
  }
  return best;
}

/** The pips of a throw without its lowest 0, 1, 2… dice. */
export function keptOf(faces: readonly number[]): number[] {
  const kept = [0];
  for (const face of faces.toSorted((a, b) => b - a)) kept.unshift((kept[0] as number) + face - 1);
  return kept;
}

function meanOverThrows(groups: ThrowGroup[], pips: number, worths: Row[], paid: Row[]): number {
  const worthsKept = worths[0] as Row;
  const paidKept = paid[0] as Row;
  let mean = 0;
  // Indexed, as this loop is most of the work, and runs before anything is compiled.
  for (let index = 0; index < groups.length; index++) {
    const { chances, kept } = groups[index] as ThrowGroup;
    const count = bestCount(worths, pips, kept, 1);
    const rest = pips + (kept[count] as number);
    const enough = ((worths[count] as Row)[rest] as number) - EQUAL;
    const paidAgain = (paid[count] as Row)[rest] as number;
    for (let lowest = 0, all = pips + (kept[0] as number); lowest < chances.length; lowest++, all++) {
      const isKept = (worthsKept[all] as number) >= enough;
      mean += (chances[lowest] as number) * (isKept ? (paidKept[all] as number) : paidAgain);
    }
  }
  return mean;
}

function groupsOf(dice: number): ThrowGroup[] {
  let throws = [{ faces: [] as number[], chance: 1 }];
  for (let count = 1; count <= dice; count++) {
    // Faces only ever rise, and each list stands for all its orders.
    throws = throws.flatMap(({ faces, chance }) =>
      FACES.filter((face) => face >= (faces.at(-1) ?? 1)).map((face) => {
        const alike = faces.filter((each) => each === face).length + 1;
        return { faces: [...faces, face], chance: (chance * count) / alike / SIDES };
      }),
    );
  }
  const groups = new Map<string, ThrowGroup>();
  for (const { faces, chance } of throws) {
    remembered(groups, faces.slice(1).join(), () => ({ kept: keptOf(faces), chances: [] })).chances.push(
      chance,
    );
  }
  return [...groups.values()];
}

/** The row as it stood one die earlier. */
function beforeDie(row: Row): Row {
  const before = new Float64Array(row.length - PIPS_PER_DIE);
  for (let pips = 0; pips < before.length; pips++) {
    let total = 0;
    for (let more = 0; more < SIDES; more++) total += row[pips + more] as number;
    before[pips] = total / SIDES;
  }
  return before;
}

/** The thrower doubles if that is worth more, and the other then takes or drops, whichever costs less. */
function worthsToOther(throwing: Row, taken: Row | undefined): Row {
  const row = new Float64Array(throwing.length);
  for (let pips = 0, last = row.length - 1; pips <= last; pips++) {
    const doubling = taken ? Math.min(1, 2 * (taken[pips] as number)) : -Infinity;
    row[last - pips] = -Math.max(throwing[pips] as number, doubling);
  }
  return row;
}

function afterTake(stage: Stage): Stage {
  return { ...stage, doubles: stage.doubles - 1, owner: -1 };
}

function keyOf({ made, hasRethrow, otherHasRethrow, doubles, owner }: Stage): number {
  return (((doubles * 3 + owner + 1) * 2 + Number(hasRethrow)) * 2 + Number(otherHasRethrow)) * 16 + made;
}

function remembered<Key, T>(memory: Map<Key, T>, key: Key, make: () => T): T {
  if (!memory.has(key)) memory.set(key, make());
  return memory.get(key) as T;
}
