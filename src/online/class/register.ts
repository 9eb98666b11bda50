import { readName } from "../../core/names.ts";
import { Refusal } from "../../core/refusal.ts";
import { checkGuess, checkTrial, type Experiment } from "../../experiments/experiment.ts";
import { experimentOf } from "../../experiments/index.ts";
import * as why from "../../i18n/compiled/class-refusals.ts";
import { Board } from "./board.ts";
import {
  type ClassChange,
  type ClassWish,
  type Entry,
  FIRST_EXPERIMENT,
  type HandedIn,
  type TeacherWish,
} from "./protocol.ts";
import { Labels } from "./pupil-names.ts";

/** A class's log may hold as many entries as this many full boards. */
const BOARDS_IN_A_LIFE = 10;

export interface ClassLimits {
  pupilsPerClass: number;
  resultsPerClass: number;
}

/** Somebody who asks: the fingerprint of their browser's key, and the digests of their teacher links' secrets. */
export interface Asker {
  holder: string;
  links?: readonly string[] | undefined;
}

/** The rules of a class: who may do what, and that each guess and trial counts once. It decides and applies, as a game does. */
export class Register {
  readonly board = new Board();
  readonly #limits: ClassLimits;
  readonly #labels = new Labels();
  readonly #numbers = new Map<string, number>();
  /** Removed games stay here, or one that is sent again would come back. */
  readonly #counted = new Set<string>();
  /** By the experiment, when it was last started afresh, and last revealed. */
  readonly #freshAt = new Map<string, number>();
  readonly #revealedAt = new Map<string, number>();
  /** The browser that opened the class. Nobody who has seen a teacher link can shut it out. */
  #opener: string | undefined;
  /** The browser that made the teacher link. It stays a teacher, even if it never got to store the new secret. */
  #linkMaker: string | undefined;
  #joins = 0;
  #entries = 0;

  constructor(limits: ClassLimits) {
    this.#limits = limits;
  }

  /** `earlier` entries of the same step may have replaced the link. */
  isTeacher({ holder, links = [] }: Asker, earlier: readonly Entry[] = []): boolean {
    const made = earlier.findLast((entry) => entry.type === "link") ?? {
      holder: this.#linkMaker,
      link: this.board.link,
    };
    return holder === this.#opener || holder === made.holder || links.includes(made.link);
  }

  /** Zero for somebody who has never joined, or has handed their device over. */
  numberOf(holder: string): number {
    return this.#numbers.get(holder) ?? 0;
  }

  nameOf(holder: string): string | null {
    return this.board.pupils.get(this.numberOf(holder))?.name ?? null;
  }

  /** Gives null if the wish is met already. `earlier` are the entries that go into the same step. */
  decide(wish: ClassWish, asker: Asker, earlier: readonly Entry[]): Entry | null {
    const { holder } = asker;
    if (this.board.isDeleted) throw classDeleted();
    switch (wish.type) {
      case "join":
        return this.#join(wish.name, holder, earlier);
      case "rename":
        return this.#rename(wish.name, holder, earlier);
      case "result":
        return this.#count(wish, holder, earlier);
      case "guess":
        return this.#guess(wish, holder, earlier);
      case "hand-over":
        return this.#handOver(holder);
      default:
        if (!this.isTeacher(asker, earlier)) throw notTeacher();
        return this.#decideForTeacher(wish, holder);
    }
  }

  /** Gives the entries as they were applied, with an `nth` for every name. */
  apply(change: ClassChange): Entry[] {
    const entries = change.entries.map((entry) => this.#labels.follow(entry));
    this.#opener ??= change.teacher;
    this.#entries += entries.length;
    for (const entry of entries) {
      this.board.apply(entry);
      if (entry.type === "hand-over") this.#numbers.delete(entry.holder as string);
      if (entry.type === "result") this.#counted.add(entry.game.id);
      if (entry.type === "remove-result") this.#counted.add(entry.game);
      if (entry.type === "afresh") this.#freshAt.set(entry.experiment ?? FIRST_EXPERIMENT, entry.at ?? 0);
      if (entry.type === "reveal") this.#revealedAt.set(entry.experiment, entry.at ?? 0);
      if (entry.type === "link") this.#linkMaker = entry.holder;
      if (entry.type === "join") {
        this.#numbers.set(entry.holder as string, entry.pupil);
        this.#joins = entry.pupil;
      }
    }
    return entries;
  }

  #decideForTeacher(wish: TeacherWish, holder: string): Entry | null {
    if (wish.type === "remove-pupil") return this.board.pupils.has(wish.pupil) ? wish : null;
    if (wish.type === "remove-result") return this.board.results.has(wish.game) ? wish : null;
    if (wish.type !== "delete") this.#checkLogLength();
    if (wish.type === "title") return { ...wish, title: readName(wish.title) };
    if (wish.type === "link") return { ...wish, holder };
    return wish.type === "afresh" || wish.type === "reveal" ? { ...wish, at: Date.now() } : wish;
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

  /** A guess is dropped if it is not the pupil's first, or was made with the answer in sight. */
  #guess(wish: HandedIn & { type: "guess" }, holder: string, earlier: readonly Entry[]): Entry | null {
    const { experiment, waitedMs = 0 } = wish;
    this.#checkJoined(holder);
    const guess = checkGuess(experimentOf(experiment) as Experiment, wish.guess);
    const pupil = this.numberOf(holder);
    const isSecond =
      this.board.pupils.get(pupil)?.guesses.has(experiment) ||
      earlier.some(
        (entry) => entry.type === "guess" && entry.pupil === pupil && entry.experiment === experiment,
      );
    const isLate =
      this.board.revealed.has(experiment) && Date.now() - waitedMs >= (this.#revealedAt.get(experiment) ?? 0);
    if (isSecond || isLate || this.#isStale(wish)) return null;
    this.#checkLogLength();
    return { type: "guess", pupil, experiment, guess };
  }

  /** A trial counts in its own experiment, also once the class has gone on to another. */
  #count(wish: HandedIn & { type: "result" }, holder: string, earlier: readonly Entry[]): Entry | null {
    const { experiment } = wish;
    this.#checkJoined(holder);
    const rules = experimentOf(experiment) as Experiment;
    const game = { ...wish.game, ...checkTrial(rules, wish.game) };
    const pupil = this.numberOf(holder);
    const results = earlier.filter((entry) => entry.type === "result");
    if (this.#counted.has(game.id) || results.some((result) => result.game.id === game.id)) return null;
    if (this.board.isPaused) throw new Refusal("too-soon", why.classPaused());
    const limit = this.#limits.resultsPerClass;
    if (this.board.results.size + results.length >= limit)
      throw new Refusal("too-many", why.boardFull({ limit }));
    this.#checkLogLength();
    const isOwn = (result: { pupil: number; experiment?: string }): boolean =>
      result.pupil === pupil && result.experiment === experiment;
    const isExtra =
      rules.trialsEach !== undefined &&
      [...this.board.results.values(), ...results].filter(isOwn).length >= rules.trialsEach;
    // It is noted as removed, so that it stays out if it is sent again.
    if (isExtra || this.#isStale(wish)) return { type: "remove-result", game: game.id };
    return { type: "result", pupil, experiment, game };
  }

  /** Whether it was made before the teacher started afresh. */
  #isStale({ experiment, waitedMs = 0 }: HandedIn): boolean {
    return Date.now() - waitedMs < (this.#freshAt.get(experiment) ?? 0);
  }

  #checkLogLength(): void {
    const limit = BOARDS_IN_A_LIFE * (this.#limits.resultsPerClass + this.#limits.pupilsPerClass);
    if (this.#entries >= limit) throw new Refusal("too-many", why.classTooOld({ limit }));
  }
}

export function classDeleted(): Refusal {
  return new Refusal("no-table", why.classDeleted());
}

export function notTeacher(): Refusal {
  return new Refusal("no-seat", why.notTeacher());
}
