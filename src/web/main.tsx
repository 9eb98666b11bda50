import "./ui/base.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { afterFirstPaint } from "./lazy.tsx";
import { showStorageNotices } from "./play/storage-notices.ts";
import { listenForSound } from "./sound/cue.ts";
import { wearTheme } from "./themes/themes.ts";
import { guardAgainstSlips } from "./ui/slips.ts";

wearTheme().then(() => {
  showStorageNotices();
  render(<App />, document.body);
  guardAgainstSlips();
  listenForSound();
  // Without its service worker, the app still plays while there is a network.
  afterFirstPaint()
    .then(async () => (await import("./offline/updates.ts")).keepOffline())
    .catch(() => {});
});
