import "./odds.css";
import type { VNode } from "preact";
import * as say from "../../../i18n/compiled/odds-page.ts";
import { MatchLesson } from "../../games/dice-roller/match-lesson.tsx";
import { TotalsLesson } from "../../games/dice-roller/totals-lesson.tsx";
import { SixFacesLesson } from "../../games/unique-six/six-faces-lesson.tsx";
import { Frame } from "../../shell/frame.tsx";
import { OwnFacesLesson } from "./own-faces-lesson.tsx";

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
