/**
 * A browser's translator swaps text for copies, and Preact goes on writing to the originals. So on a page
 * that is translated, each run of text has an element of its own, which is replaced when the text changes.
 */
import { type ComponentChild, type ComponentChildren, Fragment, h, options, type VNode } from "preact";
import { spoken } from "../../i18n/language.ts";

const RUN = "text-run";
const NAME = /\u2068(.*?)\u2069+/su;
const MARKS = /[\u2068\u2069]/g;
/** These may hold nothing but text. */
const BARE = ["option", "textarea", "text", "title", RUN, "bdi"];

/** Call it before the first screen. `redraw` must draw the app afresh, as a translator may have taken its text. */
export function welcomeTranslators(redraw: () => void): void {
  // If the page is not in the reader's first language, their browser is likely to translate it at once.
  if (!navigator.language.startsWith(spoken.code)) return void prepare();

  const root = document.documentElement;
  const fonts = document.getElementsByTagName("font");
  // A press whose button is replaced before it ends is lost, and not every press ends in a click.
  const afterPress = (): void => {
    if (root.matches(":active")) return void setTimeout(afterPress, 50);
    prepare();
    redraw();
  };
  const observer = new MutationObserver(() => {
    const isTranslated =
      root.lang !== spoken.tag || root.className.includes("translated") || fonts.length > 0;
    if (!isTranslated) return;
    observer.disconnect();
    afterPress();
  });
  observer.observe(root, { childList: true, subtree: true, attributeFilter: ["lang"] });
}

/** Preact's option hook sees each element as it is made. */
function prepare(): void {
  const { vnode: earlier } = options;
  options.vnode = (vnode): void => {
    adapt(vnode as VNode<Record<string, unknown>>);
    earlier?.(vnode);
  };
  spoken.isolatesNames = true;
}

function adapt({ type, props }: VNode<Record<string, unknown>>): void {
  if (typeof props["aria-label"] === "string") props["aria-label"] = props["aria-label"].replace(MARKS, "");
  const holdsText = typeof type === "string" ? !BARE.includes(type) : type === Fragment;
  if (holdsText && props.children != null) props.children = inRuns(props.children as ComponentChildren);
}

function isText(child: unknown): child is string | number {
  return typeof child === "string" || typeof child === "number";
}

/** Neighbouring texts make one run. Every child keeps its place, by which Preact knows it. */
function inRuns(children: ComponentChildren): ComponentChild[] {
  const all: ComponentChild[] = Array.isArray(children) ? children : [children];
  let text = "";
  return all.map((child, place) => {
    if (!isText(child)) return Array.isArray(child) ? inRuns(child) : child;
    text += child;
    if (isText(all[place + 1])) return null;
    const run = text.trim() === "" ? text : runOf(text, place);
    text = "";
    return run;
  });
}

function runOf(text: string, place: number): ComponentChild {
  const parts = text
    .split(NAME)
    .map((part, at) => (at % 2 ? h("bdi", { translate: false }, part.replace(MARKS, "")) : part));
  // A bare number needs no translator, and is the sooner on the screen without one.
  return h(RUN, { key: `${place} ${text}`, ...(!/\p{L}/u.test(text) && { translate: false }) }, parts);
}
