import "./gathering.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { inSentence } from "../../../core/names.ts";
import { explain, type Refusal } from "../../../core/refusal.ts";
import type { Seat } from "../../../core/types.ts";
import * as say from "../../../i18n/compiled/lobby.ts";
import { seatNotKept } from "../../../i18n/compiled/online-table.ts";
import { listed } from "../../../i18n/formats.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { preferences } from "../../platform/preferences.ts";
import { isSeatKept } from "../../table/remote/seats.ts";
import { announcement } from "../../ui/announcer.tsx";
import { BigButton } from "../../ui/big-button.tsx";
import { Problem } from "../../ui/fields.tsx";
import { Name } from "../../ui/name.tsx";
import { Invite } from "./invite.tsx";
import { type LobbyProps, sendLinkToFriends, Terms } from "./lobby.tsx";

interface Props extends LobbyProps {
  seat: Seat;
  present: readonly boolean[];
}

/** A table for more than two, as those see it who wait for the host to start. */
export function Gathering({ visit, invitation, isConnected, seated, seat, present }: Props): VNode {
  const [problem, setProblem] = useState<Refusal>();
  const isHost = seat === 0;
  const players = seated.length;
  const names = listed(
    seated.map(({ name }) => inSentence(name)),
    "and",
  );
  useLayoutEffect(() => announcement.set(say.whoIsHere({ names })), [names]);

  const tell = (type: "start" | "call-off" | "stand-up"): Promise<void> =>
    visit.line.request({ type }).then(() => setProblem(undefined), setProblem);
  const heading = isHost ? say.gathering() : say.seated();

  return (
    <div class="lobby gathering">
      <div class="coming">
        <Terms invitation={invitation} heading={isConnected ? heading : say.reconnecting()}>
          {isHost
            ? (sendLinkToFriends(preferences.value.racers, seated) ?? say.sendLinkToAll())
            : say.hostStarts({ name: inSentence(invitation.host.name) })}
        </Terms>
        <ul class="seated" aria-label={say.atTable()}>
          {seated.map(({ name, character }, at) => (
            <li key={name} data-seat={at}>
              <Portrait character={character} seat={at} mood={present[at] ? "hopeful" : "waiting"} />
              {present[at] ? <Name of={name} /> : <bdi>{say.awayName({ name: inSentence(name) })}</bdi>}
            </li>
          ))}
        </ul>
      </div>
      <div class="card">
        <Invite visit={visit}>
          <button
            type="button"
            class="button"
            aria-disabled={!isConnected}
            onClick={() => tell(isHost ? "call-off" : "stand-up")}
          >
            {isHost ? say.callOff() : say.standUp()}
          </button>
        </Invite>
        <Problem text={problem ? explain(problem) : isSeatKept() ? undefined : seatNotKept()} />
      </div>
      {isHost && (
        <BigButton
          label={players > 1 ? say.start({ players }) : say.needsGuest()}
          ready={isConnected && players > 1}
          onPress={() => tell("start")}
        />
      )}
    </div>
  );
}
