/** The one puzzle screen: the real table in a position, and after the answer every choice with the reason. */
import "./coach.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Entrant } from "../../../core/game.ts";
import { inSentence, nameKey } from "../../../core/names.ts";
import {
  type Choice,
  choicesWith,
  inHundred,
  placesFor,
  reasonFor,
  topicOf,
} from "../../../games/dice-roller/coach.ts";
import { diceRoller } from "../../../games/dice-roller/definition.ts";
import { positionNumber } from "../../../games/dice-roller/puzzles.ts";
import {
  type DiceRollerMove,
  type DiceRollerView,
  other,
  type Pair,
  perSeat,
  waitingThrow,
} from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/puzzle.ts";
import { joined, listed, signed } from "../../../i18n/formats.ts";
import { newHeader } from "../../../table/save.ts";
import { DiceRollerScreen } from "../../games/dice-roller/screen.tsx";
import { FlatDie } from "../../pieces/dice/cube.tsx";
import { ownPlayer, prefer, preferences } from "../../platform/preferences.ts";
import { Watched } from "../../platform/watched.ts";
import { ExtrasContext } from "../../table/stage.tsx";
import type { Step, TableLink } from "../../table/table-link.ts";
import { forgetDraft } from "../../table/use-draft.ts";
import { announcement } from "../../ui/announcer.tsx";
import { BigButtons } from "../../ui/big-button.tsx";

/** All puzzles are one match to the table, so they keep one draft of lifted dice between them. */
const MATCH = "puzzle";

export interface Position {
  view: DiceRollerView;
  players: Entrant[];
}

interface Props extends Position {
  heading: string;
  /** For the bar on top. */
  note: string;
  answer: DiceRollerMove | undefined;
  onAnswer(move: DiceRollerMove, isBest: boolean): void;
  nextLabel: string;
  onNext(): void;
  /** Stands under the reason. */
  children?: VNode;
}

export function Puzzle({
  view,
  players,
  heading,
  note,
  answer,
  onAnswer,
  nextLabel,
  onNext,
  children,
}: Props): VNode {
  const topic = topicOf(view);
  const link = useMemo((): TableLink => {
    const header = {
      ...newHeader({ game: view.game, setup: { mode: "computer", players, houseRules: view.houseRules } }),
      id: MATCH,
    };
    return {
      latest: new Watched<Step>({
        definition: diceRoller,
        header,
        view,
        n: positionNumber(view),
        record: null,
      }),
      seats: answer ? [] : [view.turn],
      actions: [],
      // No die is thrown: only the choice counts.
      async play(move): Promise<void> {
        forgetDraft(`lifted ${MATCH}`);
        prefer({ known: [...new Set([...preferences.value.known, topic])] });
        onAnswer(move as DiceRollerMove, isBest(choicesWith(view, move as DiceRollerMove)));
      },
      again: async () => {},
      newSettings: () => {},
    };
  }, [view, !answer]);

  const question = say.question({ topic, name: inSentence(view.players[view.turn].name) });
  const introduction = !preferences.value.known.includes(topic) && say.introduction({ topic });
  useLayoutEffect(() => {
    announcement.set(
      answer
        ? joined(verdictOn(choicesWith(view, answer)), reasonFor(view, answer))
        : joined(diceRoller.stakes(view), question, introduction),
    );
  }, [link]);

  const extras = {
    exercise: note,
    question: (
      <p class="question card">
        <strong>{question}</strong> {introduction}
      </p>
    ),
    controls: () =>
      answer && (
        <div class="controls answered">
          <Verdict view={view} answer={answer} />
          {children}
          <BigButtons label={nextLabel} ready choice={false} second={false} onPress={onNext} />
        </div>
      ),
  };
  return (
    <ExtrasContext.Provider value={extras}>
      <DiceRollerScreen link={link} heading={heading} />
    </ExtrasContext.Provider>
  );
}

function isBest(choices: Choice[]): boolean {
  return choices.some((choice) => choice.isChosen && choice.isBest);
}

function verdictOn(choices: Choice[]): string {
  return isBest(choices) ? say.right() : say.wrong();
}

function Verdict({ view, answer }: { view: DiceRollerView; answer: DiceRollerMove }): VNode {
  const choices = choicesWith(view, answer);
  return (
    <section class={isBest(choices) ? "coaching card right" : "coaching card"}>
      <h2>{verdictOn(choices)}</h2>
      <p>{reasonFor(view, answer)}</p>
      <ul>
        {choices.map(({ move, faces, chance, worth, isBest, isChosen }, rank) => (
          <li key={rank} class={isBest ? "best" : undefined}>
            <small class="tags">{say.tags({ isBest, isChosen })}</small>
            <strong>{say.choice({ move: move.type, faces: listed(faces, "and") })}</strong>
            <span class="faces" aria-hidden="true">
              {waitingThrow(view).map((face, place) => (
                <span
                  key={place}
                  class={move.type === "rethrow" && move.dice.includes(place) ? "again" : undefined}
                >
                  <FlatDie face={face} seat={view.turn} />
                </span>
              ))}
            </span>
            <small>{say.wins({ wins: inHundred(chance) })}</small>
            <small>{say.worth({ worth: signed(worth, placesFor(choices)) })}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A made puzzle, with this device's player as the chooser, always in the first seat, against the perfect computer. */
export function ownPosition(view: DiceRollerView): Position {
  const own = ownPlayer();
  const players = [
    own,
    {
      name: nameKey(own.name) === nameKey("Bolt") ? "Hal" : "Bolt",
      character: "robot",
      computer: "perfect",
    } as const,
  ];
  const seatOf = (seat: 0 | 1): 0 | 1 => (view.turn === 0 ? seat : other(seat));
  const turned = <T,>(pair: Pair<T>): Pair<T> => perSeat((seat) => pair[seatOf(seat)]);
  const { throws, totals, rethrows = [false, false], first = 0, owner = null } = view;
  return {
    players,
    view: {
      ...view,
      players: perSeat((seat) => ({ ...view.players[seat], name: (players[seat] as Entrant).name })),
      turn: 0,
      first: seatOf(first),
      owner: owner === null ? null : seatOf(owner),
      throws: turned(throws),
      totals: turned(totals),
      rethrows: turned(rethrows),
    },
  };
}
