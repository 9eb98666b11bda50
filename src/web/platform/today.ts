import { useLayoutEffect, useState } from "preact/hooks";
import { dayAt } from "../../i18n/formats.ts";

/** The date on this device. It changes at midnight, and when a page that slept through it wakes. */
export function useToday(): string {
  const [looked, look] = useState({});
  useLayoutEffect(() => {
    const lookAgain = (): void => look({});
    const timer = setTimeout(lookAgain, new Date().setHours(24, 0, 0, 0) - Date.now());
    const listening = new AbortController();
    for (const type of ["visibilitychange", "focus", "pageshow"])
      addEventListener(type, lookAgain, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [looked]);
  return dayAt(new Date());
}
