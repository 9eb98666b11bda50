import { type IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { Refusal } from "../../core/refusal.ts";
import * as why from "../../i18n/compiled/online-refusals.ts";
import { ONLINE_PATH } from "../../online/protocol.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Settings } from "../settings.ts";
import { Connection } from "./connection.ts";
import { Allowance, callerOf, isOnLoopback, isOwnOrigin } from "./guards.ts";

/** `maxPayload` fits the longest name that the rules allow. */
const SOCKET_OPTIONS = { noServer: true, maxPayload: 4096, closeTimeout: 1000 };
const TIDY_MS = 60_000;
const ARRIVAL_SECONDS = 10;
const HOUR_MS = 3_600_000;
const GOING_AWAY = 1001;

interface GateOptions {
  rooms: Rooms;
  settings: Settings;
  trustProxy: boolean;
  /** Where other devices reach this server, if they can. */
  networks(): string[];
  log(line: string): void;
}

interface Usage {
  connections: Set<Connection>;
  /** New connections are limited too, as each may be sent a whole match. */
  arrivals: Allowance;
  tables: Allowance;
}

/** Lets WebSockets in, within each address's limits. */
export class Gate {
  readonly #options: GateOptions;
  readonly #sockets = new WebSocketServer(SOCKET_OPTIONS);
  readonly #addresses = new Map<string, Usage>();
  readonly #tidying = setInterval(() => this.#forgetIdleAddresses(), TIDY_MS);

  constructor(server: Server, options: GateOptions) {
    this.#options = options;
    server.on("upgrade", (request, stream, head) => {
      stream.on("error", () => {});
      try {
        if (request.headers.upgrade?.toLowerCase() === "websocket") this.#upgrade(request, stream, head);
        else answerPlainly(server, request);
      } catch {
        // Node throws if the upgrade was sent behind a request that has no answer yet.
        stream.destroy();
      }
    });
  }

  /** Browsers come back by themselves, to this server or another. */
  async close(): Promise<void> {
    clearInterval(this.#tidying);
    for (const socket of this.#sockets.clients) socket.close(GOING_AWAY, "The server is stopping.");
    await new Promise((resolve) => this.#sockets.close(resolve));
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (request.url?.split("?")[0] !== `/${ONLINE_PATH}`) refuse(stream, "404 Not Found");
    else if (!isOwnOrigin(request, this.#options.trustProxy)) refuse(stream, "403 Forbidden");
    else this.#sockets.handleUpgrade(request, stream, head, (socket) => this.#admit(socket, stream, request));
  }

  #admit(socket: WebSocket, stream: Duplex, request: IncomingMessage): void {
    const { settings, trustProxy } = this.#options;
    // Behind a proxy, a stranger's request can look like one from this computer.
    const networks = !trustProxy && isOnLoopback(request) ? this.#options.networks() : [];
    // After an error, ws closes the socket itself.
    socket.on("error", () => {});
    const { connections, arrivals, tables } = this.#usageOf(callerOf(request, trustProxy));
    const countNewTable = (): void => {
      if (!tables.take()) throw new Refusal("too-many", why.tooManyTables({ limit: settings.tablesPerHour }));
    };
    const connection = new Connection(socket, stream, { ...this.#options, networks, countNewTable });
    // A browser cannot read why a handshake failed, so this refusal comes after it.
    const isFull = connections.size >= settings.connectionsPerAddress;
    if (isFull || !arrivals.take()) {
      const limits = { limit: settings.connectionsPerAddress, seconds: ARRIVAL_SECONDS };
      connection.turnAway(
        new Refusal("too-many", (isFull ? why.tooManyConnections : why.tooManyArrivals)(limits)),
      );
      return;
    }
    connections.add(connection);
    socket.on("close", () => connections.delete(connection));
  }

  #usageOf(address: string): Usage {
    const { connectionsPerAddress, tablesPerHour } = this.#options.settings;
    const usage = this.#addresses.get(address) ?? {
      connections: new Set(),
      arrivals: new Allowance(connectionsPerAddress, ARRIVAL_SECONDS * 1000),
      tables: new Allowance(tablesPerHour, HOUR_MS),
    };
    this.#addresses.set(address, usage);
    return usage;
  }

  #forgetIdleAddresses(): void {
    for (const [address, { connections, tables }] of this.#addresses) {
      if (connections.size === 0 && tables.isWhole) this.#addresses.delete(address);
    }
  }
}

function refuse(stream: Duplex, status: string): void {
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => stream.destroy());
}

const SILENCE_MS = 5000;

/** Answers as plain HTTP. Some clients offer HTTP/2 with every request, which Node takes for an upgrade. */
function answerPlainly(server: Server, request: IncomingMessage): void {
  const { socket } = request;
  const response = new ServerResponse(request).on("finish", () => socket.destroySoon());
  response.shouldKeepAlive = false;
  response.assignSocket(socket.setTimeout(SILENCE_MS, () => socket.destroy()));
  socket.on("drain", () => response.emit("drain"));
  server.emit("request", request, response);
}
