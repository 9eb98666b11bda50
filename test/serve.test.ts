/** The built `serve`, as a process. It only ever meets ports that these tests hold themselves. */
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { networkAddresses } from "../src/server/addresses.ts";
import { SIXFOLD } from "../src/server/serve.ts";
import { folderWith, listening, loadApp, ONLY_THE_HINT, start, WINDOWS } from "./serve-helpers.ts";

const built = (path) => new URL(`../dist/${path}`, import.meta.url);
const sixfold = (args, env = {}) =>
  start([process.execPath, fileURLToPath(built("cli.js")), ...args], { env: { ...process.env, ...env } });
const onFreePort = (...args) => sixfold(["serve", "--port", "0", "--no-open", ...args]);
const portOf = async (server) => Number(new URL(await server.address()).port);

/** `serve` with no --port, where the usual port is one of the test's own. */
function usuallyOn(usualPort, options = {}, env = {}) {
  const call = [
    { folder: fileURLToPath(built("web")), usualPort },
    { open: false, ...options },
  ];
  const code = `import { serveSite } from "${built("server/serve.js")}"; await serveSite(...${JSON.stringify(call)});`;
  return start([process.execPath, "--input-type=module", "--eval", code], {
    env: { ...process.env, ...env },
  });
}

/** A desktop whose only program is an opener, which notes what it was given. */
function desktop(status = 0) {
  const opener = `#!/bin/sh\necho "$@" >> "$PATH/opened"\nexit ${status}\n`;
  const names = ["xdg-open", "open"];
  const folder = folderWith({ opened: "", ...Object.fromEntries(names.map((name) => [name, opener])) });
  for (const name of names) chmodSync(join(folder, name), 0o755);
  const opened = () => readFileSync(join(folder, "opened"), "utf8");
  return { env: { PATH: folder, WSL_DISTRO_NAME: "" }, opened };
}

describe("listening", () => {
  test("the app and /health answer on loopback as soon as the address is printed", async () => {
    const { env, opened } = desktop();
    const server = sixfold(["--port", "0", "--no-open"], WINDOWS ? {} : env);
    const address = await server.address();
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const { status, headers } = await fetch(`${address}health`);
    // An idle connection outlasts a load balancer's minute.
    expect([status, headers.get("keep-alive")]).toEqual([200, "timeout=75"]);
    expect(await loadApp(address)).toContainEqual(expect.stringMatching(/^\.\/assets\/.+\.js$/));
    server.child.kill();
    await server.ended;
    expect(opened(), "--no-open opens no browser").toBe("");
  });

  test("on all interfaces, the network addresses are printed too", async () => {
    const server = onFreePort("--host", "0.0.0.0");
    const port = await portOf(server);
    expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
    server.child.kill();
    expect((await server.ended).stdout.match(/http:\S+/g)).toEqual([
      `http://127.0.0.1:${port}/`,
      ...networkAddresses({ address: "0.0.0.0", family: "IPv4", port }),
    ]);
  });

  test("::1 is served where the computer has it, and refused elsewhere", async () => {
    const server = onFreePort("--host", "::1");
    if (Object.values(networkInterfaces()).some((all) => all.some(({ address }) => address === "::1"))) {
      expect((await fetch(`http://[::1]:${await portOf(server)}/health`)).status).toBe(200);
    } else {
      expect(await server.ended).toMatchObject({ status: 2, stderr: expect.stringContaining('not "::1"') });
    }
  });

  test.each([
    [["--port", "65536"], /65,?535/],
    [["--port", "0", "--host", ""], /host must be/],
    [["--port", "0", "--host", "localhost:80"], /host must be/],
  ])("%j is wrong input", async (args, cause) => {
    const result = await sixfold(["serve", "--no-open", ...args]).ended;
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
  });

  test("a port that was named and is taken is a failure, in one line", async () => {
    const port = await listening();
    const { status, stdout, stderr } = await sixfold(["serve", "--no-open", "--port", `${port}`]).ended;
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(new RegExp(`^.*Port ${port} is in use.*\n$`));
  });
});

describe("the usual port", () => {
  test("is 6166", () => expect(SIXFOLD.usualPort).toBe(6166));

  test("with Sixfold on it is used as it is, and is taken once it is free", async () => {
    const first = onFreePort();
    const port = await portOf(first);
    const stdout = `Sixfold is already running at ${await first.address()}\n`;
    const [plain, withHost] = await Promise.all([
      usuallyOn(port).ended,
      usuallyOn(port, { host: "0.0.0.0" }).ended,
    ]);
    expect(plain).toEqual({ status: 0, stdout, stderr: "" });
    expect(withHost.stderr).toContain("Stop it first");
    first.child.kill();
    await first.ended;
    expect(await portOf(usuallyOn(port))).toBe(port);
  });

  test.each([
    ["says 200 to everything", (_, response) => response.end("OK")],
    ["has a /health of its own", (_, response) => response.end('{"app":"other"}')],
    ["never answers", () => {}],
  ])("is left to a program that %s, with a word on saved games", async (_, listener) => {
    const port = await listening(listener);
    const server = usuallyOn(port);
    expect(await portOf(server)).not.toBe(port);
    expect(await server.printed("stderr", /Saved games stay.*\n/)).toContain(`http://127.0.0.1:${port}/`);
    expect(await loadApp(await server.address())).not.toEqual([]);
  });
});

describe.skipIf(WINDOWS)("the browser", () => {
  test("is opened by default, and also for a Sixfold that was running", async () => {
    const { env, opened } = desktop();
    const server = sixfold(["--port", "0"], env);
    const line = `${await server.address()}\n`;
    await expect.poll(opened, { timeout: 20_000 }).toBe(line);
    await usuallyOn(await portOf(server), { open: true }, env).ended;
    await expect.poll(opened, { timeout: 20_000 }).toBe(line + line);
  });

  test.each([
    ["fails", () => desktop(3).env],
    ["is missing", () => ({ PATH: folderWith({}) })],
  ])("is not needed: the server goes on if the opener %s", async (_, env) => {
    const server = sixfold(["--port", "0"], env());
    await server.printed("stderr", /No browser could be opened/);
    expect((await fetch(await server.address())).status).toBe(200);
  });
});

test.skipIf(WINDOWS).each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "%s stops it cleanly, whoever is connected",
  async (signal) => {
    const server = onFreePort();
    const stalled = connect(await portOf(server), "127.0.0.1").on("error", () => {});
    onTestFinished(() => stalled.destroy());
    await once(stalled, "connect");
    stalled.write("GET / HTTP/1.1\r\n");
    await loadApp(await server.address());
    server.child.kill(signal);
    expect(await server.ended).toMatchObject({ status: 0, stderr: expect.stringMatching(ONLY_THE_HINT) });
  },
);
