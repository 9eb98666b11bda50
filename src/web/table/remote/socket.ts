/** The page's connection to the server: one WebSocket, and a socket that replaces it whenever it fails. */
import { attempt, explain, Refusal } from "../../../core/refusal.ts";
import * as why from "../../../i18n/compiled/online-refusals.ts";
import * as say from "../../../i18n/compiled/presence.ts";
import type { ClassRequest } from "../../../online/class/protocol.ts";
import { type Greeting, type Intention, ONLINE_PATH, type Reply } from "../../../online/protocol.ts";
import { between } from "../../platform/motion.ts";
import { Watched } from "../../platform/watched.ts";

const ANSWER_WITHIN_MS = 5000;
/** The answer to a greeting may hold a long match. */
const GREETED_WITHIN_MS = 30_000;

export type ServerMessage = Exclude<Reply, { type: "done" | "refused" }>;

function noAnswer(): Refusal {
  return new Refusal("unavailable", why.serverSilent());
}

function refusalOf({ code, message, reasons = [message] }: Reply & { type: "refused" }): Refusal {
  return new Refusal(code, ...reasons);
}

/** One WebSocket, on which each request is answered or refused in time. Once closed, it stays closed. */
export class Socket {
  /** Gives the reason, when the socket has closed. */
  readonly closed: Promise<Refusal>;
  /** Resolves once the server has accepted the greeting and sent what there is to know. */
  readonly greeted: Promise<void>;
  readonly #webSocket: WebSocket;
  readonly #awaited = new Map<number, (refusal?: Refusal) => void>();
  #onClose: (reason: Refusal) => void = () => {};
  #lastId = 0;

  /** A refusal from `hear` closes the socket. */
  constructor(greeting: Greeting, hear: (message: ServerMessage) => void) {
    const address = new URL(ONLINE_PATH, location.href);
    this.#webSocket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.closed = new Promise((resolve) => (this.#onClose = resolve));
    this.#webSocket.onclose = () => this.close();
    this.#webSocket.onmessage = ({ data }) => {
      const reply: Reply = JSON.parse(data);
      if (reply.type === "done") this.#awaited.get(reply.id)?.();
      else if (reply.type !== "refused") {
        const misfit = attempt(() => hear(reply));
        if (misfit) this.close(misfit);
      } else if (reply.id === undefined) this.close(refusalOf(reply));
      else this.#awaited.get(reply.id)?.(refusalOf(reply));
    };

    const opened = this.#answerTo(0, ANSWER_WITHIN_MS);
    this.#webSocket.onopen = () => this.#awaited.get(0)?.();
    this.greeted = opened.then(() => this.request(greeting, GREETED_WITHIN_MS));
    this.greeted.catch((refusal) => this.close(refusal));
  }

  async request(
    request: Greeting | Intention | ClassRequest | { type: "ping" },
    withinMs = ANSWER_WITHIN_MS,
  ): Promise<void> {
    if (this.#webSocket.readyState !== WebSocket.OPEN) throw noAnswer();
    const id = ++this.#lastId;
    this.#webSocket.send(JSON.stringify({ ...request, id }));
    await this.#answerTo(id, withinMs);
  }

  close(reason = noAnswer()): void {
    this.#webSocket.onmessage = this.#webSocket.onclose = null;
    this.#webSocket.close();
    for (const settle of this.#awaited.values()) settle(reason);
    this.#onClose(reason);
  }

  /** Silence means that the connection is dead, whatever the browser believes. */
  #answerTo(id: number, withinMs: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.close(), withinMs);
      this.#awaited.set(id, (refusal) => {
        clearTimeout(timer);
        this.#awaited.delete(id);
        if (refusal) reject(refusal);
        else resolve();
      });
    });
  }
}

const FIRST_RETRY_MS = 300;
const SLOWEST_RETRY_MS = 4000;
const PING_MS = 10_000;

type SocketState = { is: "connecting" | "connected" } | { is: "retrying" | "refused"; why: Refusal };

/** What is wrong with the connection, for as long as it is. */
export function troubleOf(state: SocketState): string | null {
  if (!("why" in state)) return null;
  return state.is === "refused" || state.why.code === "too-many" ? explain(state.why) : say.reconnecting();
}

/** The connection to one table or class. It reconnects after a lost network, a sleep or a server's restart. */
export class ReconnectingSocket {
  readonly state = new Watched<SocketState>({ is: "connecting" });
  readonly #greeting: () => Greeting;
  readonly #hear: (message: ServerMessage) => void;
  #socket: Socket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(greeting: () => Greeting, hear: (message: ServerMessage) => void) {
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
      const socket = this.#socket;
      this.#socket = undefined;
      socket?.close();
      clearTimeout(this.#timer);
      listening.abort();
      if (this.state.value.is === "connected") this.state.set({ is: "connecting" });
    };
  }

  async request(intention: Intention | ClassRequest): Promise<void> {
    if (this.state.value.is !== "connected" || !this.#socket) throw noAnswer();
    await this.#socket.request(intention);
  }

  #connect(): void {
    const socket = new Socket(this.#greeting(), this.#hear);
    this.#socket = socket;
    socket.greeted.then(
      () => {
        if (this.#socket !== socket) return;
        this.#failures = 0;
        this.state.set({ is: "connected" });
        this.#checkIn(PING_MS);
      },
      () => {},
    );
    socket.closed.then((why) => {
      if (this.#socket !== socket) return;
      this.#socket = undefined;
      const isFinal = ["no-table", "no-seat", "bad-message"].includes(why.code);
      this.state.set({ is: isFinal ? "refused" : "retrying", why });
      // Each waits a different time, so that a restarted server is not met by everybody at once.
      this.#checkIn(Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * between(0.6, 1));
    });
  }

  /** Pings the server, or connects if there is no socket. */
  #check(): void {
    const { is } = this.state.value;
    if (is === "refused") return;
    if (!this.#socket) {
      this.#connect();
    } else if (is === "connected") {
      this.#socket.request({ type: "ping" }).catch(() => {});
      this.#checkIn(PING_MS);
    }
  }

  #checkIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), ms);
  }
}
