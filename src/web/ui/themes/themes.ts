import { preferences } from "../../platform/preferences.ts";

export interface Theme {
  id: string;
  /** Fetches its styles. The two themes of a first visit come with the page. */
  load?(): Promise<unknown>;
}

const FELT: Theme = { id: "felt" };
const PAPER: Theme = { id: "paper" };

export const THEMES: Theme[] = [
  FELT,
  PAPER,
  { id: "neon", load: () => import("./neon.css") },
  { id: "picnic", load: () => import("./picnic.css") },
];

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function systemTheme(): Theme {
  return systemIsDark.matches ? FELT : PAPER;
}

export function currentTheme(): Theme {
  return THEMES.find(({ id }) => id === preferences.value.theme) ?? systemTheme();
}

/** Tells whether the theme is ready to be worn. */
export async function loadTheme(theme: Theme): Promise<boolean> {
  try {
    await theme.load?.();
    return true;
  } catch {
    return false;
  }
}

/** A custom property of the theme that is worn: themes describe their sound and bounce in CSS too. */
export function themeValue(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

export function themeNumber(name: string): number {
  return Number(themeValue(name));
}

/** Dresses the page in the chosen theme, now and whenever the choice changes. */
export function wearTheme(): Promise<void> {
  const wear = async (): Promise<void> => {
    const theme = currentTheme();
    const root = document.documentElement;
    if (root.dataset.theme === theme.id) return;
    const isReady = await loadTheme(theme);
    if (theme !== currentTheme()) return;
    root.dataset.theme = isReady ? theme.id : (root.dataset.theme ?? systemTheme().id);
    document.querySelector('[name="theme-color"]')?.setAttribute("content", themeValue("ground"));
  };
  if (isDarkened()) import("./darkened.css").catch(() => {});
  preferences.watch(wear);
  systemIsDark.addEventListener("change", wear);
  return wear();
}

/** A browser's forced dark mode tells of itself only by darkening what asks to stay light. */
function isDarkened(): boolean {
  const probe = document.head.appendChild(document.createElement("meta"));
  probe.style.cssText = "color-scheme: only light; color: Canvas";
  const { color } = getComputedStyle(probe);
  probe.remove();
  return Number.parseInt(color.slice("rgb(".length), 10) < 128;
}
