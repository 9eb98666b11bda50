import { closeSync } from "node:fs";
import { isatty } from "node:tty";

/** Resolves at Ctrl-C, SIGTERM or a closed terminal. The handlers stay on, since under npm one Ctrl-C arrives twice. */
export function stopSignal(): Promise<void> {
  const terminals = [0, 1, 2].filter(isatty);
  // On its way out Node resets each terminal that it still holds, and aborts if that has gone.
  process.once("exit", () => {
    for (const stream of terminals) if (!isatty(stream)) closeSync(stream);
  });
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
  });
}
