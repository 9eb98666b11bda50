/** An online table before its guest has joined. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formOf } from "../../../core/game.ts";
import { defaultName, inSentence, readName } from "../../../core/names.ts";
import { attempt, explain, Refusal } from "../../../core/refusal.ts";
import { definitionOf } from "../../../games/index.ts";
import * as say from "../../../messages/compiled/lobby.ts";
import { seatNotKept } from "../../../messages/compiled/online-table.ts";
import { reconnecting } from "../../../messages/compiled/presence.ts";
import { seatsOnline } from "../../../referee/invitation.ts";
import type { Invitation } from "../../../referee/protocol.ts";
import { aboutOf } from "../../games/about.ts";
import { isSeatKept } from "../../links/remote/seats.ts";
import type { Visit } from "../../links/remote/visit.ts";
import { characterOf } from "../../pieces/characters/cast.ts";
import { CharacterPicker } from "../../pieces/characters/picker.tsx";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { prefer, preferences } from "../../platform/preferences.ts";
import { Problem, TextField } from "../../ui/fields.tsx";
import { takeFocus } from "../../ui/focus.ts";
import { Invite } from "./invite.tsx";

interface Props {
  visit: Visit;
  invitation: Invitation;
  isConnected: boolean;
}

export function titleOf({ game }: Pick<Invitation, "game">): string {
  const definition = definitionOf(game);
  return formOf(definition, seatsOnline(definition)).title();
}

export function HostLobby({ visit, invitation, isConnected }: Props): VNode {
  const callOff = (): void => {
    // If it fails, the screen shows why: the connection is lost, or the friend has just joined.
    visit.line.request({ type: "call-off" }).catch(() => {});
  };
  return (
    <div class="lobby">
      <Terms invitation={invitation} heading={isConnected ? say.waiting() : say.reconnecting()}>
        {say.sendLink()}
      </Terms>
      <div class="card">
        <Invite visit={visit}>
          <button type="button" class="button" aria-disabled={!isConnected} onClick={callOff}>
            {say.callOff()}
          </button>
        </Invite>
        {!isSeatKept() && <Problem text={seatNotKept()} />}
      </div>
    </div>
  );
}

export function GuestLobby({ visit, invitation, isConnected }: Props): VNode {
  const { host } = invitation;
  const button = useRef<HTMLButtonElement>(null);
  const { names, characters } = preferences.value;
  const [typed, setTyped] = useState(() => {
    const isFree = (name: string): boolean => typeof attempt(() => readName(name, [host.name])) === "string";
    return (
      [...names, defaultName(1)].find((name) => name !== defaultName(0) && isFree(name)) ?? defaultName(0)
    );
  });
  const [character, setCharacter] = useState(
    characterOf(
      characters.find((id) => id !== host.character),
      1,
    ).id,
  );
  const [problem, setProblem] = useState<Refusal>();
  useLayoutEffect(() => takeFocus(button.current), []);

  const join = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      const name = readName(typed, [host.name]);
      await visit.line.request({ type: "join", guest: { name, character } });
      // On this device, the guest is the first player.
      if (!names.includes(name)) prefer({ names: [name, ...names.slice(1)] });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setProblem(error);
    }
  };

  const isBadName = problem?.code === "bad-name";
  const why = problem && explain(problem);
  return (
    <form class="lobby" onSubmit={join} noValidate>
      <Terms
        invitation={invitation}
        heading={host.name === defaultName(0) ? say.invited() : say.invites({ name: inSentence(host.name) })}
      >
        {say.takeSeat()}
      </Terms>
      <div class="joining">
        <div class="entrant card" data-seat={1}>
          <CharacterPicker
            seat={1}
            value={character}
            taken={[characterOf(host.character).id]}
            onChange={setCharacter}
          />
          <div class="fields">
            <TextField
              label={say.yourName()}
              caption={say.yourName()}
              value={typed}
              problem={isBadName ? why : undefined}
              onInput={(text) => {
                setTyped(text);
                setProblem(undefined);
              }}
            />
          </div>
        </div>
        <Problem text={isConnected ? (isBadName ? undefined : why) : reconnecting()} />
        <button ref={button} type="submit" class="button go big" aria-disabled={!isConnected}>
          {say.join()}
        </button>
      </div>
    </form>
  );
}

function Terms({
  invitation,
  heading,
  children,
}: {
  invitation: Invitation;
  heading: string;
  children: string;
}): VNode {
  return (
    <div class="invitation">
      <Portrait character={invitation.host.character} mood="hopeful" />
      <h2>{heading}</h2>
      <ul>
        {aboutOf(invitation.game)
          .terms(invitation)
          .map((term, index) => (
            <li key={index}>{term}</li>
          ))}
      </ul>
      <p>{children}</p>
    </div>
  );
}
