import { useLayoutEffect, useState } from "preact/hooks";

/** An answer that takes a moment, such as a study's. The last one stays until the next comes, and a failure is none. */
export function useAnswer<T>(ask: () => Promise<T> | undefined, inputs: readonly unknown[]): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useLayoutEffect(() => {
    let isWanted = true;
    Promise.resolve(ask())
      .catch(() => undefined)
      .then((given) => isWanted && setAnswer(given));
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer;
}
