/** The table at which a pupil plays an experiment's trials, with what they are told of the class. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inSentence } from "../../../core/names.ts";
import { explain } from "../../../core/refusal.ts";
import { sum } from "../../../core/types.ts";
import { answerOf, type Experiment } from "../../../experiments/experiment.ts";
import type { DiceRollerView } from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/class.ts";
import { answerIs } from "../../../i18n/compiled/class-board.ts";
import { rematch } from "../../../i18n/compiled/dice-roller-table.ts";
import { grouped, joined, tenths } from "../../../i18n/formats.ts";
import { TableScreen } from "../../games/index.tsx";
import { characterOf } from "../../pieces/characters/cast.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { Chart } from "../../pieces/charts/chart.tsx";
import { pictureOf } from "../../pieces/charts/picture.ts";
import { Hand } from "../../pieces/dice/hand.tsx";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { NotLoaded } from "../../shell/message.tsx";
import type { Action } from "../../shell/notices.tsx";
import { type Play, Stage, throwing } from "../../table/stage.tsx";
import { BigButton } from "../../ui/big-button.tsx";
import { classes } from "./known-classes.ts";
import type { PupilClient } from "./pupil-client.ts";
import { GameLink, PupilLink, ThrowLink } from "./pupil-link.ts";

export interface PupilProps {
  client: PupilClient;
  experiment: Experiment;
  /** What the menu offers. */
  actions: Action[];
  isCutOff: boolean;
}

/** What a table says of the class. */
interface News {
  experiment: Experiment;
  /** Why play, sending or the next experiment is held up. */
  holdUp: string;
  /** The pupil's guess, with the answer once it is revealed. */
  guess: string;
  /** What the board calls a namesake. */
  label: string;
  isRevealed: boolean;
  isSending: boolean;
  counts: number[];
  trials: number;
  lastGame: string | null;
}

export function PupilTable(props: PupilProps): VNode | null {
  const { client, experiment } = props;
  const news = useNews(props);
  const [link, setLink] = useState<PupilLink | "failed">();
  useLayoutEffect(() => {
    if (experiment.trial === "throw") setLink(new ThrowLink(client, experiment));
    else GameLink.open(client, experiment).then(setLink, () => setLink("failed"));
  }, []);
  useLayoutEffect(() => (link instanceof PupilLink ? link.follow() : undefined), [link]);
  if (link === "failed") return <NotLoaded />;
  if (!link) return null;
  link.actions = props.actions;
  if (link instanceof ThrowLink) {
    return (
      <Frame title={experiment.words.name()}>
        <Stage link={link}>{(play) => <Throws play={play} news={news} />}</Stage>
      </Frame>
    );
  }
  if (experiment.trial === "game") {
    const exercise = news.isRevealed ? undefined : experiment.words.name();
    return (
      <TableScreen link={link} exercise={exercise} overlay={(play) => <Placing play={play} news={news} />} />
    );
  }
  return (
    <TableScreen
      link={link}
      exercise={experiment.words.name()}
      question={<Note news={news} />}
      controls={(play) =>
        play.view.phase === "over" && !play.landed ? <MatchEnd play={play} news={news} /> : undefined
      }
    />
  );
}

function useNews({ client, experiment, isCutOff }: PupilProps): News {
  const status = useWatched(client.status);
  const refusal = useWatched(client.holdUp);
  // The class may have gone on, while this pupil finishes a trial.
  const lesson = client.lesson?.experiment === experiment.id ? client.lesson : undefined;
  const { isRevealed = false, guess = null, trials = 0, lastGame = null } = lesson ?? {};
  const games = client.unsent.filter((made) => "game" in made).length;
  const offline = isCutOff && (classes.isKept ? say.offline : say.offlineUnkept)({ games });
  const goneOn = lesson ? "" : say.goneOn();
  const answer = isRevealed && answerIs({ answer: tenths(answerOf(experiment)) });
  return {
    experiment,
    holdUp: status?.isPaused ? say.pausedForPupil() : offline || (refusal ? explain(refusal) : goneOn),
    guess: joined(guess !== null && say.guessed({ guess }), answer),
    label:
      status?.name && status.nth > 1
        ? say.calledOnBoard({ name: inSentence(status.name), nth: status.nth })
        : "",
    isRevealed,
    isSending: games > 0,
    counts: (lesson && status?.counts) ?? [],
    trials,
    lastGame,
  };
}

/** What holds play up, or else the guess. `first` goes before that. */
function Note({ news: { holdUp, guess, label }, first = "" }: { news: News; first?: string }): VNode {
  return (
    <p class="class-line" aria-live="polite">
      {holdUp || joined(first, guess, label)}
    </p>
  );
}

interface Props {
  play: Play;
  news: News;
}

/** Over the tray of a game for one: a note, and after the game, how it compares with the class's. */
function Placing({ play, news }: Props): VNode | null {
  const { experiment, counts } = news;
  const rolls = play.busy ? undefined : experiment.outcomeOf(play.view);
  if (rolls === undefined) {
    const word = news.holdUp || (play.n === 0 && news.label);
    return word ? (
      <p class="class-note card" role="alert">
        {word}
      </p>
    ) : null;
  }
  if (news.lastGame !== play.header.id)
    return <ClassChart news={news} first={news.isSending ? say.sending() : say.classSoFar()} />;
  const place = {
    others: sum(counts) - 1,
    fewer: sum(counts.slice(0, rolls)),
    more: sum(counts.slice(rolls + 1)),
  };
  return <ClassChart news={news} first={say.placed(place)} marked={rolls} />;
}

function ClassChart({ news, first, marked }: { news: News; first: string; marked?: number }): VNode {
  return (
    <section class="placing card" aria-label={say.placing()}>
      <Note news={news} first={first} />
      <Chart picture={pictureOf(news.experiment, news.counts, { isRevealed: news.isRevealed, marked })} />
    </section>
  );
}

/** In the place of a match's own end, whose review would tell the odds. */
function MatchEnd({ play, news }: Props): VNode {
  const sending = news.isSending ? say.sending() : "";
  return (
    <div class="controls">
      <Note news={news} first={news.lastGame === play.header.id ? say.onBoard() : sending} />
      <BigButton label={rematch()} ready={play.canAgain} onPress={() => play.presenter.again()} />
    </div>
  );
}

/** The table for trials of one throw: the dice, their total, and how many throws are left. */
function Throws({ play, news }: Props): VNode {
  const { words, trialsEach: all = 0 } = news.experiment;
  const faces = play.record?.faces;
  // A throw is counted before its dice rest, and shows as counted after.
  const made = useRef(0);
  if (!play.busy) made.current = news.trials;
  const isDone = made.current >= all;
  return (
    <div class="table solo throws">
      <div class="seat" data-seat={0}>
        <div class="figure">
          <Portrait
            character={characterOf(play.header.setup.players[0]?.character).id}
            mood={isDone ? "delighted" : "hopeful"}
          />
        </div>
        <p class="instructions">{words.task()}</p>
      </div>
      <div class="tray">
        <Hand {...throwing(play, 0)} dice={(play.view as DiceRollerView).dice} faces={faces} />
        <label class="current">
          {words.axis()}
          <input type="text" class="tile" readOnly tabIndex={-1} value={faces ? grouped(sum(faces)) : ""} />
        </label>
      </div>
      {isDone && (
        <ClassChart
          news={news}
          first={joined(faces && play.definition.narrate(play.record, play.view), say.classSoFar())}
        />
      )}
      <div class="controls">
        <p class="throws-made">{say.throws({ made: made.current, all })}</p>
        {!isDone && <Note news={news} />}
        <BigButton
          label={isDone ? say.allThrown() : say.rollDice()}
          isWaiting={isDone}
          ready={!isDone && play.canAgain}
          onPress={() => play.presenter.press({ type: "throw", seat: 0 })}
        />
      </div>
    </div>
  );
}
