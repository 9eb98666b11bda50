/** A class on the server. Its register has the rules; this class knows who is connected, and tells them. */
import { attempt, Refusal } from "../../core/refusal.ts";
import { countsOf } from "../../experiments/experiment.ts";
import * as why from "../../i18n/compiled/class-refusals.ts";
import type { ClassChange, ClassEvent, ClassWish, Entry } from "../../online/class/protocol.ts";
import { type Asker, classDeleted, notTeacher, Register } from "../../online/class/register.ts";
import { Batches } from "../store/batches.ts";
import type { Stored } from "../store/logs.ts";
import { Room, type RoomOptions, type Visitor } from "./room.ts";

const MOST_IN_STEP = 500;
const MOST_BOARDS = 10;
/** Room for a second tab each, and for dead connections that have yet to be noticed. */
const TABS_PER_PUPIL = 3;
/** Entries that only their own pupil hears of at once. Every other kind is told to all. */
const PERSONAL: Entry["type"][] = ["join", "rename", "guess", "result"];

interface Request extends Asker {
  wish: ClassWish;
}

export class ClassRoom extends Room<ClassChange> {
  readonly #register: Register;
  /** The teacher's pages, which are told every event. The other visitors are pupils, who see no other's name. */
  readonly #boards = new Map<Visitor, Asker>();
  /** Requests that come at once are stored as one step, so a whole class waits for the disk once. */
  readonly #requests = new Batches(MOST_IN_STEP, (all: Request[]) => this.inTurn(() => this.#grant(all)));
  #hasNewCounts = false;

  constructor(options: RoomOptions<ClassChange>, changes: readonly Stored<ClassChange>[]) {
    super(options);
    this.#register = new Register(options.settings);
    this.load(changes);
  }

  /** Lets in the teacher's board, which brings the digests of its `links`, or else somebody who may join. */
  enter(visitor: Visitor, networks: string[], links?: string[]): void {
    const isBoard = links !== undefined;
    const asker = { holder: visitor.holder, links };
    const { board } = this.#register;
    const { pupilsPerClass, classKeepDays: keepDays, messagesPerSecond } = this.options.settings;
    if (board.isDeleted) throw classDeleted();
    if (isBoard && !this.#register.isTeacher(asker)) throw notTeacher();
    const limit = isBoard ? MOST_BOARDS : TABS_PER_PUPIL * pupilsPerClass;
    const count = isBoard ? this.#boards.size : this.visitors.size - this.#boards.size;
    if (count >= limit) throw new Refusal("too-many", why.classCrowded({ limit }));

    this.visitors.add(visitor);
    visitor.send({ type: "class", class: this.id, networks, keepDays, messagesPerSecond });
    if (isBoard) {
      this.#boards.set(visitor, asker);
      visitor.send({ type: "board", events: board.events(), isWhole: true });
    } else {
      this.#tellPupils([visitor]);
    }
  }

  override leave(visitor: Visitor): boolean {
    this.#boards.delete(visitor);
    return super.leave(visitor);
  }

  /** Resolves once the wish is stored and on the board. */
  async act(visitor: Visitor, wish: ClassWish): Promise<void> {
    const request = { wish, holder: visitor.holder, links: this.#boards.get(visitor)?.links };
    const refusal = (await this.#requests.add(request)).get(request);
    if (refusal) throw refusal;
  }

  /** Pupils hear of others' results once a second. Were each told of each, 200 results would be 40,000 messages. */
  override tick(): void {
    super.tick();
    if (this.#hasNewCounts) this.#tellPupils(this.#pupils);
    this.#hasNewCounts = false;
  }

  protected override apply({ change }: Stored<ClassChange>): void {
    const entries = this.#register.apply(change);
    if (this.visitors.size === 0) return;
    const events = entries.map(({ holder: _holder, at: _at, ...event }): ClassEvent => event);
    for (const [board, asker] of this.#boards) {
      if (this.#register.isTeacher(asker)) board.send({ type: "board", events });
      else board.turnAway(notTeacher());
    }

    const isForAll = entries.some(({ type }) => !PERSONAL.includes(type));
    const named = new Set(entries.map((entry) => "pupil" in entry && entry.pupil));
    this.#tellPupils(
      this.#pupils.filter(({ holder }) => isForAll || named.has(this.#register.numberOf(holder))),
    );
    this.#hasNewCounts ||= entries.some(({ type }) => type === "result");

    // Not at once, as the teacher's request to delete has yet to be answered.
    if (this.#register.board.isDeleted)
      setImmediate(() => {
        for (const visitor of this.visitors) visitor.turnAway(classDeleted());
      });
  }

  get #pupils(): Visitor[] {
    return [...this.visitors].filter((visitor) => !this.#boards.has(visitor));
  }

  /** Commits what the register allows, and gives the requests that it refused. */
  async #grant(requests: readonly Request[]): Promise<Map<Request, Refusal>> {
    for (;;) {
      const { entries, refusals } = this.#decide(requests);
      const { steps } = this;
      // Another server may have stored what would allow a refused request.
      if (refusals.size > 0) await this.readOn();
      if (this.steps > steps) continue;
      if (entries.length === 0 || (await this.commit({ entries }))) return refusals;
    }
  }

  #decide(requests: readonly Request[]): { entries: Entry[]; refusals: Map<Request, Refusal> } {
    const entries: Entry[] = [];
    const refusals = new Map<Request, Refusal>();
    for (const request of requests) {
      const entry = attempt(() => this.#register.decide(request.wish, request, entries));
      if (entry instanceof Refusal) refusals.set(request, entry);
      else if (entry) entries.push(entry);
    }
    // The step that deletes a class is kept when the rest is erased, so it must hold no name.
    const deletion = entries.find(({ type }) => type === "delete");
    return { entries: deletion ? [deletion] : entries, refusals };
  }

  #tellPupils(pupils: readonly Visitor[]): void {
    if (pupils.length === 0) return;
    const { board } = this.#register;
    const { experiment, title, isPaused } = board;
    const results = board.resultsOf(experiment);
    const counts = countsOf(results.map(({ game }) => game));
    const played = new Map<number, { trials: number; lastGame: string | null }>();
    for (const { pupil, game } of results)
      played.set(pupil, { trials: (played.get(pupil)?.trials ?? 0) + 1, lastGame: game.id });
    for (const pupil of pupils) {
      const number = this.#register.numberOf(pupil.holder);
      const { name = null, nth = 1, guesses } = board.pupils.get(number) ?? {};
      const lesson = {
        experiment,
        isRevealed: board.revealed.has(experiment),
        guess: guesses?.get(experiment) ?? null,
        ...(played.get(number) ?? { trials: 0, lastGame: null }),
      };
      const wasRemoved = number > 0 && name === null;
      pupil.send({ type: "pupil", status: { name, nth, wasRemoved, title, isPaused, lesson, counts } });
    }
  }
}
