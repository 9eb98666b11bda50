import { createHash } from "node:crypto";
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { attempt, Refusal } from "../../core/refusal.ts";
import * as why from "../../i18n/compiled/online-refusals.ts";
import type { ClassGreeting } from "../../online/class/protocol.ts";
import type { Greeting, Invitation, Reply, Request } from "../../online/protocol.ts";
import { readRequest } from "../../online/requests.ts";
import { isClassicForTwo } from "../../online/table/invitation.ts";
import { newLobby } from "../../online/table/lobby.ts";
import type { Classrooms } from "../classes/classrooms.ts";
import type { Classroom } from "../rooms/class-room.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { Room, type Visitor } from "../rooms/table-room.ts";
import type { Settings } from "../settings.ts";
import { Allowance } from "./guards.ts";

/** What may wait for a slow reader, on top of the match that it was sent to catch up with. */
const MOST_UNREAD_BYTES = 256_000;
const PULSE_MS = 10_000;
const POLICY_VIOLATION = 1008;

interface Context {
  rooms: Rooms;
  classrooms: Classrooms;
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
  #room: Room | Classroom | undefined;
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
    if (request.type === "class") {
      if (!room || room instanceof Room) throw new Refusal("bad-message", "Open or visit a class first.");
      return room.act(this, request.wish);
    }
    if (!(room instanceof Room)) throw new Refusal("bad-message", "Open or visit a table first.");
    return room.act(this, request);
  }

  async #greet(greeting: Greeting): Promise<void> {
    if (this.holder) throw new Refusal("bad-message", "A connection greets once.");
    const { settings, networks } = this.#context;
    // The key itself is neither kept nor stored.
    this.holder = createHash("sha256").update(greeting.key).digest("base64url");
    if (greeting.type !== "open" && greeting.type !== "visit") return this.#enterClass(greeting);
    const room = await (greeting.type === "open"
      ? this.#open(greeting.invitation)
      : this.#find(greeting.table));
    if (!this.#isOpen) return;
    if (greeting.protocol === 1 && !isClassicForTwo(room.invitation))
      return this.turnAway(new Refusal("bad-message", why.updatePage()));
    const { patienceSeconds } = settings;
    room.enter(this, greeting, {
      type: "welcome",
      table: room.id,
      patienceSeconds,
      network: networks[0] ?? null,
      networks,
    });
    this.#room = room;
  }

  async #enterClass(greeting: ClassGreeting): Promise<void> {
    const { classrooms, networks, countNewTable } = this.#context;
    if (greeting.type === "open-class") countNewTable();
    const room = await ("class" in greeting
      ? classrooms.find(greeting.class)
      : classrooms.create(this.holder));
    if (!this.#isOpen) return;
    room.enter(this, greeting.type !== "visit-class", networks);
    this.#room = room;
  }

  #open(invitation: Invitation): Promise<Room> {
    const lobby = newLobby(invitation, this.holder);
    this.#context.countNewTable();
    return this.#context.rooms.create(lobby);
  }

  async #find(id: string): Promise<Room> {
    try {
      return await this.#context.rooms.find(id);
    } catch (error) {
      if (error instanceof Refusal && (error.code === "no-table" || error.code === "unavailable"))
        throw error;
      // The whole id would be an invitation.
      this.#context.log(`Table ${id.slice(0, 8)}… is damaged: ${messageOf(error)}`);
      throw new Refusal("no-table", why.tableDamaged());
    }
  }

  /** One table's fault must not stop the others. */
  #fault(error: unknown): Refusal {
    this.#context.log(`A request failed: ${messageOf(error)}`);
    return new Refusal("unavailable", why.serverFailed());
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
