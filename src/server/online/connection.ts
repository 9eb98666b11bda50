import { createHash } from "node:crypto";
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { attempt, Refusal } from "../../core/refusal.ts";
import * as why from "../../i18n/compiled/online-refusals.ts";
import type { Greeting, Reply, Request } from "../../online/protocol.ts";
import { readRequest } from "../../online/requests.ts";
import { newLobby } from "../../online/table/lobby.ts";
import { digestOf } from "../../table/save.ts";
import { ClassRoom } from "../rooms/class-room.ts";
import type { Visitor } from "../rooms/room.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { TableRoom } from "../rooms/table-room.ts";
import type { Settings } from "../settings.ts";
import { Allowance } from "./guards.ts";

/** How much a slow client may leave unread, on top of its longest message, which may be a whole match. */
const MOST_UNREAD_BYTES = 256_000;
const PULSE_MS = 10_000;
const POLICY_VIOLATION = 1008;

interface Context {
  rooms: Rooms;
  settings: Settings;
  /** Refuses if this address has opened too many tables. */
  countNewTable(): void;
  networks: string[];
  log(line: string): void;
}

/** One WebSocket, from its greeting to its end. */
export class Connection implements Visitor {
  holder = "";
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #context: Context;
  readonly #rate: Allowance;
  #room: TableRoom | ClassRoom | undefined;
  #isAlive = true;
  #checks = 0;
  #longestReply = 0;

  constructor(socket: WebSocket, stream: Duplex, context: Context) {
    this.#socket = socket;
    this.#stream = stream;
    this.#context = context;
    this.#rate = new Allowance(context.settings.messagesPerSecond, 1000);
    socket.on("message", (data) => this.#receive(String(data)));
    socket.on("ping", () => this.#isWithinRate());
    socket.on("pong", () => (this.#isAlive = this.#isWithinRate()));
    // A timer of its own, so that thousands of pings do not all leave in one go.
    const pulse = setInterval(() => this.#checkPulse(), PULSE_MS);
    socket.on("close", () => {
      clearInterval(pulse);
      this.#room?.leave(this);
    });
  }

  send(reply: Reply): void {
    const text = JSON.stringify(reply);
    this.#longestReply = Math.max(this.#longestReply, text.length);
    if (this.#hasStoppedReading) {
      this.#socket.terminate();
      return;
    }
    // A move and its "done" leave in one packet.
    this.#stream.cork();
    this.#socket.send(text);
    process.nextTick(() => this.#stream.uncork());
  }

  /** Says why, and closes. */
  turnAway({ code, message, reasons }: Refusal): void {
    this.send({ type: "refused", code, message, reasons });
    this.#socket.close(POLICY_VIOLATION, code);
    this.#room?.leave(this);
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  get #hasStoppedReading(): boolean {
    return this.#socket.bufferedAmount > this.#longestReply + MOST_UNREAD_BYTES;
  }

  /** Drops a client that has not answered since the last time, or that never comes to a table. */
  #checkPulse(): void {
    const isLoitering = this.#checks++ > 0 && !this.#room;
    if (!this.#isAlive || isLoitering || this.#hasStoppedReading) this.#socket.terminate();
    this.#isAlive = false;
    this.#socket.ping();
  }

  #isWithinRate(): boolean {
    if (!this.#isOpen) return false;
    if (this.#rate.take()) return true;
    const { messagesPerSecond } = this.#context.settings;
    this.turnAway(new Refusal("too-many", why.tooManyMessages({ limit: messagesPerSecond })));
    return false;
  }

  async #receive(text: string): Promise<void> {
    if (!this.#isWithinRate()) return;
    const request = attempt(() => readRequest(text));
    if (request instanceof Refusal) return this.turnAway(request);
    try {
      await this.#carryOut(request);
      this.send({ type: "done", id: request.id });
    } catch (error) {
      const { code, message, reasons } = error instanceof Refusal ? error : this.#fault(error);
      this.send({ type: "refused", id: request.id, code, message, reasons });
    }
  }

  #carryOut(request: Request): Promise<void> | undefined {
    if (request.type === "ping") return undefined;
    if ("key" in request) return this.#greet(request);
    const room = this.#room;
    if (request.type === "class" && room instanceof ClassRoom) return room.act(this, request.wish);
    if (request.type !== "class" && room instanceof TableRoom) return room.act(this, request);
    throw new Refusal(
      "bad-message",
      `Open or visit a ${request.type === "class" ? "class" : "table"} first.`,
    );
  }

  async #greet(greeting: Greeting): Promise<void> {
    if (this.holder) throw new Refusal("bad-message", "A connection greets once.");
    // The key itself is neither kept nor stored.
    this.holder = createHash("sha256").update(greeting.key).digest("base64url");
    const room = await this.#roomFor(greeting);
    if (!this.#isOpen) return;
    const { networks } = this.#context;
    const links = "secrets" in greeting ? greeting.secrets?.map(digestOf) : [];
    if (room instanceof ClassRoom)
      room.enter(this, networks, greeting.type === "visit-class" ? undefined : links);
    else room.enter(this, networks, "seen" in greeting ? greeting.seen : undefined);
    this.#room = room;
  }

  #roomFor(greeting: Greeting): Promise<TableRoom | ClassRoom> {
    const { rooms, countNewTable } = this.#context;
    switch (greeting.type) {
      case "open": {
        const lobby = newLobby(greeting.invitation, this.holder);
        countNewTable();
        return rooms.createTable(lobby);
      }
      case "open-class":
        countNewTable();
        return rooms.createClass(this.holder);
      case "visit":
        return rooms.findTable(greeting.table);
      case "visit-class":
      case "teach-class":
        return rooms.findClass(greeting.class);
    }
  }

  /** Logs an unexpected error. It must not stop the other tables. */
  #fault(error: unknown): Refusal {
    this.#context.log(`A request failed: ${error}`);
    return new Refusal("unavailable", why.serverFailed());
  }
}
