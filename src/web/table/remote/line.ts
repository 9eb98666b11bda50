import type { ClassRequest } from "../../../classroom/protocol.ts";
import { explain, type Refusal } from "../../../core/refusal.ts";
import * as say from "../../../i18n/compiled/presence.ts";
import type { Greeting, Intention } from "../../../referee/protocol.ts";
import { between } from "../../platform/motion.ts";
import { Watched } from "../../platform/watched.ts";
import { type News, noAnswer, Wire } from "./wire.ts";

const FIRST_RETRY_MS = 300;
const SLOWEST_RETRY_MS = 4000;
const PING_MS = 10_000;

type LineState = { is: "connecting" | "connected" } | { is: "retrying" | "refused"; why: Refusal };

/** What is wrong with the connection, for as long as it is. */
export function troubleOf(state: LineState): string | null {
  if (!("why" in state)) return null;
  return state.is === "refused" || state.why.code === "too-many" ? explain(state.why) : say.reconnecting();
}

/** The connection to one table or class. It comes back by itself after a tunnel, a sleep or a restart. */
export class Line {
  readonly state = new Watched<LineState>({ is: "connecting" });
  readonly #greeting: () => Greeting;
  readonly #hear: (news: News) => void;
  #wire: Wire | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(greeting: () => Greeting, hear: (news: News) => void) {
    this.#greeting = greeting;
    this.#hear = hear;
  }

  /** Stays connected, until the function that it gives is called. */
  open(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("online", () => this.#check(), { signal });
    addEventListener("offline", () => this.#check(), { signal });
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
    this.#connect();
    return () => {
      const wire = this.#wire;
      this.#wire = undefined;
      wire?.close();
      clearTimeout(this.#timer);
      listening.abort();
      if (this.state.value.is === "connected") this.state.set({ is: "connecting" });
    };
  }

  async request(intention: Intention | ClassRequest): Promise<void> {
    if (this.state.value.is !== "connected" || !this.#wire) throw noAnswer();
    await this.#wire.request(intention);
  }

  #connect(): void {
    const wire = new Wire(this.#greeting(), this.#hear);
    this.#wire = wire;
    wire.greeted.then(
      () => {
        if (this.#wire !== wire) return;
        this.#failures = 0;
        this.state.set({ is: "connected" });
        this.#checkIn(PING_MS);
      },
      () => {},
    );
    wire.closed.then((why) => {
      if (this.#wire !== wire) return;
      this.#wire = undefined;
      const isFinal = ["no-table", "no-seat", "bad-message"].includes(why.code);
      this.state.set({ is: isFinal ? "refused" : "retrying", why });
      // Each waits a different time, so that a restarted server is not met by everybody at once.
      this.#checkIn(Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * between(0.6, 1));
    });
  }

  /** Tries the wire, or a new one if there is none. */
  #check(): void {
    const { is } = this.state.value;
    if (is === "refused") return;
    if (!this.#wire) {
      this.#connect();
    } else if (is === "connected") {
      this.#wire.request({ type: "ping" }).catch(() => {});
      this.#checkIn(PING_MS);
    }
  }

  #checkIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), ms);
  }
}
