import "./classroom.css";
import type { VNode } from "preact";
import { Frame } from "../../shell/frame.tsx";
import { MatchLesson } from "./match-lesson.tsx";
import { OwnFacesLesson } from "./own-faces-lesson.tsx";
import { SixFacesLesson } from "./six-faces-lesson.tsx";
import { TotalsLesson } from "./totals-lesson.tsx";

export function OddsScreen(): VNode {
  return (
    <Frame title="Odds">
      <div class="classroom">
        <p class="lead">
          <strong>
            <span>One game is luck.</span> <span>Ten thousand are a pattern.</span>
          </strong>{" "}
          Simulate more, and watch the outlines fill.
        </p>
        <TotalsLesson />
        <SixFacesLesson />
        <MatchLesson />
        <OwnFacesLesson />
      </div>
    </Frame>
  );
}
