import "./styles.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { followLanguage } from "./shell/languages.ts";
import { showStorageNotices } from "./shell/storage-notices.ts";
import { welcomeTranslators } from "./shell/translators.ts";
import { keepOffline } from "./shell/updates.ts";
import { connection } from "./storage/database.ts";
import { unsaved } from "./storage/slots.ts";
import { guardAgainstSlips } from "./ui/slips.ts";
import { listenForSound } from "./ui/sound.ts";
import { wearTheme } from "./ui/themes/themes.ts";

/** The newest features that the app needs: of Chrome 111, Safari 16.4 and Firefox 125 in turn. */
const isSupported =
  CSS.supports("color", "color-mix(in srgb, red, red)") &&
  matchMedia("(width >= 0)").matches &&
  "Segmenter" in Intl;

// The notice is in the page itself, so it also stays where this script cannot even be parsed.
if (isSupported) start();

async function start(): Promise<void> {
  document.getElementById("unfit")?.remove();
  // Storage opens while the first screen is drawn, which reports any trouble with it.
  connection.use(async () => {}).catch(() => {});
  showStorageNotices();
  guardAgainstSlips();
  listenForSound();
  addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

  await Promise.all([followLanguage(), wearTheme()]);
  welcomeTranslators(() => {
    render(null, document.body);
    render(<App />, document.body);
  });
  render(<App />, document.body);

  // Without its service worker, the app still plays while there is a network.
  if (import.meta.env.PROD) document.fonts.ready.then(keepOffline).catch(() => {});
}
