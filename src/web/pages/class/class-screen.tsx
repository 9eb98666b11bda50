import "./class.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Guess, Result } from "../../../classroom/results.ts";
import { explain, type Refusal } from "../../../core/refusal.ts";
import type { Experiment } from "../../../experiments/experiment.ts";
import { experimentOf } from "../../../experiments/index.ts";
import * as sayClass from "../../../i18n/compiled/class.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import type { Board } from "../../../online/class/board.ts";
import type { ClassWish } from "../../../online/class/protocol.ts";
import { Invite } from "../../pieces/invite/invite.tsx";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { Message } from "../../shell/message.tsx";
import { isSeatKept } from "../../table/remote/seats.ts";
import { ask, CloseButton, dismissDialog, showDialog } from "../../ui/dialog.tsx";
import { Problem, problemOf, TextField } from "../../ui/fields.tsx";
import { BoardView, Tool } from "./board.tsx";
import { NotConnected, useConnection } from "./connection.tsx";
import { PupilScreen } from "./pupil-screen.tsx";
import { type Pupil, Roster } from "./roster.tsx";
import { linkToBoard, readClassRoute, TeacherClient } from "./teacher-client.ts";

/** `#/class/CODE` is a pupil's, and `#/class/CODE/board` the teacher's. */
export function ClassScreen({ id }: { id: string }): VNode | null {
  const { code, isBoard, hadSecret } = readClassRoute(id);
  if (hadSecret) {
    // The address with the secret is replaced, so that Back does not lead to it either.
    location.replace(linkToBoard(code ?? ""));
    return null;
  }
  if (code) return isBoard ? <ClassBoard code={code} /> : <PupilScreen code={code} />;
  return (
    <Frame title={sayClass.title()}>
      <Message heading={sayClass.noClass()}>{sayClass.badCode()}</Message>
    </Frame>
  );
}

/** The teacher's board of a class on the server. */
function ClassBoard({ code }: { code: string }): VNode {
  const [client] = useState(() => new TeacherClient(code));
  const board = useWatched(client.latest)?.board;
  const connection = useConnection(client.line, board !== undefined);
  const [refusal, setRefusal] = useState<Refusal>();
  /** Left to itself, the invitation shows until the first result is in. */
  const [invites, setInvites] = useState<boolean>();
  useLayoutEffect(() => setRefusal(undefined), [connection.trouble]);

  const leave = (): void => {
    client.forget();
    location.hash = linkTo("class");
  };
  const { terms } = client;
  if (!board || !terms || connection.refusal)
    return <NotConnected {...connection} action={<Tool label={say.forget()} run={leave} />} />;

  const wish = (wished: ClassWish, then?: () => void): void => {
    setRefusal(undefined);
    client.ask(wished).then(then, setRefusal);
  };
  const { isPaused, title } = board;
  const experiment = experimentOf(board.experiment) as Experiment;
  const startAfresh = async (): Promise<void> => {
    if (
      await ask(
        say.askAfresh(),
        say.afreshExperiment({ name: experiment.words.name() }),
        say.afresh(),
        say.keep(),
      )
    )
      wish({ type: "afresh", experiment: experiment.id });
  };
  const deleteClass = async (): Promise<void> => {
    if (await ask(say.askDelete(), say.deleteCosts(), say.deleteClass(), say.keep()))
      wish({ type: "delete" }, leave);
  };

  const forget = async (): Promise<void> => {
    if (await ask(say.forget(), say.forgetCosts(), say.forget(), say.keep())) leave();
  };
  const { pupils, results, guesses } = contentsOf(board);
  const waiting = results.length === 0 ? say.pupils({ pupils: pupils.length }) : undefined;
  const isInviting = invites ?? results.length === 0;
  return (
    <Frame title={title || say.title()}>
      <BoardView
        experiment={experiment}
        results={results}
        guesses={guesses}
        isRevealed={board.revealed.has(experiment.id)}
        choose={({ id }) => wish({ type: "pick", experiment: id })}
        reveal={(isRevealed) => wish({ type: "reveal", experiment: experiment.id, isRevealed })}
        note={connection.trouble ?? (isPaused ? say.paused() : waiting)}
        aside={
          isInviting && (
            <section class="card inviting" aria-label={say.invitation()}>
              <Invite path={`class/${code}`} networks={terms.networks} isSpelledOut />
              <Problem text={isSeatKept() ? undefined : say.keyNotKept()} />
            </section>
          )
        }
        tools={
          <>
            <Tool
              label={isPaused ? say.resume() : say.pause()}
              run={() => wish({ type: "pause", isPaused: !isPaused })}
            />
            <Tool
              label={isInviting ? say.hideInvitation() : say.showInvitation()}
              run={() => setInvites(!isInviting)}
            />
            <Tool
              label={say.nameClass()}
              run={() => showDialog(say.nameClass(), <Naming client={client} title={title} />)}
            />
            <Tool label={say.move()} run={() => showDialog(say.move(), <TeacherLink client={client} />)} />
            <Problem text={refusal && explain(refusal)} />
          </>
        }
      >
        <Roster
          heading={say.pupils({ pupils: pupils.length })}
          pupils={pupils}
          removePupil={({ number }) => wish({ type: "remove-pupil", pupil: number })}
          removeResult={(game) => wish({ type: "remove-result", game })}
        />
        <div class="class-term">
          <Tool label={say.afresh()} run={startAfresh} />
          <Tool label={say.deleteClass()} run={deleteClass} />
          {board.link && <Tool label={say.forget()} run={forget} />}
          <p>{say.keptFor({ days: terms.keepDays })}</p>
        </div>
      </BoardView>
    </Frame>
  );
}

function Naming({ client, title }: { client: TeacherClient; title: string }): VNode {
  const [typed, setTyped] = useState(title);
  const [refusal, setRefusal] = useState<Refusal>();
  const save = (event: Event): void => {
    // The dialog stays open until the server has the name.
    event.preventDefault();
    client.ask({ type: "title", title: typed }).then(dismissDialog, setRefusal);
  };
  const label = say.className();
  return (
    <div class="naming">
      <TextField
        label={label}
        caption={label}
        value={typed}
        problem={problemOf(refusal)}
        onInput={setTyped}
      />
      <div class="buttons">
        <button type="submit" class="button go" onClick={save}>
          {sayClass.saveName()}
        </button>
        <Tool label={sayClass.cancel()} run={dismissDialog} />
      </div>
    </div>
  );
}

function TeacherLink({ client }: { client: TeacherClient }): VNode {
  const hasLink = Boolean(useWatched(client.latest)?.board.link);
  const [refusal, setRefusal] = useState<Refusal>();
  const makeLink = (): void => {
    setRefusal(undefined);
    client.makeLink().catch(setRefusal);
  };
  useLayoutEffect(() => (hasLink ? undefined : makeLink()), []);
  const { code, secret, terms } = client;
  return (
    <>
      <p>{hasLink && !secret ? say.linkElsewhere() : say.moveAbout()}</p>
      {secret && (
        <Invite
          key={secret}
          path={`class/${code}/board/${secret}`}
          networks={terms?.networks ?? []}
          secretLabel={say.teacherLink()}
        />
      )}
      <p>{say.replaceCosts()}</p>
      <Problem text={problemOf(refusal)} />
      <div class="buttons">
        <CloseButton />
        <Tool label={say.replaceLink()} run={makeLink} />
      </div>
    </>
  );
}

/** A second Sam is "Sam (2)", here and in the CSV. Each pupil's own results are those of the experiment shown. */
function contentsOf(board: Board): { pupils: Pupil[]; results: Result[]; guesses: Guess[] } {
  const pupils = new Map<number, Pupil>();
  const guesses: Guess[] = [];
  for (const [number, pupil] of board.pupils) {
    const name = pupil.nth === 1 ? pupil.name : say.namesake(pupil);
    pupils.set(number, { number, name, results: [] });
    for (const [experiment, guess] of pupil.guesses) guesses.push({ experiment, name, guess });
  }
  const results = Array.from(board.results.values(), ({ pupil, experiment, game }) => {
    const player = pupils.get(pupil) as Pupil;
    const result = { ...game, experiment, name: player.name };
    if (experiment === board.experiment) player.results.push(result);
    return result;
  });
  return { pupils: [...pupils.values()], results, guesses };
}
