import { render } from "preact";
import { grouped } from "../messages/formats.ts";
import { Portrait } from "./pieces/characters/portrait.tsx";
import { Hand } from "./pieces/dice/hand.tsx";
import { TopBar } from "./shell/frame.tsx";

/**
 * Lays out a table's pieces once, unseen, while the first screen's code is on its way.
 * A page's first number, its first text of each size and its first die take far longer than the second.
 */
export function rehearse(): void {
  const wings = document.body.appendChild(document.createElement("div"));
  const text = grouped(1);
  render(
    <>
      <TopBar title={text} />
      <Portrait character="fox" />
      <Hand seat={0} dice={1} faces={undefined} thrown={undefined} isShaken={false} thrower="" />
      <input value={text} />
      <p class="stakes">{text}</p>
      <p class="button go big">{text}</p>
      <p class="button big aside">{text}</p>
    </>,
    wings,
  );
  wings.getBoundingClientRect();
  render(null, wings);
  wings.remove();
}
