import "./lesson.css";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  about: string;
  /** Settings or key figures, above the chart. */
  top?: ComponentChildren;
  children: ComponentChildren;
}

/** One card of the odds page. */
export function Lesson({ title, about, top, children }: Props): VNode {
  const id = useId();
  return (
    <section class="lesson card" aria-labelledby={id}>
      <div class="lesson-head">
        <div>
          <h2 id={id}>{title}</h2>
          <p>{about}</p>
        </div>
        {top}
      </div>
      <div class="lesson-body">{children}</div>
    </section>
  );
}

/** A few numbers to take away, each with its name. */
export function KeyFigures({ figures }: { figures: [name: string, figure: string][] }): VNode {
  return (
    <dl class="key-figures">
      {figures.map(([name, figure], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
