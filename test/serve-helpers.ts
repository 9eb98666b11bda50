import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";

export const WINDOWS = process.platform === "win32";

/** All that a server on loopback has to say on standard error, if nothing goes wrong. */
export const ONLY_THE_HINT = /^Only this computer can reach it\..* --host 0\.0\.0\.0\n$/;

export function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A folder that lasts for one test. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "sixfold-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return write(folder, files);
}

/** A server on a free port, which lasts for one test. */
export async function listening(listener, host = "127.0.0.1") {
  const server = createServer(listener);
  await once(server.listen(0, host), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** Unlike `fetch`, this sends the path as it is and leaves the body encoded. */
export async function ask(port, path, headers = {}, method = "GET") {
  const sent = request({ host: "127.0.0.1", port, path, method, headers, agent: false }).end();
  const [response] = await once(sent, "response");
  const body = await buffer(response);
  return { status: response.statusCode, headers: response.headers, body, text: String(body) };
}

/** A process that lasts for one test at most. It leads a process group, as a terminal's job does. */
export function start([program, ...args], options = {}) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], detached: !WINDOWS, ...options });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  let running = true;
  const ended = once(child, "close").then(([status]) => {
    running = false;
    return { status, ...output };
  });
  const signalGroup = (signal) => (WINDOWS ? child.kill(signal) : process.kill(-child.pid, signal));
  onTestFinished(async () => {
    if (running && child.pid) signalGroup("SIGKILL");
    await ended;
  });
  const printed = async (stream, pattern) => {
    while (running && !pattern.test(output[stream])) await Promise.race([once(child[stream], "data"), ended]);
    expect(output[stream], output.stderr).toMatch(pattern);
    return output[stream].match(pattern)[0];
  };
  return { child, ended, printed, signalGroup, address: () => printed("stdout", /http:\/\/\S+(?=\s)/) };
}

/** Fetches the page and each file that it names, as a browser would, and gives their paths. */
export async function loadApp(address) {
  const page = await fetch(address);
  expect(page.status).toBe(200);
  const named = (await page.text()).matchAll(/href="(\.[^"]+)"|(\.\/assets\/[\w-]+\.js)/g);
  const paths = [...new Set([...named].map(([, link, script]) => link ?? script))];
  for (const path of paths) expect((await fetch(new URL(path, address))).status, path).toBe(200);
  return paths;
}
