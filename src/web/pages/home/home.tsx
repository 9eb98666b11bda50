import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { definitionOf } from "../../../games/index.ts";
import * as sayDaily from "../../../i18n/compiled/daily.ts";
import * as say from "../../../i18n/compiled/home.ts";
import * as sayOwnTables from "../../../i18n/compiled/own-tables.ts";
import { practice } from "../../../i18n/compiled/puzzle.ts";
import { joined } from "../../../i18n/formats.ts";
import type { Card } from "../../games/about.ts";
import { ABOUT, aboutOf } from "../../games/index.tsx";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { linkTo } from "../../platform/route.ts";
import { useToday } from "../../platform/today.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { useIsSlow } from "../../shell/message.tsx";
import { daily, dayToPlay, PUZZLES_A_DAY, scoreOn, streakOn } from "../../storage/daily.ts";
import { storageChanged } from "../../storage/tabs.ts";
import { LocalTable } from "../../table/local-table.ts";
import { labelOf } from "../../table/remote/own-tables.ts";
import { ownTables, rememberTable } from "../../table/remote/seats.ts";
import { isUnderWay, type Step } from "../../table/table-link.ts";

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
          <TodaysFive />
        </nav>
        <p class="more">
          <OwnTables />
          <a class="button" href={linkTo("practice")}>
            {practice()}
          </a>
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

  const action = step === undefined ? undefined : step ? say.goOn() : say.play();
  return (
    <HomeCard
      path={card.path}
      title={card.title()}
      line={isSlow ? say.looking() : (progress ?? card.blurb())}
      action={action}
      onClick={leaveLastGame}
    >
      <card.Picture />
    </HomeCard>
  );
}

function TodaysFive(): VNode {
  const { days } = useWatched(daily);
  const today = dayToPlay(days, useToday());
  const answers = days[today]?.answers ?? [];
  const [best, streak] = [scoreOn(days, today), streakOn(days, today)];
  const isBegun = answers.length > 0;
  const state =
    best !== undefined
      ? sayDaily.done({ best })
      : isBegun
        ? sayDaily.toGo({ left: PUZZLES_A_DAY - answers.length })
        : sayDaily.blurb();
  return (
    <HomeCard
      path="daily"
      title={sayDaily.title()}
      line={joined(state, streak > 0 && sayDaily.streak({ days: streak }))}
      action={best !== undefined ? sayDaily.seeScore() : isBegun ? say.goOn() : say.play()}
    >
      <Portrait character="owl" mood={best === undefined ? "hopeful" : "delighted"} />
      <span class="collection five">
        {Array.from({ length: PUZZLES_A_DAY }, (_, puzzle) => (
          <i key={puzzle} data-best={answers[puzzle]?.isBest.toString()} />
        ))}
      </span>
    </HomeCard>
  );
}

interface CardProps {
  path: string;
  title: string;
  line: string;
  /** Undefined while it is not known. */
  action: string | undefined;
  onClick?(): void;
  /** The picture. */
  children: ComponentChildren;
}

function HomeCard({ path, title, line, action, onClick, children }: CardProps): VNode {
  return (
    <a class="game" href={linkTo(path)} onClick={onClick}>
      <div class="tray" aria-hidden="true">
        {children}
      </div>
      <div class="caption">
        <h2>{title}</h2>
        <p>{line}</p>
        <span class="button go" style={{ visibility: action ? undefined : "hidden" }}>
          {action ?? say.play()}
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
function OwnTables(): VNode {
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
