/** Drives the system's WebKit, the engine of Safari, through the few WebDriver commands that the tests need. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error} ${value.message}`);
  return value;
}

function retried(step: () => Promise<unknown>): Promise<void> {
  return expect(step).toPass({ intervals: [100], timeout: 30_000 });
}

export class WebKit {
  readonly #session: string;

  constructor(session: string) {
    this.#session = session;
  }

  goto(url: string): Promise<void> {
    return this.#post("url", { url });
  }

  reload(): Promise<void> {
    return this.#post("refresh");
  }

  evaluate<T>(run: (...args: string[]) => T, ...args: string[]): Promise<T> {
    return this.#post("execute/sync", { script: `return (${run})(...arguments)`, args });
  }

  texts(selector: string): Promise<string[]> {
    return this.evaluate(
      (all) => [...document.querySelectorAll(all)].map((one) => one.textContent),
      selector,
    );
  }

  /** Presses the button that begins with these words, as soon as it is ready. */
  press(words: string): Promise<void> {
    const value = `//button[starts-with(normalize-space(), "${words}") and not(@aria-disabled="true")]`;
    return retried(async () => {
      const [element] = Object.values(await this.#post("element", { using: "xpath", value }));
      await this.#post(`element/${element}/click`);
    });
  }

  #post(command: string, body = {}) {
    return send("POST", `${this.#session}/${command}`, body);
  }
}

/** Lends a browser with nothing stored, on a virtual screen of its own. */
export async function withWebKit(driver: string, use: (browser: WebKit) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "sixfold-webkit-"));
  const port = await freePort();
  const child = spawn(
    "xvfb-run",
    ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", driver, `--port=${port}`],
    {
      env: { ...process.env, HOME: folder, TMPDIR: folder, GDK_BACKEND: "x11" },
      stdio: "ignore",
      // The screen, the driver and the browser are one group, and end together.
      detached: true,
    },
  );
  const exited = once(child, "exit");
  try {
    const address = `http://127.0.0.1:${port}`;
    await retried(() => send("GET", `${address}/status`));
    const { sessionId } = await send("POST", `${address}/session`, { capabilities: {} });
    await use(new WebKit(`${address}/session/${sessionId}`));
  } finally {
    if (child.exitCode === null) process.kill(-child.pid);
    await exited;
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
