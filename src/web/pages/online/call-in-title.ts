import { useLayoutEffect } from "preact/hooks";
import * as say from "../../../i18n/compiled/online-table.ts";

/** A tab in the background says when its player is waited for. */
export function useCallInTitle(isOwnTurn: boolean): void {
  useLayoutEffect(() => {
    let title = "";
    let call: string | undefined;
    const show = (isCalled: boolean): void => {
      if (document.title !== call) title = document.title;
      call = say.yourTurn({ title });
      document.title = isCalled ? call : title;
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
