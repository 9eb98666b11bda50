import "./felt.css";
import "./paper.css";
import { whenIdle } from "../../platform/lazy.tsx";
import { preferences } from "../../platform/preferences.ts";
import { lazyStyles } from "../styles.ts";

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
  { id: "neon", load: lazyStyles(() => import("./neon.css?inline")) },
  { id: "picnic", load: lazyStyles(() => import("./picnic.css?inline")) },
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
  whenIdle(async () => (await import("./darkened.ts")).standUpToForcedDark());
  preferences.watch(wear);
  systemIsDark.addEventListener("change", wear);
  return wear();
}
