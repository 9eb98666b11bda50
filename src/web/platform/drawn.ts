/** Preact's record of what it has drawn. It has no public name: e2e/languages.spec.ts would tell of a change. */
import type { Component, VNode } from "preact";

interface Kept extends VNode {
  __k?: (Kept | null)[] | null;
  __e?: Node | null;
  __c?: Component | null;
}

function childrenOf({ __k }: Pick<Kept, "__k">): Kept[] {
  return (__k ?? []).filter((child) => child != null);
}

function everything(vnode = (document.body as { __k?: Kept }).__k): Kept[] {
  return vnode ? [vnode, ...childrenOf(vnode).flatMap((child) => everything(child))] : [];
}

function nodesOf(vnode: Kept): Node[] {
  return childrenOf(vnode).flatMap((child) =>
    typeof child.type === "function" ? nodesOf(child) : (child.__e ?? []),
  );
}

/** Draws every component again, each with its state kept. */
export function redrawAll(): void {
  for (const { __c } of everything().slice(1)) __c?.forceUpdate();
}

/** Gives each element its own text back, where something else has taken that away. */
export function restoreText(): void {
  for (const vnode of everything().filter(({ type }) => typeof type === "string")) {
    const element = vnode.__e as Element;
    const nodes = nodesOf(vnode);
    if (nodes.every((node) => node.parentNode === element)) continue;
    for (const node of [...element.childNodes]) if (!nodes.includes(node)) node.remove();
    // What is still in its place is not moved, as it would lose the focus.
    nodes.forEach((node, place) => {
      const there = element.childNodes[place] ?? null;
      if (there !== node) element.insertBefore(node, there);
    });
  }
}
