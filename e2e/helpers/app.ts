import { type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import type { Preferences } from "../../src/web/platform/preferences.ts";
import type { Wording } from "./words.ts";

/** Each game adds its own. */
export type Remembered = Partial<Preferences> & Record<string, unknown>;

export const THEMES = { felt: "Card room", paper: "Paper board", neon: "Arcade", picnic: "Picnic" };

/** How much faster than life the browser runs animations, unless a test sets the pace. */
const HURRIED = 20;

/** The app in one tab, as a player finds it: by role and name wherever there is one. */
export class App {
  readonly page: Page;
  /** Turns a name in English into what the page says. */
  readonly words: Wording;
  readonly roll: Locator;
  readonly flip: Locator;
  readonly bet: Locator;
  readonly status: Locator;
  readonly dialog: Locator;
  readonly sheet: Locator;
  /** Whichever button is the next step. */
  readonly big: Locator;
  readonly stakes: Locator;
  readonly money: Locator;
  readonly totals: Locator;
  #devTools: Promise<CDPSession> | undefined;

  constructor(page: Page, words: Wording = (english) => english) {
    this.page = page;
    this.words = words;
    this.roll = this.button(/^Roll/);
    this.flip = this.button(/^Flip coin/);
    this.bet = this.field("Bet");
    this.status = page.getByRole("status");
    this.dialog = page.getByRole("dialog");
    this.sheet = page.getByRole("table", { name: words("Score sheet") });
    this.big = page.locator("main .go.big");
    this.stakes = page.locator(".stakes");
    this.money = page.locator(".purse .amount");
    this.totals = page.locator(".total > :last-child");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name: this.words(name), exact: true });
  }

  field(name: string | RegExp): Locator {
    return this.page.getByRole("textbox", { name: this.words(name), exact: true });
  }

  /** Opens a route such as "dice-roller?seed=x". `remembered` is what a browser with no preferences yet is given. */
  async open(route = "", remembered: Remembered = {}): Promise<void> {
    await this.page.addInitScript(
      (stored) => {
        try {
          localStorage["sixfold.preferences"] ??= stored;
        } catch {
          // Some tests block storage.
        }
      },
      JSON.stringify({ version: 1, quick: true, ...remembered }),
    );
    await this.page.goto(`./#/${route}`);
    await this.pace(HURRIED);
    await expect(this.page.getByRole("main")).not.toBeEmpty();
  }

  /** Opens a game's route, and leaves its first window as it is filled in. */
  async begin(route: string, remembered: Remembered = {}): Promise<void> {
    await this.open(route, remembered);
    if (!/^unique-six(\?|$)/.test(route)) await this.start();
    await expect(this.roll).toBeEnabled();
  }

  /** Presses Start from no place on the screen, so that Roll need not wait out a double tap. */
  async start(): Promise<void> {
    await this.button(/^Start/).dispatchEvent("click");
  }

  /** Presses a button, and waits until all that it set off is at rest. */
  async press(button: Locator): Promise<void> {
    await button.click();
    await this.rested();
  }

  async rested(): Promise<void> {
    await this.page.waitForFunction(() => document.querySelector('main .go.big:not([aria-disabled="true"])'));
  }

  async throwDice(times = 1): Promise<void> {
    for (let thrown = 0; thrown < times; thrown++) await this.press(this.roll);
  }

  /** Throws and flips until the match or the game is over. */
  async playToEnd(): Promise<void> {
    const goesOn = this.words(/^(Roll(?!s)|Flip)/) as RegExp;
    while (goesOn.test(await this.big.innerText())) await this.press(this.big);
  }

  /** Presses a button of the menu. */
  async choose(action: string): Promise<void> {
    await this.button("Menu").click();
    await this.answer(action);
  }

  async answer(name: string): Promise<void> {
    await this.dialog.getByRole("button", { name: this.words(name), exact: true }).click();
  }

  async wear(theme: string): Promise<void> {
    await this.button("Menu").click();
    await this.dialog.getByRole("radio", { name: THEMES[theme as keyof typeof THEMES] }).check();
    await expect(this.page.locator("html")).toHaveAttribute("data-theme", theme);
    await this.answer("Close");
  }

  /** Changes the theme as another tab would, which leaves the focus and any dialog as they are. */
  async wearFromAnotherTab(theme: string): Promise<void> {
    await this.page.evaluate((theme) => {
      const key = "sixfold.preferences";
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), theme });
      dispatchEvent(new StorageEvent("storage", { key }));
    }, theme);
    await this.page.waitForFunction((theme) => document.documentElement.dataset.theme === theme, theme);
  }

  /** Sets the speed of the browser's animations: 1 is as in life, and 0 stops them. */
  async pace(playbackRate: number): Promise<void> {
    await (await this.#session()).send("Animation.setPlaybackRate", { playbackRate });
  }

  /** Sets the browser's default font size, in pixels. */
  async setFont(standard: number): Promise<void> {
    await (await this.#session()).send("Page.setFontSizes", { fontSizes: { standard } });
    await expect(this.page.locator("html")).toHaveCSS("font-size", `${standard}px`);
  }

  #session(): Promise<CDPSession> {
    this.#devTools ??= this.page.context().newCDPSession(this.page);
    return this.#devTools;
  }

  /** Stops animations and new timers, so that a throw stays in the air. Gives a function that lets them go on. */
  async holdTime(): Promise<() => Promise<void>> {
    await this.pace(0);
    const hold = await this.page.evaluateHandle(() => {
      const { promise, resolve } = Promise.withResolvers<void>();
      const real = window.setTimeout;
      // Short timers are how a page draws, and how it gets ready.
      window.setTimeout = (run, ms = 0) => real(ms > 100 ? () => promise.then(run) : run, ms);
      return {
        end() {
          window.setTimeout = real;
          resolve();
        },
      };
    });
    return async () => {
      await this.pace(HURRIED);
      await hold.evaluate(({ end }) => end());
    };
  }

  /** Waits for the dice or the coin to be on their way. */
  async inFlight(): Promise<void> {
    await this.page.waitForFunction(() =>
      document
        .querySelector(".tray")
        ?.getAnimations({ subtree: true })
        .some((one) => !(one instanceof CSSAnimation)),
    );
  }
}

/** The themes whose colours the page has been sent. */
export function loadedThemes(page: Page): Promise<string[]> {
  return page.evaluate((themes) => {
    const rules = [...document.styleSheets, ...document.adoptedStyleSheets].flatMap(({ cssRules }) => [
      ...cssRules,
    ]);
    return themes.filter((theme) => rules.some(({ cssText }) => cssText.includes(`[data-theme="${theme}"]`)));
  }, Object.keys(THEMES));
}
