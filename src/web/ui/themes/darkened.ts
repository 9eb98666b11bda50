import { lazyStyles } from "../styles.ts";

export async function standUpToForcedDark(): Promise<void> {
  if (isDarkened()) await lazyStyles(() => import("./darkened.css?inline"))();
}

/** A browser's forced dark mode tells of itself only by darkening what asks to stay light. */
function isDarkened(): boolean {
  const probe = document.head.appendChild(document.createElement("meta"));
  probe.style.cssText = "color-scheme: only light; color: Canvas";
  const { color } = getComputedStyle(probe);
  probe.remove();
  return Number.parseInt(color.slice("rgb(".length), 10) < 128;
}
