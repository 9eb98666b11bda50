import "./big-buttons.css";
import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BigButton } from "../ui/big-button.tsx";
import { takeFocus } from "../ui/focus.ts";

/** The other thing that a player may do, such as to double or to stop. */
export interface Second {
  label: string;
  onPress(): void;
}

type Props = ComponentProps<typeof BigButton> & { second: Second | false | undefined };

/** The big button, and while there is a choice one other beside it. Both are ready together. */
export function BigButtons({ second, ...big }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const focusBig = (): void => takeFocus(ref.current?.querySelector<HTMLElement>(".go"));
  // A choice's own controls go when it is made, and must not take the focus with them.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusBig();
  }, [big.label, big.ready]);

  return (
    <div ref={ref} class="pair with-choice">
      <BigButton {...big} />
      {second && (
        <BigButton
          isNext={false}
          label={second.label}
          ready={big.ready}
          onPress={() => {
            focusBig();
            second.onPress();
          }}
        />
      )}
    </div>
  );
}
