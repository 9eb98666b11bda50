import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const REPORT_MEMORY = fileURLToPath(new URL("report-memory.cjs", import.meta.url));

/** Gives each subject's samples. They take turns, so that a busy moment on the machine weighs on all alike. */
export async function inTurns(subjects, runs, sample) {
  const samples = subjects.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await sample(subject));
  }
  return samples;
}

export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Runs Node with each list of arguments, and gives each one's median time and highest memory. */
export async function measure(commands, runs) {
  const samples = await inTurns(commands, runs, runOnce);
  return samples.map((taken) => ({
    ms: median(taken.map(({ ms }) => ms)),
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
