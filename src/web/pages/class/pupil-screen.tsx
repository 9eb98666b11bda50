import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { readName } from "../../../core/names.ts";
import { attempt, explain, Refusal } from "../../../core/refusal.ts";
import { type Experiment, readGuess } from "../../../experiments/experiment.ts";
import { experimentOf } from "../../../experiments/index.ts";
import * as say from "../../../i18n/compiled/class.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { useWatched } from "../../platform/watched.ts";
import { Frame, useBar } from "../../shell/frame.tsx";
import { ask, inform } from "../../ui/dialog.tsx";
import { Problem, problemOf, TextField } from "../../ui/fields.tsx";
import { type ConnectionState, NotConnected, useConnection } from "./connection.tsx";
import { classes, type Joined } from "./known-classes.ts";
import { PupilClient } from "./pupil-client.ts";
import { clearTables } from "./pupil-link.ts";
import { type PupilProps, PupilTable } from "./pupil-table.tsx";

/** A pupil gives a name, guesses, and plays. Once they have joined, all that works with no network too. */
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

  const { begun, lesson } = client.joined as Joined;
  const experiment = experimentOf(begun ?? lesson.experiment) as Experiment;
  const actions = [
    { label: say.rename(), run: () => setRenaming(true) },
    { label: say.nextPupil(), run: () => handOver(client) },
  ];
  const props = { client, experiment, actions, isCutOff: connection.trouble !== null };
  const key = `${name} ${experiment.id}`;
  if (begun || lesson.isRevealed || client.lesson?.guess !== null) return <PupilTable key={key} {...props} />;
  return (
    <Frame title={experiment.words.name()}>
      <GuessForm key={key} {...props} />
    </Frame>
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
      if (isNew) await clearTables(client);
      await (isNew ? client.join(read) : client.rename(read));
      close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error);
    }
  };
  const welcome = client.status.value?.wasRemoved ? say.removed() : say.joinInvitation();
  return (
    <Frame title={client.status.value?.title || say.title()}>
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

function GuessForm({ client, experiment, actions }: PupilProps): VNode {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  useBar({ actions });
  const submit = (event: Event): void => {
    event.preventDefault();
    const guess = attempt(() => readGuess(experiment, typed));
    if (guess instanceof Refusal) setRefusal(guess);
    else client.guess(experiment.id, guess);
  };
  return (
    <form class="class-join card" onSubmit={submit}>
      <Portrait character="owl" mood="waiting" />
      <h2>{experiment.words.question()}</h2>
      <TextField
        label={say.guessField()}
        caption={say.guessField()}
        inputMode={experiment.guesses.isWhole ? "numeric" : "decimal"}
        value={typed}
        problem={problemOf(refusal)}
        onInput={(text) => {
          setTyped(text);
          setRefusal(undefined);
        }}
      />
      <button type="submit" class="button go big">
        {say.guess()}
      </button>
      <small>{say.guessOnce()}</small>
    </form>
  );
}

async function handOver(client: PupilClient): Promise<void> {
  try {
    client.checkBetweenTrials();
    if (await ask(say.askNextPupil(), say.nextPupilCosts(), say.nextPupil())) await client.handOver();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    inform(say.nextPupil(), explain(error));
  }
}
