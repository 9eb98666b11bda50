/** Measures a page as it is drawn. */
import type { JSHandle, Page } from "@playwright/test";

/** One line of text, or the inside of a field. */
interface Line {
  element: HTMLElement;
  text: string;
  box: DOMRect;
}

/**
 * A function in the page that measures the lines of text that can be seen, in the open dialog if there is one.
 * A check calls it there, so that the page cannot change between this measure and the check's own.
 */
function lineMeterOf(page: Page): Promise<JSHandle<() => Line[]>> {
  return page.evaluateHandle(() => () => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const isSeen = (element: Element | null): boolean =>
      !element || (getComputedStyle(element).clipPath === "none" && isSeen(element.parentElement));
    const lines: Line[] = [];
    for (const element of root.querySelectorAll<HTMLInputElement>("*")) {
      if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
      // The coin is a picture, and has a word on its hidden side too.
      if (!isSeen(element) || element.closest(".coin")) continue;
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      if (element.matches('input[type="text"], textarea') && element.value) {
        const { x, y, width, height } = element.getBoundingClientRect();
        const box = new DOMRect(x + width * 0.25, y + height * 0.45, width * 0.5, height * 0.3);
        lines.push({ element, text: element.value, box });
      }
      for (const node of element.childNodes) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        const range = new Range();
        range.selectNode(node);
        const cut = getComputedStyle(element).textOverflow === "ellipsis" && element.getBoundingClientRect();
        for (const { left, right, y, height } of range.getClientRects()) {
          if (cut && y + height / 2 > cut.bottom) continue;
          // Letters are less tall than their line.
          const from = cut ? Math.max(left, cut.left) : left;
          const width = (cut ? Math.min(right, cut.right) : right) - from;
          if (width < 0) continue;
          const box = new DOMRect(from, y + height / 2 - size * 0.38, width, size * 0.76);
          lines.push({ element, text: node.data, box });
        }
      }
    }
    return lines;
  });
}

/** Whatever overlaps, is cut, spills out of its box or is too small to touch. */
export async function layoutFaults(page: Page): Promise<string[]> {
  return (await lineMeterOf(page)).evaluate((measureLines) => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const partsOf = (selector: string) =>
      [...root.querySelectorAll<HTMLElement>(selector)]
        .filter((element) => element.checkVisibility({ visibilityProperty: true }))
        .map((element) => {
          const text =
            element.ariaLabel || element.textContent || element.value || `.${element.getAttribute("class")}`;
          return { element, text, box: element.getBoundingClientRect() };
        });
    const controls = partsOf(
      'a, button, input[type="text"], textarea, label:has([type="radio"], [type="checkbox"])',
    );
    const parts = [
      ...measureLines(),
      ...controls,
      ...partsOf(".hand .body, .coin, .pot .chip, .figure > svg, .speech, .turn"),
    ];
    const faults = [];

    // A die's button is unseen and round, so choices.spec.ts measures it instead.
    const covers = (a: Element, b: Element) =>
      a.matches(".die-toggle")
        ? b.matches(".die-toggle, :not(a, button, input), [readonly]")
        : a.matches(".cover") && a.closest(".seat, .sheet")?.contains(b);
    // A bubble hangs over the tray's rim, and a die may land anywhere in the tray.
    const isBrushing = (a: Element, b: Element) => a.matches(".body") && b.closest(".speech");
    const areKin = (a: Element, b: Element) =>
      isBrushing(a, b) ||
      isBrushing(b, a) ||
      a.contains(b) ||
      b.contains(a) ||
      a.closest("label, .stack")?.contains(b) ||
      covers(a, b) ||
      covers(b, a);
    for (const [index, a] of parts.entries()) {
      for (const b of parts.slice(index + 1)) {
        const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
        if (across > 1 && down > 1 && !areKin(a.element, b.element))
          faults.push(`${a.text} overlaps ${b.text}`);
      }
    }

    for (const { element, text, box } of parts) {
      const home = (element.closest("td, th, h2") ??
        element.parentElement?.closest("button, .tray, .card, body")) as Element;
      const { left, right, top, bottom } = home.getBoundingClientRect();
      const spill = Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom);
      if (spill > 1 && !element.closest("dialog")) faults.push(`${text} spills out of its box`);
      const isCut =
        element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
      if (
        isCut &&
        element.matches("textarea[readonly]:not(.unseen), [inputmode=numeric]:not([aria-invalid=true])")
      )
        faults.push(`${text} is cut`);
    }

    for (const { element, text, box } of controls) {
      if (Math.min(box.width, box.height) < 43.99 && !element.matches("[readonly], .die-toggle"))
        faults.push(`${text} is small`);
    }
    return [...new Set(faults)];
  });
}

/** Text that has not kept up with a default font of `size` pixels, or that is cut short or broken in mid-word. */
export async function textFaults(page: Page, size: number): Promise<string[]> {
  return (await lineMeterOf(page)).evaluate((measureLines, size) => {
    const faults = [];
    for (const { element, text } of measureLines()) {
      const { fontSize, textOverflow } = getComputedStyle(element);
      if (Number.parseFloat(fontSize) < size * 0.7) faults.push(`${text} is shrunk to ${fontSize}`);
      // A word this long is a name or a link, which has to give way somewhere.
      if (/\S{16}/.test(element.textContent || text)) continue;
      const isCut =
        element.scrollWidth > element.clientWidth + 1 ||
        element.scrollHeight > element.clientHeight + size / 2;
      if (isCut && textOverflow === "ellipsis") faults.push(`${text} is cut short`);
      for (const node of element.childNodes) {
        if (!(node instanceof Text)) continue;
        for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}\p{N},]+/gu)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1)
            faults.push(`${word} is broken`);
        }
      }
    }
    return [...new Set(faults)];
  }, size);
}

/** By how many pixels the page, or its open dialog, can be scrolled. */
export function scrollOf(page: Page): Promise<{ across: number; down: number }> {
  return page.evaluate(() => {
    const view = document.querySelector("dialog[open]") ?? document.documentElement;
    return { across: view.scrollWidth - view.clientWidth, down: view.scrollHeight - view.clientHeight };
  });
}

/** The lines that fall short of WCAG AA against the pixels that are really painted behind them. */
export async function faintLines(page: Page): Promise<string[]> {
  await page.evaluate(() => {
    const unlettered = new CSSStyleSheet();
    // The upright box around a tilted badge's text would take in the badge's outline.
    unlettered.replaceSync(`
      * { -webkit-text-fill-color: transparent }
      text { fill-opacity: 0 }
      .turn { rotate: none !important }
      ::selection { background: #0000 }`);
    document.adoptedStyleSheets.push(unlettered);
  });
  const lines = await (await lineMeterOf(page)).evaluateHandle((measureLines) => measureLines());
  const picture = (await page.screenshot({ caret: "initial" })).toString("base64");
  await page.evaluate(() => void document.adoptedStyleSheets.pop());

  return lines.evaluate(async (lines, picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", {
      willReadFrequently: true,
    });
    const linear = (byte: number) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const light = (pixels: Uint8ClampedArray, at: number) =>
      0.2126 * linear(pixels[at]) + 0.7152 * linear(pixels[at + 1]) + 0.0722 * linear(pixels[at + 2]) + 0.05;
    const opacityOf = (element: Element | null): number =>
      element ? Number(getComputedStyle(element).opacity) * opacityOf(element.parentElement) : 1;

    return lines.flatMap(({ element, text, box }) => {
      if (element.closest('[aria-disabled="true"]') || box.width < 1) return [];
      const { color, fill, fontSize } = getComputedStyle(element);
      const fillStyle = element instanceof SVGElement ? fill : color;
      const area = [box.x, box.y, box.width, box.height].map(Math.round);
      canvas.globalAlpha = 1;
      canvas.drawImage(image, ...area, ...area);
      const behind = canvas.getImageData(...area).data;
      Object.assign(canvas, { globalAlpha: opacityOf(element), fillStyle }).fillRect(...area);
      const inked = canvas.getImageData(...area).data;

      let worst = 21;
      for (let at = 0; at < behind.length; at += 4) {
        const ratio = light(inked, at) / light(behind, at);
        worst = Math.min(worst, Math.max(ratio, 1 / ratio));
      }
      return worst < (Number.parseFloat(fontSize) >= 24 ? 3 : 4.5) ? [`${text}: ${worst.toFixed(2)}`] : [];
    });
  }, picture);
}
