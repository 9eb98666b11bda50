import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { standingOf } from "../../../core/game.ts";
import { inSentence, readName } from "../../../core/names.ts";
import { explain, Refusal } from "../../../core/refusal.ts";
import { sum } from "../../../core/types.ts";
import { sixFaces } from "../../../experiments/six-faces.ts";
import * as say from "../../../i18n/compiled/class.ts";
import { joined } from "../../../i18n/formats.ts";
import { TableScreen } from "../../games/index.tsx";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { Chart } from "../../pieces/charts/chart.tsx";
import { pictureOf } from "../../pieces/charts/picture.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { NotLoaded } from "../../shell/message.tsx";
import type { Play } from "../../table/stage.tsx";
import { ask, inform } from "../../ui/dialog.tsx";
import { Problem, TextField } from "../../ui/fields.tsx";
import { type ConnectionState, NotConnected, useConnection } from "./connection.tsx";
import { classes } from "./known-classes.ts";
import { PupilClient } from "./pupil-client.ts";
import { clearTable, PupilLink } from "./pupil-link.ts";

/** A pupil gives a name, and then plays. Once they have joined, the table opens with no network too. */
export function PupilScreen({ code }: { code: string }): VNode {
  const [client] = useState(() => new PupilClient(code));
  const [isRenaming, setRenaming] = useState(false);
  useWatched(classes);
  const status = useWatched(client.status);
  const { name } = client;
  const connection = useConnection(client.line, status !== null);
  useLayoutEffect(() => client.follow(), []);
  useLayoutEffect(() => setRenaming(false), [name]);

  if (connection.refusal || (name === undefined && !status)) return <NotConnected {...connection} />;
  if (name === undefined || isRenaming)
    return <NameForm key={name} client={client} close={() => setRenaming(false)} {...connection} />;
  return (
    <PupilTable key={name} client={client} name={name} rename={() => setRenaming(true)} {...connection} />
  );
}

/** Asks for a name to join by, or for a better one. */
function NameForm({
  client,
  close,
  trouble,
}: { client: PupilClient; close(): void } & ConnectionState): VNode {
  const isNew = client.name === undefined;
  const [name, setName] = useState(client.name ?? "");
  const [refusal, setRefusal] = useState<Refusal>();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      const read = readName(name);
      if (isNew) await clearTable(client);
      await (isNew ? client.join(read) : client.rename(read));
      close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error);
    }
  };
  const welcome = client.status.value?.wasRemoved ? say.removed() : say.joinAbout();
  return (
    <Frame title={say.title()}>
      <form class="class-join card" onSubmit={submit}>
        <Portrait character="owl" mood="hopeful" />
        <h2>{isNew ? say.joinHeading() : say.rename()}</h2>
        <p>{isNew ? welcome : say.renameAbout()}</p>
        <TextField
          label={say.nameField()}
          caption={say.nameField()}
          value={name}
          problem={refusal && explain(refusal)}
          onInput={(typed) => {
            setName(typed);
            setRefusal(undefined);
          }}
        />
        <Problem text={trouble ?? undefined} />
        <button type="submit" class="button go big">
          {isNew ? say.join() : say.saveName()}
        </button>
        {!isNew && (
          <button type="button" class="button" onClick={close}>
            {say.cancel()}
          </button>
        )}
        <small>{say.whoSeesName()}</small>
      </form>
    </Frame>
  );
}

function PupilTable({
  client,
  name,
  rename,
  trouble,
}: { client: PupilClient; name: string; rename(): void } & ConnectionState): VNode | null {
  const [link, setLink] = useState<PupilLink | "failed">();
  useLayoutEffect(() => {
    PupilLink.open(client, name).then(setLink, () => setLink("failed"));
  }, []);
  useLayoutEffect(() => (link instanceof PupilLink ? link.follow() : undefined), [link]);
  if (link === "failed") return <NotLoaded />;
  if (!link) return null;
  link.actions = [
    { label: say.rename(), run: rename },
    { label: say.nextPupil(), run: () => handOver(client, link) },
  ];
  return (
    <TableScreen
      link={link}
      overlay={(play) => <PupilStanding play={play} client={client} isCutOff={trouble !== null} />}
    />
  );
}

async function handOver(client: PupilClient, link: PupilLink): Promise<void> {
  try {
    link.checkBetweenGames();
    if (await ask(say.askNextPupil(), say.nextPupilCosts(), say.nextPupil())) await client.handOver();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    inform(say.nextPupil(), explain(error));
  }
}

interface Props {
  play: Play;
  client: PupilClient;
  isCutOff: boolean;
}

/** Above a pupil's die: why play or sending is held up, and after a game, how it compares with the class's. */
function PupilStanding({ play, client, isCutOff }: Props): VNode | null {
  const status = useWatched(client.status);
  const holdUp = useWatched(client.holdUp);
  useWatched(classes);
  const games = client.unsent.length;
  const offline = classes.isKept ? say.offline : say.offlineUnkept;
  const note = status?.isPaused
    ? say.pausedForPupil()
    : isCutOff
      ? offline({ games })
      : holdUp && explain(holdUp);
  const { winner, scores } = standingOf(play);
  const rolls = winner === null || play.busy ? undefined : scores[winner];
  const label =
    status?.name && status.nth > 1
      ? say.calledOnBoard({ name: inSentence(status.name), nth: status.nth })
      : "";

  if (rolls === undefined) {
    const word = note || (sum(scores) === 0 && label);
    return word ? (
      <p class="class-note card" role="alert">
        {word}
      </p>
    ) : null;
  }
  const counts = status?.counts ?? [];
  const isOnBoard = status?.lastGame === play.header.id;
  const place = {
    others: sum(counts) - 1,
    fewer: sum(counts.slice(0, rolls)),
    more: sum(counts.slice(rolls + 1)),
  };
  return (
    <section class="placing card" aria-label={say.placing()}>
      <p aria-live="polite">
        {note ||
          joined(
            isOnBoard ? say.placed(place) : games > 0 ? say.sending() : say.classSoFar(),
            label !== "" && label,
          )}
      </p>
      <Chart
        picture={pictureOf(sixFaces, counts, { isRevealed: true, marked: isOnBoard ? rolls : undefined })}
      />
    </section>
  );
}
