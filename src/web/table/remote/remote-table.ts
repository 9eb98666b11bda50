import { attempt } from "../../../core/refusal.ts";
import type { MoveRecord } from "../../../core/types.ts";
import { type Greeting, type Played, PROTOCOL, type Status } from "../../../online/protocol.ts";
import { seenOf } from "../../../online/table/catch-up.ts";
import { withCharacters } from "../../../online/table/characters.ts";
import { isSameCast } from "../../../table/save.ts";
import type { Table } from "../../../table/table.ts";
import { openTable } from "../../../table/table.ts";
import { Watched } from "../../platform/watched.ts";
import { type Step, stepOf } from "../table-link.ts";
import { ownTables, seatKey } from "./seats.ts";
import type { ServerMessage } from "./socket.ts";
import { ReconnectingSocket } from "./socket.ts";

/** Past this many moves in one message, only the last is animated. */
const MOST_ACTED = 3;

/** What this browser knows of an online table. It follows the server's moves by the same rules as any table. */
export class RemoteTable {
  readonly id: string;
  readonly socket = new ReconnectingSocket(
    () => this.#greeting(),
    (message) => this.#hear(message),
  );
  readonly status = new Watched<Status | null>(null);
  /** Null until play begins. */
  readonly latest = new Watched<Step | null>(null);
  /** Earlier matches of this browser's, which may have ended while it was away. */
  readonly played = new Watched<Played[]>([]);
  server = { patienceSeconds: 0, networks: [] as string[] };
  /** Whether this browser sits at the table, or did until its seat was opened. */
  hasHadSeat: boolean;
  #table: Table | null = null;

  constructor(id: string) {
    this.id = id;
    this.hasHadSeat = ownTables().some((table) => table.id === id);
  }

  get table(): Table | null {
    return this.#table;
  }

  #greeting(): Greeting {
    const seen = this.#table ? seenOf(this.#table) : undefined;
    return { type: "visit", protocol: PROTOCOL, key: seatKey(), table: this.id, seen };
  }

  #hear(message: ServerMessage): void {
    if (message.type === "welcome")
      this.server = { patienceSeconds: message.patienceSeconds, networks: message.networks };
    if (message.type === "status") {
      const { seat, guests, isLatecomer } = message.status;
      // A guest or latecomer who stands up has not lost a seat.
      this.hasHadSeat = seat !== null || (this.hasHadSeat && !guests && !isLatecomer);
      this.status.set(message.status);
      this.#recast();
    }
    if (message.type === "played") this.played.set(message.matches);
    if (message.type !== "moves") return;

    const { header, moves } = message;
    // The server has drawn the faces: this game's own chance is never asked.
    const table = header ? openTable(header) : this.#table;
    if (!table) return;
    this.#table = table;
    for (const record of moves) {
      const misfit = attempt(() => table.apply(record));
      if (misfit) {
        // The server has another log, as after a backup is restored. The next greeting asks for all of it.
        this.#table = null;
        throw misfit;
      }
      const isActed = !header && (moves.length <= MOST_ACTED || record === moves.at(-1));
      if (isActed) this.latest.set(this.#stepOf(table, record));
    }
    if (header) this.latest.set(this.#stepOf(table));
  }

  #recast(): void {
    const step = this.#table && this.#stepOf(this.#table);
    const shown = this.latest.value;
    if (step && shown && !isSameCast(step.header, shown.header)) this.latest.set(step);
  }

  #stepOf(table: Table, record: MoveRecord | null = null): Step {
    return { ...stepOf(table, record), header: withCharacters(table.header, this.status.value?.characters) };
  }
}
