import { Refusal } from "../../../core/refusal.ts";
import * as why from "../../../i18n/compiled/class-refusals.ts";
import type { Played, PupilStatus } from "../../../online/class/protocol.ts";
import { PROTOCOL } from "../../../online/protocol.ts";
import { Watched } from "../../platform/watched.ts";
import { seatKey } from "../../table/remote/seats.ts";
import type { ServerMessage } from "../../table/remote/socket.ts";
import { ReconnectingSocket } from "../../table/remote/socket.ts";
import { classes, type Unsent } from "./known-classes.ts";

const RETRY_MS = 3000;

/** What a pupil's browser knows of a class. It keeps each finished game until the server has answered for it. */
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

  /** The pupil's name, which is known offline too. */
  get name(): string | undefined {
    return classes.value.joined[this.code]?.name;
  }

  get unsent(): readonly Unsent[] {
    return classes.value.joined[this.code]?.unsent ?? [];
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

  /** The server counts a game once, however often it is handed in. */
  handIn(game: Played): void {
    if (!this.unsent.some((each) => each.game.id === game.id))
      this.#changeUnsent((unsent) => [...unsent, { game, endedAt: Date.now() }]);
    this.#send();
  }

  #hear(news: ServerMessage): void {
    // Half of what the server allows, which leaves room for pings and other requests.
    if (news.type === "class") this.#gapMs = 2000 / news.messagesPerSecond;
    if (news.type !== "pupil") return;
    const { name } = news.status;
    if (name !== (this.name ?? null)) {
      classes.change(({ joined: { [this.code]: own, ...others } }) => ({
        joined: name === null ? others : { ...others, [this.code]: { name, unsent: own?.unsent ?? [] } },
      }));
    }
    this.status.set(news.status);
    this.#send();
  }

  async #send(): Promise<void> {
    const [next] = this.unsent;
    if (!next) this.holdUp.set(null);
    if (!next || this.#isSending || this.line.state.value.is !== "connected" || this.status.value?.isPaused)
      return;
    const { game, endedAt } = next;
    clearTimeout(this.#retry);
    this.#isSending = true;
    const refusal = await this.line
      .request({ type: "class", wish: { type: "result", game, waitedMs: Date.now() - endedAt } })
      .catch((refused: Refusal) => refused);
    if (this.unsent.length > 1) await new Promise((resolve) => setTimeout(resolve, this.#gapMs));
    this.#isSending = false;
    if (refusal instanceof Refusal && refusal.code !== "bad-faces") {
      this.holdUp.set(refusal);
      this.#retry = setTimeout(() => this.#send(), RETRY_MS);
      return;
    }
    // A game that breaks the rules would hold up all the others for ever.
    this.#changeUnsent((unsent) => unsent.filter((each) => each.game.id !== game.id));
    this.#send();
  }

  #changeUnsent(change: (unsent: Unsent[]) => Unsent[]): void {
    classes.change(({ joined }) => {
      const own = joined[this.code];
      return own ? { joined: { ...joined, [this.code]: { ...own, unsent: change(own.unsent) } } } : {};
    });
  }
}
