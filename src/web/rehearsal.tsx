import { render } from "preact";
import { Portrait } from "./pieces/characters/portrait.tsx";
import { Hand } from "./pieces/dice/hand.tsx";
import { TopBar } from "./shell/frame.tsx";

/**
 * Lays out a table's pieces once, unseen, while the first screen's code is on its way.
 * A page's first text of each size and its first die take far longer than the second.
 */
export function rehearse(): void {
  const wings = document.body.appendChild(document.createElement("div"));
  render(
    <>
      <TopBar title="1" />
      <Portrait character="fox" />
      <Hand seat={0} dice={1} faces={undefined} thrown={undefined} isShaken={false} thrower="" />
      <input value="1" />
      <p class="stakes">1</p>
      <p class="button go big">1</p>
      <p class="button big aside">1</p>
    </>,
    wings,
  );
  wings.getBoundingClientRect();
  render(null, wings);
  wings.remove();
}
