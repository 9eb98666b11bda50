import type { BrowserContext } from "@playwright/test";

/** Adds to `faults` whatever no page may do: log an error, throw, break its policy or call on a third party. */
export async function watchForFaults(context: BrowserContext, faults: string[]): Promise<void> {
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(`Logged: ${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (error) => faults.push(`Thrown: ${error.error().stack}`));
  context.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (!protocol.startsWith("http") || request.isNavigationRequest()) return;
    const asker = request.serviceWorker() ?? request.frame();
    if (origin !== new URL(asker.url()).origin) faults.push(`Asked a third party: ${request.url()}`);
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
      console.error(`The policy's ${violatedDirective} blocked ${blockedURI}`),
    );
  });
}
