import { readName } from "../../core/names.ts";
import { Refusal } from "../../core/refusal.ts";
import * as why from "../../i18n/compiled/class-refusals.ts";
import { Board } from "./board.ts";
import type { ClassChange, ClassWish, Entry, HandedIn, TeacherWish } from "./protocol.ts";
import { Labels } from "./pupil-names.ts";
import { checkWholeGame } from "./solo.ts";

/** A class's log may hold as many entries as this many full boards. */
const BOARDS_IN_A_LIFE = 10;

export interface ClassLimits {
  pupilsPerClass: number;
  resultsPerClass: number;
}

/** The rules of a class: who may do what, and that each game counts once. It decides and applies, as a game does. */
export class Register {
  readonly board = new Board();
  readonly #limits: ClassLimits;
  readonly #labels = new Labels();
  readonly #numbers = new Map<string, number>();
  /** Removed games stay here, or one that is sent again would come back. */
  readonly #counted = new Set<string>();
  #teacher: string | undefined;
  #freshAt = Number.NEGATIVE_INFINITY;
  #joins = 0;
  #entries = 0;

  constructor(limits: ClassLimits) {
    this.#limits = limits;
  }

  checkTeacher(holder: string): void {
    if (holder !== this.#teacher) throw new Refusal("no-seat", why.onlyTeacher());
  }

  /** Zero for somebody who has never joined, or has handed their device over. */
  numberOf(holder: string): number {
    return this.#numbers.get(holder) ?? 0;
  }

  nameOf(holder: string): string | null {
    return this.board.pupils.get(this.numberOf(holder))?.name ?? null;
  }

  /** Gives null if the wish is met already. `earlier` are the entries that go into the same step. */
  decide(wish: ClassWish, holder: string, earlier: readonly Entry[]): Entry | null {
    if (this.board.isDeleted) throw classDeleted();
    switch (wish.type) {
      case "join":
        return this.#join(wish.name, holder, earlier);
      case "rename":
        return this.#rename(wish.name, holder, earlier);
      case "result":
        return this.#count(wish, holder, earlier);
      case "hand-over":
        return this.#handOver(holder);
      default:
        this.checkTeacher(holder);
        return this.#decideForTeacher(wish);
    }
  }

  /** Gives the entries as they were applied, with an `nth` for every name. */
  apply(change: ClassChange): Entry[] {
    const entries = change.entries.map((entry) => this.#labels.follow(entry));
    this.#teacher ??= change.teacher;
    this.#entries += entries.length;
    for (const entry of entries) {
      this.board.apply(entry);
      if (entry.type === "hand-over") this.#numbers.delete(entry.holder as string);
      if (entry.type === "result") this.#counted.add(entry.game.id);
      if (entry.type === "remove-result") this.#counted.add(entry.game);
      if (entry.type === "afresh") this.#freshAt = entry.at ?? this.#freshAt;
      if (entry.type === "join") {
        this.#numbers.set(entry.holder as string, entry.pupil);
        this.#joins = entry.pupil;
      }
    }
    return entries;
  }

  #decideForTeacher(wish: TeacherWish): Entry | null {
    if (wish.type === "remove-pupil") return this.board.pupils.has(wish.pupil) ? wish : null;
    if (wish.type === "remove-result") return this.board.results.has(wish.game) ? wish : null;
    if (wish.type !== "delete") this.#checkLogLength();
    return wish.type === "afresh" ? { ...wish, at: Date.now() } : wish;
  }

  /** Two pupils may have one name: to refuse it would tell the second of the first. */
  #join(typed: string, holder: string, earlier: readonly Entry[]): Entry | null {
    const name = readName(typed);
    const joins = earlier.filter(({ type }) => type === "join");
    if (this.nameOf(holder) !== null || joins.some((join) => join.holder === holder)) return null;
    const limit = this.#limits.pupilsPerClass;
    if (this.board.pupils.size + joins.length >= limit)
      throw new Refusal("too-many", why.classFull({ limit }));
    this.#checkLogLength();
    const pupil = this.#joins + joins.length + 1;
    return { type: "join", pupil, name, nth: this.#labels.nthFor(pupil, name, earlier), holder };
  }

  #rename(typed: string, holder: string, earlier: readonly Entry[]): Entry | null {
    const name = readName(typed);
    this.#checkJoined(holder);
    if (name === this.nameOf(holder)) return null;
    this.#checkLogLength();
    const pupil = this.numberOf(holder);
    return { type: "rename", pupil, name, nth: this.#labels.nthFor(pupil, name, earlier) };
  }

  #handOver(holder: string): Entry | null {
    return this.nameOf(holder) === null ? null : { type: "hand-over", pupil: this.numberOf(holder), holder };
  }

  #checkJoined(holder: string): void {
    if (this.nameOf(holder) === null) throw new Refusal("no-seat", why.joinFirst());
  }

  #count({ game, waitedMs = 0 }: HandedIn, holder: string, earlier: readonly Entry[]): Entry | null {
    this.#checkJoined(holder);
    checkWholeGame(game.faces);
    const results = earlier.filter((entry) => entry.type === "result");
    if (this.#counted.has(game.id) || results.some((result) => result.game.id === game.id)) return null;
    if (this.board.isPaused) throw new Refusal("too-soon", why.classPaused());
    const limit = this.#limits.resultsPerClass;
    if (this.board.results.size + results.length >= limit)
      throw new Refusal("too-many", why.boardFull({ limit }));
    this.#checkLogLength();
    // The game ended before the teacher started afresh, so it is noted as removed.
    if (Date.now() - waitedMs < this.#freshAt) return { type: "remove-result", game: game.id };
    return { type: "result", pupil: this.numberOf(holder), game };
  }

  #checkLogLength(): void {
    const limit = BOARDS_IN_A_LIFE * (this.#limits.resultsPerClass + this.#limits.pupilsPerClass);
    if (this.#entries >= limit) throw new Refusal("too-many", why.classTooOld({ limit }));
  }
}

export function classDeleted(): Refusal {
  return new Refusal("no-table", why.classDeleted());
}
