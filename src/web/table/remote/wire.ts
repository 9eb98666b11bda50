import type { ClassRequest } from "../../../classroom/protocol.ts";
import { attempt, Refusal } from "../../../core/refusal.ts";
import * as why from "../../../i18n/compiled/online-refusals.ts";
import { type Greeting, type Intention, ONLINE_PATH, type Reply } from "../../../referee/protocol.ts";

const ANSWER_WITHIN_MS = 5000;
/** The answer to a greeting may hold a long match. */
const GREETED_WITHIN_MS = 30_000;

export type News = Exclude<Reply, { type: "done" | "refused" }>;

export function noAnswer(): Refusal {
  return new Refusal("unavailable", why.serverSilent());
}

function refusalOf({ code, message, reasons = [message] }: Reply & { type: "refused" }): Refusal {
  return new Refusal(code, ...reasons);
}

/** One WebSocket, on which each request is answered or refused in time. Once closed, it stays closed. */
export class Wire {
  /** Gives the reason, when the wire has closed. */
  readonly closed: Promise<Refusal>;
  /** Resolves once the server has accepted the greeting and sent what there is to know. */
  readonly greeted: Promise<void>;
  readonly #socket: WebSocket;
  readonly #awaited = new Map<number, (refusal?: Refusal) => void>();
  #onClose: (reason: Refusal) => void = () => {};
  #lastId = 0;

  /** A refusal from `hear` closes the wire. */
  constructor(greeting: Greeting, hear: (news: News) => void) {
    const address = new URL(ONLINE_PATH, location.href);
    this.#socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.closed = new Promise((resolve) => (this.#onClose = resolve));
    this.#socket.onclose = () => this.close();
    this.#socket.onmessage = ({ data }) => {
      const reply: Reply = JSON.parse(data);
      if (reply.type === "done") this.#awaited.get(reply.id)?.();
      else if (reply.type !== "refused") {
        const misfit = attempt(() => hear(reply));
        if (misfit) this.close(misfit);
      } else if (reply.id === undefined) this.close(refusalOf(reply));
      else this.#awaited.get(reply.id)?.(refusalOf(reply));
    };

    const opened = this.#answerTo(0, ANSWER_WITHIN_MS);
    this.#socket.onopen = () => this.#awaited.get(0)?.();
    this.greeted = opened.then(() => this.request(greeting, GREETED_WITHIN_MS));
    this.greeted.catch((refusal) => this.close(refusal));
  }

  async request(
    request: Greeting | Intention | ClassRequest | { type: "ping" },
    withinMs = ANSWER_WITHIN_MS,
  ): Promise<void> {
    if (this.#socket.readyState !== WebSocket.OPEN) throw noAnswer();
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ ...request, id }));
    await this.#answerTo(id, withinMs);
  }

  close(reason = noAnswer()): void {
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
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
