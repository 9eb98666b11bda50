import "./class.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Result } from "../../../classroom/results.ts";
import { explain, type Refusal } from "../../../core/refusal.ts";
import { sixFaces } from "../../../experiments/six-faces.ts";
import * as say from "../../../i18n/compiled/class.ts";
import * as sayClassBoard from "../../../i18n/compiled/class-board.ts";
import type { Board } from "../../../online/class/board.ts";
import { readCode } from "../../../online/class/code.ts";
import type { ClassWish } from "../../../online/class/protocol.ts";
import { Invite } from "../../pieces/invite/invite.tsx";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { Message } from "../../shell/message.tsx";
import { isSeatKept } from "../../table/remote/seats.ts";
import { ask } from "../../ui/dialog.tsx";
import { Problem } from "../../ui/fields.tsx";
import { BoardView, Tool } from "./board.tsx";
import { NotConnected, useConnection } from "./connection.tsx";
import { forgetTaught } from "./known-classes.ts";
import { PupilScreen } from "./pupil-screen.tsx";
import { type Pupil, Roster } from "./roster.tsx";
import { TeacherClient } from "./teacher-client.ts";

/** `#/class/CODE` is a pupil's, and `#/class/CODE/board` the teacher's. */
export function ClassScreen({ id }: { id: string }): VNode {
  const [typed = "", part] = id.split("/");
  const code = readCode(typed);
  if (code) return part === "board" ? <ClassBoard code={code} /> : <PupilScreen code={code} />;
  return (
    <Frame title={say.title()}>
      <Message heading={say.noClass()}>{say.badCode()}</Message>
    </Frame>
  );
}

/** The teacher's board of a class on the server. */
function ClassBoard({ code }: { code: string }): VNode {
  const [client] = useState(() => new TeacherClient(code));
  const board = useWatched(client.latest)?.board;
  const connection = useConnection(client.line, board !== undefined);
  const [refusal, setRefusal] = useState<Refusal>();
  useLayoutEffect(() => setRefusal(undefined), [connection.trouble]);

  const leave = (): void => {
    forgetTaught(code);
    location.hash = linkTo("class");
  };
  const { terms } = client;
  if (!board || !terms || connection.refusal)
    return <NotConnected {...connection} action={<Tool label={sayClassBoard.forget()} run={leave} />} />;

  const wish = (wished: ClassWish, then?: () => void): void => {
    setRefusal(undefined);
    client.ask(wished).then(then, setRefusal);
  };
  const startAfresh = async (): Promise<void> => {
    if (
      await ask(
        sayClassBoard.askAfresh(),
        sayClassBoard.afreshCosts(),
        sayClassBoard.afresh(),
        sayClassBoard.keep(),
      )
    )
      wish({ type: "afresh" });
  };
  const deleteClass = async (): Promise<void> => {
    if (
      await ask(
        sayClassBoard.askDelete(),
        sayClassBoard.deleteCosts(),
        sayClassBoard.deleteClass(),
        sayClassBoard.keep(),
      )
    )
      wish({ type: "delete" }, leave);
  };

  const { isPaused } = board;
  const { pupils, results } = contentsOf(board);
  const waiting = results.length === 0 ? sayClassBoard.waitingForGames({ pupils: pupils.length }) : undefined;
  return (
    <Frame title={sayClassBoard.title()}>
      <BoardView
        experiment={sixFaces}
        isRevealed
        choose={() => {}}
        reveal={() => {}}
        results={results}
        note={connection.trouble ?? (isPaused ? sayClassBoard.paused() : waiting)}
        aside={
          <section class="card inviting" aria-label={sayClassBoard.invitation()}>
            <Invite path={`class/${code}`} networks={terms.networks} isSpelledOut />
            <Problem text={isSeatKept() ? undefined : sayClassBoard.keyNotKept()} />
          </section>
        }
        tools={
          <>
            <Tool
              label={isPaused ? sayClassBoard.resume() : sayClassBoard.pause()}
              run={() => wish({ type: "pause", isPaused: !isPaused })}
            />
            <Tool label={sayClassBoard.afresh()} run={startAfresh} />
            <Tool label={sayClassBoard.deleteClass()} run={deleteClass} />
            <Problem text={refusal && explain(refusal)} />
          </>
        }
      >
        <Roster
          heading={sayClassBoard.pupils({ pupils: pupils.length })}
          pupils={pupils}
          removePupil={({ number }) => wish({ type: "remove-pupil", pupil: number })}
          removeResult={(game) => wish({ type: "remove-result", game })}
        />
        <p class="class-term">{sayClassBoard.keptFor({ days: terms.keepDays })}</p>
      </BoardView>
    </Frame>
  );
}

/** A second Sam is "Sam (2)", here and in the CSV. */
function contentsOf(board: Board): { pupils: Pupil[]; results: Result[] } {
  const pupils = new Map<number, Pupil>();
  for (const [number, { name, nth }] of board.pupils) {
    pupils.set(number, {
      number,
      name: nth === 1 ? name : sayClassBoard.namesake({ name, nth }),
      results: [],
    });
  }
  const results = Array.from(board.results.values(), ({ pupil, game }) => {
    const player = pupils.get(pupil) as Pupil;
    const result = { ...game, experiment: sixFaces.id, name: player.name, outcome: game.faces.length };
    player.results.push(result);
    return result;
  });
  return { pupils: [...pupils.values()], results };
}
