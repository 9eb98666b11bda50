import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { definitionOf } from "../../../games/index.ts";
import * as say from "../../../i18n/compiled/home.ts";
import * as sayOwnTables from "../../../i18n/compiled/own-tables.ts";
import type { Card } from "../../games/about.ts";
import { ABOUT, aboutOf } from "../../games/index.tsx";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { useIsSlow } from "../../shell/message.tsx";
import { storageChanged } from "../../storage/tabs.ts";
import { LocalTable } from "../../table/local-table.ts";
import { labelOf } from "../../table/remote/own-tables.ts";
import { ownTables, rememberTable } from "../../table/remote/seats.ts";
import { isUnderWay, type Step } from "../../table/table-link.ts";

const EXTRAS = Object.values(ABOUT).flatMap(({ Extra }) => Extra ?? []);

export function Home(): VNode {
  return (
    <Frame title="Sixfold" isHome>
      <div class="home">
        <hgroup>
          <h1>Sixfold</h1>
          <p>{say.tagline()}</p>
        </hgroup>
        <nav aria-label={say.games()}>
          {Object.entries(ABOUT).flatMap(([game, { cards }]) =>
            cards.map((card) => <Game key={card.path} game={game} card={card} />),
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

function Game({ game, card }: { game: string; card: Card }): VNode {
  const [table] = useState(() => new LocalTable(definitionOf(game), card.path));
  // Undefined until storage has answered.
  const [step, setStep] = useState<Step | null>();
  const isSlow = useIsSlow(step === undefined);
  const change = useWatched(storageChanged);
  useLayoutEffect(() => {
    gameToContinue(table).then(setStep, () => setStep(null));
  }, [change]);

  const progress = step && (aboutOf(game).progress ?? step.definition.stakes)(step.view);

  // The game's own screen reports a table that does not open.
  const leaveLastGame = (): Promise<void> => table.clearIfOver().catch(() => {});

  return (
    <a class="game" href={linkTo(card.path)} onClick={leaveLastGame}>
      <div class="tray" aria-hidden="true">
        <card.Picture />
      </div>
      <div class="caption">
        <h2>{card.title()}</h2>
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

/** The home page's way back to online games. */
export function OwnTables(): VNode {
  const [tables, setTables] = useState(ownTables);
  const forget = (id: string): void => {
    rememberTable(id, null);
    setTables(ownTables());
  };
  const labelled = tables.map(({ id, label, facts }) => ({ id, label: (facts && labelOf(facts)) ?? label }));
  return (
    <>
      {labelled.map(({ id, label }) => (
        <span key={id} class="own-table card">
          <a href={linkTo(`table/${id}`)}>{sayOwnTables.online({ label })}</a>
          <button
            type="button"
            class="tool"
            aria-label={sayOwnTables.hide({ label })}
            onClick={() => forget(id)}
          >
            ✕
          </button>
        </span>
      ))}
    </>
  );
}
