import { type Remote, wrap } from "comlink";

/**
 * Calls a job of `web/worker.ts`, in a worker that ends with it or on `signal`.
 * Rejects if the worker does not load. Comlink keeps only an error's text, so a job returns its refusals.
 */
export async function inWorker<Jobs, T>(
  call: (jobs: Remote<Jobs>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const worker = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener("error", reject);
      signal?.addEventListener("abort", reject);
      call(wrap<Jobs>(worker)).then(resolve, reject);
    });
  } finally {
    worker.terminate();
  }
}
