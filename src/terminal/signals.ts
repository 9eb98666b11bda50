const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Holds back Ctrl-C and its kin while `work` runs, so that a game can still be saved.
 * A signal aborts `stop` instead, with its name as the reason.
 */
export async function holdingSignals(stop: AbortController, work: () => Promise<void>): Promise<void> {
  const abort = (signal: NodeJS.Signals): void => stop.abort(signal);
  for (const signal of SIGNALS) process.on(signal, abort);
  try {
    await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, abort);
  }
}
