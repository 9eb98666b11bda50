import { useLayoutEffect, useState } from "preact/hooks";

/** A value that screens can watch. */
export class Watched<T> {
  readonly #watchers = new Set<(value: T) => void>();
  #value: T;

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    for (const watcher of this.#watchers) watcher(value);
  }

  /** Gives a function that stops the watching. */
  watch(watcher: (value: T) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }
}

export function useWatched<T>(watched: Watched<T>): T {
  const [, redraw] = useState({});
  const seen = watched.value;
  useLayoutEffect(() => {
    if (watched.value !== seen) redraw({});
    return watched.watch(() => redraw({}));
  }, [watched, seen]);
  return seen;
}
