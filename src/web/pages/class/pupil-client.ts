import { Refusal } from "../../../core/refusal.ts";
import * as why from "../../../i18n/compiled/class-refusals.ts";
import type { Lesson, Played, PupilStatus } from "../../../online/class/protocol.ts";
import { PROTOCOL } from "../../../online/protocol.ts";
import { Watched } from "../../platform/watched.ts";
import { seatKey } from "../../table/remote/seats.ts";
import type { ServerMessage } from "../../table/remote/socket.ts";
import { ReconnectingSocket } from "../../table/remote/socket.ts";
import { classes, type Joined, type Unsent } from "./known-classes.ts";

const RETRY_MS = 3000;

/** What a pupil's browser knows of a class. It keeps each guess and finished trial until the server has answered for it. */
export class PupilClient {
  readonly code: string;
  readonly line = new ReconnectingSocket(
    () => ({ type: "visit-class", protocol: PROTOCOL, key: seatKey(), class: this.code }),
    (news) => this.#hear(news),
  );
  /** Null until the server has answered. */
  readonly status = new Watched<PupilStatus | null>(null);
  /** Why the server does not take the games that wait. */
  readonly holdUp = new Watched<Refusal | null>(null);
  /** The pause between two games of a backlog. */
  #gapMs = 0;
  #isSending = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string) {
    this.code = code;
  }

  /** Known offline too, once the pupil has joined. */
  get joined(): Joined | undefined {
    return classes.value.joined[this.code];
  }

  get name(): string | undefined {
    return this.joined?.name;
  }

  get unsent(): readonly Unsent[] {
    return this.joined?.unsent ?? [];
  }

  /** The lesson as the server will have it, once all is sent. */
  get lesson(): Lesson | undefined {
    const lesson = this.joined && { ...this.joined.lesson };
    for (const waiting of this.unsent) {
      if (waiting.experiment !== lesson?.experiment) continue;
      if ("guess" in waiting) lesson.guess ??= waiting.guess;
      else if (waiting.game.id !== lesson.lastGame) lesson.trials++;
    }
    return lesson;
  }

  /** Sends the unsent games whenever it is connected, until the function that it gives is called. */
  follow(): () => void {
    const stop = this.line.state.watch(() => this.#send());
    return () => {
      stop();
      clearTimeout(this.#retry);
    };
  }

  join(name: string): Promise<void> {
    return this.line.request({ type: "class", wish: { type: "join", name } });
  }

  rename(name: string): Promise<void> {
    return this.line.request({ type: "class", wish: { type: "rename", name } });
  }

  /** Frees this device for the next pupil, who must not be given the games that wait. */
  async handOver(): Promise<void> {
    if (this.unsent.length > 0) throw new Refusal("too-soon", why.sendFirst());
    await this.line.request({ type: "class", wish: { type: "hand-over" } });
  }

  guess(experiment: string, guess: number): void {
    this.#queue({ experiment, guess, endedAt: Date.now() });
  }

  /** The server counts a trial once, however often it is handed in. */
  handIn(experiment: string, game: Played): void {
    if (!this.unsent.some((each) => idOf(each) === game.id))
      this.#queue({ experiment, game, endedAt: Date.now() });
  }

  /** Holds the pupil at an experiment while a trial is under way, or with null lets them follow the class. */
  noteBegun(begun: string | null): void {
    if (begun !== this.joined?.begun) this.#change(() => ({ begun }));
  }

  /** If unlucky trials could be given up, the class's figure would be wrong. */
  checkBetweenTrials(): void {
    if (this.joined?.begun) throw new Refusal("bad-move", why.finishFirst());
  }

  #queue(made: Unsent): void {
    this.#change(({ unsent }) => ({ unsent: [...unsent, made] }));
    this.#send();
  }

  #hear(news: ServerMessage): void {
    // Half of what the server allows, which leaves room for pings and other requests.
    if (news.type === "class") this.#gapMs = 2000 / news.messagesPerSecond;
    if (news.type !== "pupil") return;
    const { name, lesson } = news.status;
    if (
      name !== (this.name ?? null) ||
      (name !== null && JSON.stringify(lesson) !== JSON.stringify(this.joined?.lesson))
    ) {
      classes.change(({ joined: { [this.code]: own, ...others } }) => ({
        joined:
          name === null
            ? others
            : { ...others, [this.code]: { unsent: [], begun: null, ...own, name, lesson } },
      }));
    }
    this.status.set(news.status);
    this.#send();
  }

  async #send(): Promise<void> {
    if (this.unsent.length === 0) this.holdUp.set(null);
    // A pause holds trials back, but no guess.
    const next = this.unsent.find((made) => "guess" in made || !this.status.value?.isPaused);
    if (!next || this.#isSending || this.line.state.value.is !== "connected") return;
    const { endedAt, ...made } = next;
    const wish =
      "game" in made ? ({ type: "result", ...made } as const) : ({ type: "guess", ...made } as const);
    clearTimeout(this.#retry);
    this.#isSending = true;
    const refusal = await this.line
      .request({ type: "class", wish: { ...wish, waitedMs: Date.now() - endedAt } })
      .catch((refused: Refusal) => refused);
    if (this.unsent.length > 1) await new Promise((resolve) => setTimeout(resolve, this.#gapMs));
    this.#isSending = false;
    if (refusal instanceof Refusal && refusal.code !== "bad-faces" && refusal.code !== "bad-amount") {
      this.holdUp.set(refusal);
      this.#retry = setTimeout(() => this.#send(), RETRY_MS);
      return;
    }
    // One that breaks the rules would hold up all the others for ever.
    this.#change(({ unsent }) => ({ unsent: unsent.filter((each) => idOf(each) !== idOf(next)) }));
    this.#send();
  }

  #change(change: (own: Joined) => Partial<Joined>): void {
    classes.change(({ joined }) => {
      const own = joined[this.code];
      return own ? { joined: { ...joined, [this.code]: { ...own, ...change(own) } } } : {};
    });
  }
}

/** A pupil has one guess in each experiment. */
function idOf(made: Unsent): string {
  return "game" in made ? made.game.id : made.experiment;
}
