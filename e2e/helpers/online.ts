/** Browser tests of online play: a server of the test's own, and friends in browsers of their own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, rm } from "node:fs/promises";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import type { BrowserContextOptions } from "@playwright/test";
import { App, type Remembered } from "./app.ts";
import { watchForFaults } from "./faults.ts";
import { DIST } from "./server.ts";
import { test as base, expect } from "./test.ts";

export { expect };

/** A server that can be killed, and started again at the same address. */
class Host {
  port = 0;
  readonly #env: Record<string, string>;
  #child: ReturnType<typeof spawn> | undefined;

  constructor(env: Record<string, string>) {
    this.#env = env;
  }

  async start(): Promise<void> {
    const args = [`${DIST}/cli.js`, "serve", "--port", String(this.port), "--no-open"];
    const child = spawn(process.execPath, args, {
      env: { ...process.env, ...this.#env },
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.#child = child;
    const [line] = await once(createInterface(child.stdout), "line");
    this.port = Number(/:(\d+)\//.exec(line)?.[1]);
  }

  /** Kills the server, and gives a function that puts its database back as it is now. */
  async backUp(): Promise<() => Promise<void>> {
    const folder = dirname(this.#env.SIXFOLD_DATABASE);
    await this.kill();
    await cp(folder, `${folder}.copy`, { recursive: true });
    return async () => {
      await this.kill();
      await rm(folder, { recursive: true });
      await cp(`${folder}.copy`, folder, { recursive: true });
    };
  }

  async kill(): Promise<void> {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
    this.#child = undefined;
  }
}

/** The way from one browser to the server. When it is cut, data vanishes without a word, as in a tunnel. */
class Network {
  isCut = false;
  readonly #sockets = new Set<Socket>();
  readonly #relay;

  constructor(host: Host) {
    this.#relay = createServer((near) => {
      const far = connect(host.port, "127.0.0.1");
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        this.#sockets.add(from);
        from.on("data", (data) => this.isCut || to.write(data));
        from.on("error", () => {}).on("close", () => this.isCut || to.destroy());
      }
    });
  }

  async open(): Promise<number> {
    await once(this.#relay.listen(0, "127.0.0.1"), "listening");
    return (this.#relay.address() as AddressInfo).port;
  }

  /** Ends the cut, and the connections that died in it, so that the page need not wait to notice. */
  reconnect(): void {
    this.isCut = false;
    for (const socket of this.#sockets) socket.destroy();
  }

  close(): void {
    this.#relay.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}

export class Friend extends App {
  network!: Network;
  /** Every message that the server has sent this browser. */
  readonly heard: string[] = [];
  readonly notice = this.page.getByRole("banner").getByRole("alert");
  readonly haggling = this.page.locator(".haggling").getByRole("alert");
  readonly notes = this.page.locator(".seat-note");

  /** Opens a table from a game's first window, and gives the route of its link. */
  async host(route: string, remembered: Remembered = {}): Promise<string> {
    await this.open(route, { names: ["Ann", "Player 2"], ...remembered });
    await this.button("Play online").click();
    return (await this.field("Invite link").inputValue()).replace(/.*#\//, "");
  }

  async join(route: string, name = "Bo"): Promise<void> {
    await this.open(route);
    await this.field("Your name").fill(name);
    await this.button(/^Join/).click();
    await expect(this.roll).toBeVisible();
  }

  async askForBet(amount: string): Promise<void> {
    await this.bet.fill(amount);
    await this.bet.press("Enter");
  }
}

/** Lets whoever can throw or flip do so, until the game or match is over for both. */
export async function playOut(...friends: Friend[]): Promise<void> {
  const pressUntilOver = () => {
    const button = document.querySelector<HTMLElement>("main .go.big");
    if (/^(Roll|Flip)/.test(button?.textContent ?? "")) button?.click();
    return /^(Rematch|New Game)/.test(button?.textContent ?? "");
  };
  await Promise.all(friends.map(({ page }) => page.waitForFunction(pressUntilOver, null, { polling: 50 })));
  for (const friend of friends) await friend.rested();
}

interface Fixtures {
  patienceSeconds: number;
  host: Host;
  friend(options?: BrowserContextOptions & { hostname?: string }): Promise<Friend>;
  /** Ann and Bo, seated at a new table. */
  seated(route?: string, remembered?: Remembered): Promise<{ ann: Friend; bo: Friend; table: string }>;
}

export const test = base.extend<Fixtures>({
  patienceSeconds: [180, { option: true }],
  host: async ({ patienceSeconds }, use, info) => {
    const host = new Host({
      SIXFOLD_DATABASE: info.outputPath("data", "tables.db"),
      SIXFOLD_PATIENCE_SECONDS: String(patienceSeconds),
    });
    await host.start();
    await use(host);
    await host.kill();
  },
  friend: async ({ browser, host }, use) => {
    const friends: Friend[] = [];
    const faults: string[] = [];
    await use(async ({ hostname = "127.0.0.1", ...options } = {}) => {
      const network = new Network(host);
      const context = await browser.newContext({
        baseURL: `http://${hostname}:${await network.open()}/`,
        ...options,
      });
      await watchForFaults(context, faults);
      const friend = Object.assign(new Friend(await context.newPage()), { network });
      friend.page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => friend.heard.push(String(payload))),
      );
      friends.push(friend);
      return friend;
    });
    for (const { page, network } of friends) {
      await page.context().close();
      network.close();
    }
    // The browser itself logs each connection that fails.
    expect(faults.filter((fault) => !/WebSocket|net::ERR_/.test(fault))).toEqual([]);
  },
  seated: ({ friend }, use) =>
    use(async (route = "dice-roller", remembered = {}) => {
      const [ann, bo] = [await friend(), await friend()];
      const table = await ann.host(route, remembered);
      await bo.join(table);
      await expect(ann.roll).toBeEnabled();
      return { ann, bo, table };
    }),
});
