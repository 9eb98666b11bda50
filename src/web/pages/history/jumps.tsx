import type { VNode } from "preact";
import * as say from "../../../i18n/compiled/history.ts";
import { takeFocus } from "../../ui/focus.ts";

/** On a narrow screen, the way past a page of games. They are buttons, as the address's hash is the route. */
export function Jumps(): VNode {
  return (
    <div class="jumps">
      <button type="button" class="button" onClick={() => jumpTo(".beside")}>
        {say.records()}
      </button>
      <button type="button" class="button" onClick={() => jumpTo(".backup")}>
        {say.backup()}
      </button>
    </div>
  );
}

function jumpTo(selector: string): void {
  const part = document.querySelector<HTMLElement>(selector);
  part?.scrollIntoView();
  takeFocus(part);
}
