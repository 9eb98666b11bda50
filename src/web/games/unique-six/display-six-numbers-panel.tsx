import { Component, type ComponentChildren, type VNode } from "preact";
import { Frame } from "../../shell/frame.tsx";

interface Props {
  title(): string;
  rules: readonly (() => string)[];
  children: ComponentChildren;
}

/** The titled frame that shows a panel of Unique Six, with that panel's rules at hand. */
export class DisplaySixNumbersPanel extends Component<Props> {
  override render(): VNode {
    const { title, rules, children } = this.props;
    return (
      <Frame title={title()} rules={() => rules.map((rule) => rule())}>
        {children}
      </Frame>
    );
  }
}
