/** What a WebSocket is checked by: who asks for it, from which page, and how often. */
import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { isLoopback } from "../../online/protocol.ts";

/** The address that limits are counted by. */
export function callerOf(request: IncomingMessage, trustProxy: boolean): string {
  // The proxy adds its own entry last. Whatever stands before it came from the client.
  const forwarded = lastOf(request, "x-forwarded-for") ?? lastOf(request, "x-real-ip");
  const address = ((trustProxy && forwarded) || (request.socket.remoteAddress ?? ""))
    .replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3")
    .replace(/^::ffff:(?=\d+\.)|%.*/i, "");
  return isIPv6(address) ? networkOf(address) : address;
}

/** A browser names the page that opens a WebSocket. Other programs name none, and cannot misuse a visitor's key. */
export function isOwnOrigin(request: IncomingMessage, trustProxy: boolean): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const { protocol, host } = new URL(origin);
  const asked = `${protocol}//${(trustProxy && lastOf(request, "x-forwarded-host")) || request.headers.host}`;
  return URL.canParse(asked) && new URL(asked).host === host;
}

/** Whether the page was opened on the server's own computer, under a name that is no use to a guest. */
export function isOnLoopback({ headers }: IncomingMessage): boolean {
  const page = headers.origin ?? `http://${headers.host}`;
  return URL.canParse(page) && isLoopback(new URL(page).hostname);
}

function lastOf(request: IncomingMessage, header: string): string | undefined {
  return request.headers[header]?.toString().split(",").at(-1)?.trim();
}

/** One IPv6 customer has a whole /64 to choose from. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...new Array(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

/** A token bucket. It allows `most` of something at once, and as many again over each period. */
export class Allowance {
  readonly #most: number;
  readonly #periodMs: number;
  #left: number;
  #countedAt = performance.now();

  constructor(most: number, periodMs: number) {
    this.#most = most;
    this.#periodMs = periodMs;
    this.#left = most;
  }

  get isWhole(): boolean {
    return this.#refill() === this.#most;
  }

  /** Uses up one, or gives false if none is left. */
  take(): boolean {
    if (this.#refill() < 1) return false;
    this.#left--;
    return true;
  }

  #refill(): number {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + ((now - this.#countedAt) / this.#periodMs) * this.#most);
    this.#countedAt = now;
    return this.#left;
  }
}
