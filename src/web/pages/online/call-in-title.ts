import { useLayoutEffect } from "preact/hooks";

/** A tab in the background says when its player is waited for. */
export function useCallInTitle(isOwnTurn: boolean): void {
  useLayoutEffect(() => {
    const call = "Your turn · ";
    const show = (isCalled: boolean): void => {
      document.title = (isCalled ? call : "") + document.title.replace(call, "");
    };
    const update = (): void => show(isOwnTurn && (document.hidden || !document.hasFocus()));
    const listening = new AbortController();
    for (const event of ["visibilitychange", "blur", "focus"])
      addEventListener(event, update, { signal: listening.signal });
    update();
    return () => {
      listening.abort();
      show(false);
    };
  }, [isOwnTurn]);
}
