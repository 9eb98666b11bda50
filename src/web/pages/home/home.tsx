import "./home.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Definition, Form } from "../../../core/game.ts";
import { GAMES } from "../../../games/index.ts";
import * as say from "../../../messages/compiled/home.ts";
import { aboutOf } from "../../games/about.ts";
import type { Card } from "../../games/about-game.ts";
import { LocalTable } from "../../links/local-table.ts";
import { isUnderWay } from "../../links/quitting.ts";
import type { Step } from "../../links/table-link.ts";
import { afterFirstPaint, lazy } from "../../platform/lazy.tsx";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { useIsSlow } from "../../shell/waiting.tsx";
import { storageChanged } from "../../storage/tabs.ts";

const OwnTables = lazy(async () => {
  await afterFirstPaint();
  return (await import("./own-tables.tsx")).OwnTables;
}, null);

const EXTRAS = GAMES.flatMap(({ id }) => {
  const { extra } = aboutOf(id);
  return extra ? lazy(extra, null) : [];
});

export function Home(): VNode {
  return (
    <Frame title="Sixfold" isHome>
      <div class="home">
        <hgroup>
          <h1>Sixfold</h1>
          <p>{say.tagline()}</p>
        </hgroup>
        <nav aria-label={say.games()}>
          {GAMES.flatMap((game: Definition) =>
            game.forms.map((form, index) => (
              <Game key={form.path} game={game} form={form} card={aboutOf(game.id).cards[index] as Card} />
            )),
          )}
        </nav>
        <p class="more">
          <OwnTables />
          {EXTRAS.map((Extra, index) => (
            <Extra key={index} />
          ))}
          <a class="button" href={linkTo("history")}>
            {say.history()}
          </a>
          <a class="button" href={linkTo("odds")}>
            {say.odds()}
          </a>
          <a class="button" href={linkTo("class")}>
            {say.forClass()}
          </a>
        </p>
      </div>
    </Frame>
  );
}

function Game({ game, form, card }: { game: Definition; form: Form; card: Card }): VNode {
  const [table] = useState(() => new LocalTable(game, form.path));
  // Undefined until storage has answered.
  const [step, setStep] = useState<Step | null>();
  const isSlow = useIsSlow(step === undefined);
  const change = useWatched(storageChanged);
  useLayoutEffect(() => {
    gameToContinue(table).then(setStep, () => setStep(null));
  }, [change]);

  const progress = step && (aboutOf(game.id).progress ?? game.stakes)(step.view);

  // The game's own screen reports a table that does not open.
  const leaveLastGame = (): Promise<void> => table.clearIfOver().catch(() => {});

  return (
    <a class="game" href={linkTo(form.path)} onClick={leaveLastGame}>
      <div class="tray" aria-hidden="true">
        <card.Picture />
      </div>
      <div class="caption">
        <h2>{form.title()}</h2>
        <p>{isSlow ? say.looking() : (progress ?? card.blurb())}</p>
        <span class="button go" style={{ visibility: step === undefined ? "hidden" : undefined }}>
          {step ? say.goOn() : say.play()}
        </span>
      </div>
    </a>
  );
}

/** The table's latest step, or null if no game is under way. */
async function gameToContinue(table: LocalTable): Promise<Step | null> {
  await table.catchUp();
  const step = table.latest.value;
  return step && isUnderWay(step) ? step : null;
}
