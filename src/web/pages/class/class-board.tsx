import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board } from "../../../classroom/board.ts";
import type { ClassWish } from "../../../classroom/protocol.ts";
import { type Result, resultOf } from "../../../classroom/results.ts";
import { explain, type Refusal } from "../../../core/refusal.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { Invite } from "../../pieces/invite/invite.tsx";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { isSeatKept } from "../../table/remote/seats.ts";
import { ask } from "../../ui/dialog.tsx";
import { Problem } from "../../ui/fields.tsx";
import { BoardView, Tool } from "./board.tsx";
import { forgetTaught } from "./kept.ts";
import { Unreached, useReach } from "./reaching.tsx";
import { type Pupil, Roster } from "./roster.tsx";
import { Teaching } from "./teaching.ts";

/** The teacher's board of a class on the server. */
export function ClassBoard({ code }: { code: string }): VNode {
  const [teaching] = useState(() => new Teaching(code));
  const board = useWatched(teaching.latest)?.board;
  const reach = useReach(teaching.line, board !== undefined);
  const [refusal, setRefusal] = useState<Refusal>();
  useLayoutEffect(() => setRefusal(undefined), [reach.trouble]);

  const leave = (): void => {
    forgetTaught(code);
    location.hash = linkTo("class");
  };
  const { terms } = teaching;
  if (!board || !terms || reach.refusal)
    return <Unreached {...reach} action={<Tool label={say.forget()} run={leave} />} />;

  const wish = (wished: ClassWish, then?: () => void): void => {
    setRefusal(undefined);
    teaching.ask(wished).then(then, setRefusal);
  };
  const startAfresh = async (): Promise<void> => {
    if (await ask(say.askAfresh(), say.afreshCosts(), say.afresh(), say.keep())) wish({ type: "afresh" });
  };
  const deleteClass = async (): Promise<void> => {
    if (await ask(say.askDelete(), say.deleteCosts(), say.deleteClass(), say.keep()))
      wish({ type: "delete" }, leave);
  };

  const { isPaused } = board;
  const { pupils, results } = contentsOf(board);
  const waiting = results.length === 0 ? say.waitingForGames({ pupils: pupils.length }) : undefined;
  return (
    <Frame title={say.title()}>
      <BoardView
        results={results}
        note={reach.trouble ?? (isPaused ? say.paused() : waiting)}
        aside={
          <section class="card inviting" aria-label={say.invitation()}>
            <Invite path={`class/${code}`} networks={terms.networks} isSpelledOut />
            <Problem text={isSeatKept() ? undefined : say.keyNotKept()} />
          </section>
        }
        tools={
          <>
            <Tool
              label={isPaused ? say.resume() : say.pause()}
              run={() => wish({ type: "pause", isPaused: !isPaused })}
            />
            <Tool label={say.afresh()} run={startAfresh} />
            <Tool label={say.deleteClass()} run={deleteClass} />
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
        <p class="class-term">{say.keptFor({ days: terms.keepDays })}</p>
      </BoardView>
    </Frame>
  );
}

/** A second Sam is "Sam (2)", here and in the CSV. */
function contentsOf(board: Board): { pupils: Pupil[]; results: Result[] } {
  const pupils = new Map<number, Pupil>();
  for (const [number, { name, nth }] of board.pupils) {
    pupils.set(number, { number, name: nth === 1 ? name : say.namesake({ name, nth }), results: [] });
  }
  const results = Array.from(board.results.values(), ({ pupil, game }) => {
    const player = pupils.get(pupil) as Pupil;
    const result = resultOf(player.name, game);
    player.results.push(result);
    return result;
  });
  return { pupils: [...pupils.values()], results };
}
