/** An online table before its guest has joined. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { defaultName, inSentence, readName } from "../../../core/names.ts";
import { attempt, Refusal } from "../../../core/refusal.ts";
import { count, grouped } from "../../../messages/formats.ts";
import type { Invitation } from "../../../referee/protocol.ts";
import { RECONNECTING } from "../../links/remote/line.ts";
import { isSeatKept, SEAT_NOT_KEPT } from "../../links/remote/seats.ts";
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
  return game === "dice-roller" ? "Dice Roller" : "Unique Six race";
}

export function HostLobby({ visit, invitation, isConnected }: Props): VNode {
  const callOff = (): void => {
    // If it fails, the screen shows why: the connection is lost, or the friend has just joined.
    visit.line.request({ type: "call-off" }).catch(() => {});
  };
  return (
    <div class="lobby">
      <Terms invitation={invitation} heading={isConnected ? "Waiting for a friend" : "Reconnecting…"}>
        Send them the link. The game starts when they join.
      </Terms>
      <div class="card">
        <Invite visit={visit}>
          <button type="button" class="button" aria-disabled={!isConnected} onClick={callOff}>
            Call off
          </button>
        </Invite>
        {!isSeatKept() && <Problem text={SEAT_NOT_KEPT} />}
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
  return (
    <form class="lobby" onSubmit={join} noValidate>
      <Terms
        invitation={invitation}
        heading={host.name === defaultName(0) ? "You are invited" : `${inSentence(host.name)} invites you`}
      >
        Pick a name and a character, and take the seat.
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
              label="Your name"
              caption="Your name"
              value={typed}
              problem={isBadName ? problem.message : undefined}
              onInput={(text) => {
                setTyped(text);
                setProblem(undefined);
              }}
            />
          </div>
        </div>
        <Problem text={isConnected ? (isBadName ? undefined : problem?.message) : RECONNECTING} />
        <button ref={button} type="submit" class="button go big" aria-disabled={!isConnected}>
          Join the table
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
        {termsInWords(invitation).map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      <p>{children}</p>
    </div>
  );
}

function termsInWords(invitation: Invitation): string[] {
  if (invitation.game === "unique-six") return ["One die", "First to six faces"];
  const [host, guest] = (invitation.money as number[]).map(grouped);
  return [
    `${count(invitation.dice as number, "die", "dice")} each`,
    `${count(invitation.rolls as number, "roll")} a game`,
    host === guest ? `${host} play money each` : `Play money: host ${host}, guest ${guest}`,
  ];
}
