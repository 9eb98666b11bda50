import type { ClassEvent, Entry } from "../../classroom/protocol.ts";
import type { Register } from "../../classroom/register.ts";
import { countsOf } from "../../classroom/results.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Visitor } from "../online/room.ts";

export interface ClassVisitor extends Visitor {
  turnAway(refusal: Refusal): void;
}

/** Who is connected to a class, and what each is told: a board every event, and a pupil no other's name. */
export class Audience {
  readonly boards = new Set<ClassVisitor>();
  readonly pupils = new Set<ClassVisitor>();
  readonly #register: Register;
  #hasNewCounts = false;

  constructor(register: Register) {
    this.#register = register;
  }

  get all(): ClassVisitor[] {
    return [...this.boards, ...this.pupils];
  }

  add(visitor: ClassVisitor, isBoard: boolean): void {
    (isBoard ? this.boards : this.pupils).add(visitor);
    if (isBoard) visitor.send({ type: "board", events: this.#register.board.events(), isWhole: true });
    else this.#tellPupils([visitor]);
  }

  remove(visitor: ClassVisitor): boolean {
    return this.boards.delete(visitor) || this.pupils.delete(visitor);
  }

  /** Tells of entries that the register has just applied. */
  tell(entries: readonly Entry[]): void {
    const events = entries.map(({ holder: _holder, at: _at, ...event }): ClassEvent => event);
    for (const board of this.boards) board.send({ type: "board", events });

    const concerned = new Set(entries.map((entry) => "pupil" in entry && entry.pupil));
    const isForAll = entries.some(({ type }) => !["join", "rename", "result"].includes(type));
    this.#tellPupils(
      [...this.pupils].filter(({ holder }) => isForAll || concerned.has(this.#register.numberOf(holder))),
    );
    this.#hasNewCounts ||= entries.some(({ type }) => type === "result");
  }

  /** Pupils hear of others' results once a second. Were each told of each, 200 results would be 40,000 messages. */
  tick(): void {
    if (this.#hasNewCounts) this.#tellPupils([...this.pupils]);
    this.#hasNewCounts = false;
  }

  #tellPupils(pupils: readonly ClassVisitor[]): void {
    if (pupils.length === 0) return;
    const { results, isPaused } = this.#register.board;
    const counts = countsOf(Array.from(results.values(), ({ game }) => game.faces.length));
    const lastGames = new Map(Array.from(results.values(), ({ pupil, game }) => [pupil, game.id]));
    for (const pupil of pupils) {
      const number = this.#register.numberOf(pupil.holder);
      const name = this.#register.nameOf(pupil.holder);
      const own = { name, wasRemoved: number > 0 && name === null, lastGame: lastGames.get(number) ?? null };
      const nth = this.#register.board.pupils.get(number)?.nth ?? 1;
      pupil.send({ type: "pupil", status: { ...own, nth, isPaused, counts } });
    }
  }
}
