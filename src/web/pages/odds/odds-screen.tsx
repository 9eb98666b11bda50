import "./odds.css";
import type { VNode } from "preact";
import * as say from "../../../messages/compiled/odds-page.ts";
import { Frame } from "../../shell/frame.tsx";
import { MatchLesson } from "./match-lesson.tsx";
import { OwnFacesLesson } from "./own-faces-lesson.tsx";
import { SixFacesLesson } from "./six-faces-lesson.tsx";
import { TotalsLesson } from "./totals-lesson.tsx";

export function OddsScreen(): VNode {
  return (
    <Frame title={say.title()}>
      <div class="odds-page">
        <p class="lead">
          <strong>
            <span>{say.luck()}</span> <span>{say.pattern()}</span>
          </strong>{" "}
          {say.lead()}
        </p>
        <TotalsLesson />
        <SixFacesLesson />
        <MatchLesson />
        <OwnFacesLesson />
      </div>
    </Frame>
  );
}
