import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

let noteScreen: (value?: unknown) => void;
const firstScreen = new Promise((resolve) => (noteScreen = resolve));

/** Tells that the page has a screen on it, which it has not while that screen's code is on its way. */
export function screenIsShown(): void {
  noteScreen();
}

/** Resolves once the first screen is drawn and its font has come. What can wait, waits for this. */
export async function afterFirstPaint(): Promise<void> {
  await firstScreen;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await document.fonts.ready;
}

export type Lazy<P> = FunctionComponent<P> & {
  /** Fetches its code after the first paint, so that it is there when it is first shown. */
  fetchAhead(): Lazy<P>;
  fetchNow(): Lazy<P>;
};

/** A component whose code is fetched when it is first shown. `failed` stands in if that does not work. */
export function lazy<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
  failed: VNode | null,
  meanwhile: VNode | null = null,
): Lazy<P> {
  let Loaded: FunctionComponent<P> | undefined;
  const fetchCode = async (): Promise<void> => {
    Loaded = await load();
  };
  function Component(props: P): VNode | null {
    const [state, setState] = useState("loading");
    useLayoutEffect(() => {
      if (Loaded) return;
      fetchCode().then(
        () => setState("loaded"),
        () => setState("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return state === "failed" ? failed : meanwhile;
  }
  Component.fetchAhead = (): Lazy<P> => {
    whenIdle(fetchCode);
    return Component;
  };
  Component.fetchNow = (): Lazy<P> => {
    fetchCode().catch(() => {});
    return Component;
  };
  return Component;
}

/** Does what the page can do without, after the first paint. */
export function whenIdle(job: () => Promise<unknown>): void {
  afterFirstPaint()
    .then(job)
    .catch(() => {});
}

/** A component that comes just after the first paint, shown yet or not. Play can do without it. */
export function afterPaint<P extends object>(load: () => Promise<FunctionComponent<P>>): Lazy<P> {
  return lazy(() => afterFirstPaint().then(load), null).fetchAhead();
}

/** Code for a later press. It is fetched after the first paint, so that the press need not wait. */
export function fetchedAhead<Module>(load: () => Promise<Module>): () => Promise<Module> {
  whenIdle(load);
  return load;
}
