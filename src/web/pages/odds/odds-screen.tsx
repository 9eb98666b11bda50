import "./odds.css";
import type { FunctionComponent, VNode } from "preact";
import { GAMES } from "../../../games/index.ts";
import * as say from "../../../messages/compiled/odds-page.ts";
import { aboutOf } from "../../games/about.ts";
import { Frame } from "../../shell/frame.tsx";
import { OwnFacesLesson } from "./own-faces-lesson.tsx";

/** The page, once every game's lessons have come. The games take turns on it. */
export async function loadOddsScreen(): Promise<FunctionComponent> {
  const byGame = GAMES.map(({ id }) => aboutOf(id).lessons ?? []);
  const inTurn = byGame.flatMap((loads) => [...loads.entries()]).sort(([a], [b]) => a - b);
  const lessons = await Promise.all(inTurn.map(([, load]) => load()));
  return () => <OddsScreen lessons={lessons} />;
}

function OddsScreen({ lessons }: { lessons: FunctionComponent[] }): VNode {
  return (
    <Frame title={say.title()}>
      <div class="odds-page">
        <p class="lead">
          <strong>
            <span>{say.luck()}</span> <span>{say.pattern()}</span>
          </strong>{" "}
          {say.lead()}
        </p>
        {lessons.map((Lesson, index) => (
          <Lesson key={index} />
        ))}
        <OwnFacesLesson />
      </div>
    </Frame>
  );
}
