/** Preloaded into a measured process: writes its peak memory, in KiB, to descriptor 3 as it ends. */
const { readFileSync, writeSync } = require("node:fs");

/** On Linux, `maxRSS` starts from the memory of the process that spawned this one. */
function peak() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
}

process.on("exit", () => writeSync(3, String(peak())));
