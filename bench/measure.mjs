import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const REPORT_MEMORY = fileURLToPath(new URL("report-memory.cjs", import.meta.url));

/**
 * Runs Node with each list of arguments, and gives each one's median time and highest memory.
 * They take turns, so that a busy moment on the machine weighs on all alike.
 */
export async function measure(commands, runs) {
  const samples = commands.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, args] of commands.entries()) samples[index].push(await runOnce(args));
  }
  return samples.map((taken) => ({
    ms: taken.map(({ ms }) => ms).sort((a, b) => a - b)[Math.floor(runs / 2)],
    mb: Math.max(...taken.map(({ mb }) => mb)),
  }));
}

async function runOnce(args) {
  const started = performance.now();
  const child = spawn(process.execPath, ["--require", REPORT_MEMORY, ...args], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
  });
  child.stdout.resume();
  const [kib, [status]] = await Promise.all([text(child.stdio[3]), once(child, "close")]);
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with status ${status}.`);
  return { ms: performance.now() - started, mb: (Number(kib) * 1024) / 1e6 };
}
