import "./ui/base.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { listenForSound } from "./sound/cue.ts";
import { wearTheme } from "./themes/themes.ts";

wearTheme().then(() => {
  render(<App />, document.body);
  listenForSound();
});
