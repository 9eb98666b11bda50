import { useLayoutEffect } from "preact/hooks";
import { takeFocus } from "../../ui/focus.ts";

const REPLAY_LINK = 'a[href^="#/history/"]';

/** Which of the page's links last led to a replay, and how far down the window it was. */
let left: { href: string | null; className: string; top: number } | undefined;

/** Brings a player who comes back from a replay to the link that led there, once the list `isWhole`. */
export function useWayBack(isWhole: boolean): void {
  useLayoutEffect(() => {
    const remember = ({ target }: MouseEvent): void => {
      const link = (target as Element).closest(REPLAY_LINK);
      if (!link) return;
      left = {
        href: link.getAttribute("href"),
        className: link.className,
        top: link.getBoundingClientRect().top,
      };
    };
    addEventListener("click", remember);
    return () => removeEventListener("click", remember);
  }, []);

  useLayoutEffect(() => {
    if (!isWhole || !left) return;
    const { href, className, top } = left;
    left = undefined;
    const link = [...document.querySelectorAll<HTMLElement>(REPLAY_LINK)].find(
      (each) => each.getAttribute("href") === href && each.className === className,
    );
    if (!link) return;
    scrollBy(0, link.getBoundingClientRect().top - top);
    takeFocus(link);
  }, [isWhole]);
}
