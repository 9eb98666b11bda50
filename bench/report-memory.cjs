/** Preloaded into a measured process: writes its peak memory, in KiB, to descriptor 3 as it ends. */
const { readFileSync, writeSync } = require("node:fs");

/** On Linux, `maxRSS` starts from the memory of the process that spawned this one. */
function peak() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
}

process.on("exit", () => writeSync(3, String(peak())));

// A server is also asked for the bytes that it still needs. Its resident size swings with the garbage collector.
process.on("message", () => {
  gc();
  const { heapUsed, external } = process.memoryUsage();
  process.send(heapUsed + external);
});
process.channel?.unref();
