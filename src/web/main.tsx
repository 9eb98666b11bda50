import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { App, fetchScreensAhead } from "./app.tsx";
import { speak } from "./platform/language.ts";
import { whenIdle } from "./platform/lazy.tsx";
import { rehearse } from "./rehearsal.tsx";
import { connection } from "./storage/database.ts";
import { unsaved } from "./storage/memory.ts";
import { guardAgainstSlips } from "./ui/slips.ts";
import { listenForSound } from "./ui/sound/cue.ts";
import { wearTheme } from "./ui/themes/themes.ts";

/** The newest features that the app needs: of Chrome 111, Safari 16.4 and Firefox 125 in turn. */
const isFit =
  CSS.supports("color", "color-mix(in srgb, red, red)") &&
  matchMedia("(width >= 0)").matches &&
  "Segmenter" in Intl;

// The notice is in the page itself, so it also stays where this script cannot even be parsed.
if (isFit) {
  document.getElementById("unfit")?.remove();
  // Storage opens while the screen's code is on its way. The screen reports any trouble with it.
  connection.use(async () => {}).catch(() => {});
  Promise.all([firstSpeech, wearTheme()]).then(([speech]) => {
    if (speech) speak(speech);
    render(<App />, document.body);
    rehearse();
    addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
    whenIdle(async () => (await import("./shell/languages.ts")).followLanguage());
    guardAgainstSlips();
    listenForSound();
    fetchScreensAhead();
    // Without its service worker, the app still plays while there is a network.
    whenIdle(async () => (await import("./offline/updates.ts")).keepOffline());
  });
}
