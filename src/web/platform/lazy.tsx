import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Resolves once the page is drawn and its font has come. What can wait, waits for this. */
export function afterFirstPaint(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))).then(
    () => document.fonts.ready,
  );
}

/** A component whose code is fetched when it is first shown. `failed` stands in if that does not work. */
export function lazy<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
  failed: VNode | null,
): FunctionComponent<P> {
  let Loaded: FunctionComponent<P> | undefined;
  return function Lazy(props: P): VNode | null {
    const [state, setState] = useState("loading");
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return state === "failed" ? failed : null;
  };
}

/** A component that the page does not wait for, and can do without. */
export function afterPaint<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
): FunctionComponent<P> {
  return lazy(() => afterFirstPaint().then(load), null);
}
