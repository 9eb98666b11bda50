/** An online table before play begins, or as a latecomer joins it. */
import * as say from "../../../i18n/compiled/lobby.ts";
import "./lobby.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Entrant, formOf } from "../../../core/game.ts";
import { defaultName, inSentence, readName } from "../../../core/names.ts";
import { attempt, explain, Refusal } from "../../../core/refusal.ts";
import type { Seat } from "../../../core/types.ts";
import { definitionOf } from "../../../games/index.ts";
import * as sayInvite from "../../../i18n/compiled/invite.ts";
import { seatNotKept } from "../../../i18n/compiled/online-table.ts";
import { reconnecting } from "../../../i18n/compiled/presence.ts";
import { listed } from "../../../i18n/formats.ts";
import type { Invitation } from "../../../online/protocol.ts";
import { seatsOnline } from "../../../online/table/invitation.ts";
import { aboutOf } from "../../games/index.tsx";
import { CAST, characterOf } from "../../pieces/characters/cast.ts";
import { CharacterPicker } from "../../pieces/characters/picker.tsx";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { Invite as InviteTo } from "../../pieces/invite/invite.tsx";
import { changeSeats, preferences } from "../../platform/preferences.ts";
import { withOwnName } from "../../platform/seats.ts";
import type { RemoteTable } from "../../table/remote/remote-table.ts";
import { isSeatKept } from "../../table/remote/seats.ts";
import { announcement } from "../../ui/announcer.tsx";
import { BigButton } from "../../ui/big-button.tsx";
import { CloseButton, showDialog } from "../../ui/dialog.tsx";
import { Problem, TextField } from "../../ui/fields.tsx";
import { takeFocus } from "../../ui/focus.ts";
import { Name } from "../../ui/name.tsx";

interface LobbyProps {
  remote: RemoteTable;
  invitation: Invitation;
  isConnected: boolean;
  /** All who have a place so far. */
  seated: readonly Entrant[];
}

export function titleOf({ game }: Pick<Invitation, "game">): string {
  const definition = definitionOf(game);
  return formOf(definition, seatsOnline(definition)).title();
}

/** Asks the host to send the link to the people whose names they had typed for the other seats. */
function sendLinkToFriends(count: number, seated: readonly Entrant[] = []): string | undefined {
  const friends = preferences.value.seats
    .slice(1, count)
    .flatMap(({ person: { name }, isComputer }) => (isComputer ? [] : name?.trim() || []))
    .filter((name) => !seated.some((entrant) => entrant.name === name));
  return friends.length > 0 ? say.sendLinkTo({ names: listed(friends.map(inSentence), "and") }) : undefined;
}

export function HostLobby({ remote, invitation, isConnected }: LobbyProps): VNode {
  const callOff = (): void => {
    // If it fails, the screen shows why: the connection is lost, or the friend has just joined.
    remote.socket.request({ type: "call-off" }).catch(() => {});
  };
  return (
    <div class="lobby">
      <Terms invitation={invitation} heading={isConnected ? say.waiting() : say.reconnecting()}>
        {sendLinkToFriends(2) ?? say.sendLink()}
      </Terms>
      <div class="card">
        <Invite remote={remote}>
          <button type="button" class="button" aria-disabled={!isConnected} onClick={callOff}>
            {say.callOff()}
          </button>
        </Invite>
        {!isSeatKept() && <Problem text={seatNotKept()} />}
      </div>
    </div>
  );
}

/** Once play has begun, `watch` leads back to the table. */
export function GuestLobby({
  remote,
  invitation,
  isConnected,
  seated,
  watch,
}: LobbyProps & { watch?(): void }): VNode {
  const { host } = invitation;
  const others = seated.map(({ name }) => name);
  const taken = seated.map(({ character }, seat) => characterOf(character, seat).id);
  // Latecomers may outnumber the seats, and the characters too.
  const seat = Math.min(seated.length, (invitation.seats ?? 2) - 1);
  const button = useRef<HTMLButtonElement>(null);
  const people = preferences.value.seats.map(({ person }) => person);
  const names = people.flatMap(({ name }) => name ?? []);
  const [typed, setTyped] = useState(() => {
    const isFree = (name: string): boolean => typeof attempt(() => readName(name, others)) === "string";
    return [...names, defaultName(seated.length)].find(isFree) ?? defaultName(0);
  });
  const [chosen, setCharacter] = useState<string>();
  // Another guest may take a character while this one is still typing.
  const liked = [chosen, ...people.map((person) => person.character), ...CAST.map(({ id }) => id)];
  const character = characterOf(liked.find((id) => id && !taken.includes(id))).id;
  const [problem, setProblem] = useState<Refusal>();
  useLayoutEffect(() => takeFocus(button.current), []);

  const join = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      const name = readName(typed, others);
      await remote.socket.request({ type: "join", guest: { name, character } });
      // On this device, the guest is the first player.
      if (![...names, defaultName(seat)].includes(name)) changeSeats((seats) => withOwnName(seats, name));
      watch?.();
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
        {watch ? say.joinNext() : say.takeSeat()}
      </Terms>
      <div class="joining">
        <div class="entrant card" data-seat={seat}>
          <CharacterPicker seat={seat} value={character} taken={taken} onChange={setCharacter} />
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
        {watch && (
          <button type="button" class="button" onClick={watch}>
            {say.keepWatching()}
          </button>
        )}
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
        {invitation.seats && <li>{say.upTo({ seats: invitation.seats })}</li>}
      </ul>
      <p>{children}</p>
    </div>
  );
}

interface Props extends LobbyProps {
  seat: Seat;
  present: readonly boolean[];
}

/** A table for more than two, as those see it who wait for the host to start. */
export function Gathering({ remote, invitation, isConnected, seated, seat, present }: Props): VNode {
  const [problem, setProblem] = useState<Refusal>();
  const isHost = seat === 0;
  const players = seated.length;
  const names = listed(
    seated.map(({ name }) => inSentence(name)),
    "and",
  );
  useLayoutEffect(() => announcement.set(say.whoIsHere({ names })), [names]);

  const tell = (type: "start" | "call-off" | "stand-up"): Promise<void> =>
    remote.socket.request({ type }).then(() => setProblem(undefined), setProblem);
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
        <Invite remote={remote}>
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

/** A table's link. Children are further buttons. */
function Invite({ remote, children }: { remote: RemoteTable; children?: VNode }): VNode {
  return (
    <InviteTo path={`table/${remote.id}`} networks={remote.server.networks}>
      {children}
    </InviteTo>
  );
}

export function showInvite(remote: RemoteTable): void {
  showDialog(
    sayInvite.heading(),
    <>
      <Invite remote={remote} />
      <CloseButton />
    </>,
  );
}
