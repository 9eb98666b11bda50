const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Holds back Ctrl-C and its kin while `work` runs, so that a game can still be saved.
 * A signal aborts `stop`, with its name as the reason, and ends the process once `work` is done.
 */
export async function holdingSignals(stop: AbortController, work: () => Promise<void>): Promise<void> {
  const abort = (signal: NodeJS.Signals): void => stop.abort(signal);
  for (const signal of SIGNALS) process.on(signal, abort);
  try {
    await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, abort);
  }
  // Ending by the signal itself tells a shell script to stop too.
  if (SIGNALS.includes(stop.signal.reason)) process.kill(process.pid, stop.signal.reason);
}
