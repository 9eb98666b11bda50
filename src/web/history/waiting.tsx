import type { ComponentChildren, VNode } from "preact";
import { Portrait } from "../characters/portrait.tsx";

export function Waiting({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="message">
      <Portrait character="owl" />
      <p>{children}</p>
    </div>
  );
}
