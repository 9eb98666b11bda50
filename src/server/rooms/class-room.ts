import { countsOf } from "../../classroom/results.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import * as why from "../../i18n/compiled/class-refusals.ts";
import type { ClassChange, ClassEvent, ClassWish, Entry } from "../../online/class/protocol.ts";
import { erasesName } from "../../online/class/pupil-names.ts";
import { classDeleted, Register } from "../../online/class/register.ts";
import type { Resident } from "../online/memory.ts";
import type { Settings } from "../settings.ts";
import { Batches } from "../store/batches.ts";
import type { Logs, Stored } from "../store/logs.ts";
import type { Visitor } from "./table-room.ts";

const MOST_IN_STEP = 500;
const MOST_BOARDS = 10;
/** Room for a second tab each, and for connections whose death has yet to be noticed. */
const TABS_PER_PUPIL = 3;

interface Surroundings {
  logs: Logs<ClassChange>;
  settings: Settings;
  /** Tells other servers that the room has news. */
  announce(room: Classroom): void;
}

/** A wish, or a call to read on up to a count of steps. */
type Job = { wish: ClassWish; holder: string } | { steps: number };

/** A class in this server's memory. All that is wished for at one moment is stored as one step, then applied and told. */
export class Classroom implements Resident {
  readonly id: string;
  readonly #around: Surroundings;
  readonly #register: Register;
  readonly #audience: Audience;
  readonly #jobs = new Batches(MOST_IN_STEP, (jobs: Job[]) => this.#work(jobs));
  #steps = 0;
  /** A write that failed may have been stored all the same. */
  #mayBeBehind = false;
  #leftAt = performance.now();

  constructor(id: string, changes: readonly Stored<ClassChange>[], around: Surroundings) {
    this.id = id;
    this.#around = around;
    this.#register = new Register(around.settings);
    this.#audience = new Audience(this.#register);
    for (const stored of changes) this.#apply(stored);
  }

  get steps(): number {
    return this.#steps;
  }

  get idleForMs(): number {
    return this.#audience.all.length > 0 ? 0 : performance.now() - this.#leftAt;
  }

  /** Lets in the teacher's board, or somebody who may join as a pupil. */
  enter(visitor: ClassVisitor, isBoard: boolean, networks: string[]): void {
    if (this.#register.board.isDeleted) throw classDeleted();
    if (isBoard) this.#register.checkTeacher(visitor.holder);
    const { boards, pupils } = this.#audience;
    const limit = isBoard ? MOST_BOARDS : TABS_PER_PUPIL * this.#around.settings.pupilsPerClass;
    if ((isBoard ? boards : pupils).size >= limit) throw new Refusal("too-many", why.classCrowded({ limit }));
    const { classKeepDays: keepDays, messagesPerSecond } = this.#around.settings;
    visitor.send({ type: "class", class: this.id, networks, keepDays, messagesPerSecond });
    this.#audience.add(visitor, isBoard);
  }

  leave(visitor: ClassVisitor): void {
    if (this.#audience.remove(visitor)) this.#leftAt = performance.now();
  }

  /** Resolves once the wish is stored and on the board. */
  async act({ holder }: ClassVisitor, wish: ClassWish): Promise<void> {
    const job = { wish, holder };
    const refusal = (await this.#jobs.add(job)).get(job);
    if (refusal) throw refusal;
  }

  /** Reads what other servers have stored, up to their count of steps. A failure is made good by `tick`. */
  async catchUp(steps = Number.POSITIVE_INFINITY): Promise<void> {
    await this.#jobs.add({ steps }).catch(() => {});
  }

  tick(): void {
    if (this.#mayBeBehind) this.catchUp();
    this.#audience.tick();
  }

  /** Gives the jobs that were refused. */
  async #work(jobs: readonly Job[]): Promise<Map<Job, Refusal>> {
    const [stepsBefore, mayBeBehind] = [this.#steps, this.#mayBeBehind];
    this.#mayBeBehind = false;
    try {
      if (mayBeBehind || jobs.some((job) => "steps" in job && job.steps > this.#steps)) await this.#readOn();
      const refusals = await this.#grant(jobs);
      if (this.#register.board.isDeleted) this.#dismiss();
      return refusals;
    } catch (error) {
      this.#mayBeBehind = true;
      throw error;
    } finally {
      if (this.#steps > stepsBefore) this.#around.announce(this);
    }
  }

  /** If another server takes the step first, or may know better than a refusal, this one reads on and decides again. */
  async #grant(jobs: readonly Job[]): Promise<Map<Job, Refusal>> {
    for (;;) {
      const { entries, refusals } = this.#decide(jobs);
      const step = this.#steps;
      if (refusals.size > 0) await this.#readOn();
      if (this.#steps > step) continue;
      if (entries.length === 0) return refusals;
      const change: ClassChange = entries.some(erasesName) ? { erases: true, entries } : { entries };
      if (await this.#around.logs.append(this.id, step, change)) {
        this.#apply({ step, change });
        return refusals;
      }
      await this.#readOn();
    }
  }

  #decide(jobs: readonly Job[]): { entries: Entry[]; refusals: Map<Job, Refusal> } {
    const entries: Entry[] = [];
    const refusals = new Map<Job, Refusal>();
    for (const job of jobs) {
      const entry = "wish" in job && attempt(() => this.#register.decide(job.wish, job.holder, entries));
      if (entry instanceof Refusal) refusals.set(job, entry);
      else if (entry) entries.push(entry);
    }
    // A deletion's step outlasts the class, and so holds nothing else.
    const deletion = entries.find(({ type }) => type === "delete");
    return { entries: deletion ? [deletion] : entries, refusals };
  }

  async #readOn(): Promise<void> {
    for (const stored of await this.#around.logs.changesFrom(this.id, this.#steps)) this.#apply(stored);
  }

  #apply({ step, change }: Stored<ClassChange>): void {
    this.#register.apply(change);
    this.#steps = step + 1;
    this.#audience.tell(change.entries);
  }

  #dismiss(): void {
    // After the teacher has been answered.
    setImmediate(() => {
      for (const visitor of this.#audience.all) visitor.turnAway(classDeleted());
    });
  }
}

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
