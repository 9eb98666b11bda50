import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { readName } from "../../../core/names.ts";
import { explain, Refusal } from "../../../core/refusal.ts";
import * as say from "../../../i18n/compiled/class.ts";
import { TableScreen } from "../../games/index.tsx";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { NotLoaded } from "../../shell/message.tsx";
import { ask, inform } from "../../ui/dialog.tsx";
import { Problem, TextField } from "../../ui/fields.tsx";
import { Attending } from "./attending.ts";
import { classes } from "./kept.ts";
import { Placing } from "./placing.tsx";
import { clearTable, PupilLink } from "./pupil-link.ts";
import { type Reach, Unreached, useReach } from "./reaching.tsx";

/** A pupil gives a name, and then plays. Once they have joined, the table opens with no network too. */
export function PupilScreen({ code }: { code: string }): VNode {
  const [attending] = useState(() => new Attending(code));
  const [isRenaming, setRenaming] = useState(false);
  useWatched(classes);
  const status = useWatched(attending.status);
  const { name } = attending;
  const reach = useReach(attending.line, status !== null);
  useLayoutEffect(() => attending.follow(), []);
  useLayoutEffect(() => setRenaming(false), [name]);

  if (reach.refusal || (name === undefined && !status)) return <Unreached {...reach} />;
  if (name === undefined || isRenaming)
    return <NameForm key={name} attending={attending} close={() => setRenaming(false)} {...reach} />;
  return (
    <PupilTable key={name} attending={attending} name={name} rename={() => setRenaming(true)} {...reach} />
  );
}

/** Asks for a name to join by, or for a better one. */
function NameForm({ attending, close, trouble }: { attending: Attending; close(): void } & Reach): VNode {
  const isNew = attending.name === undefined;
  const [name, setName] = useState(attending.name ?? "");
  const [refusal, setRefusal] = useState<Refusal>();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      const read = readName(name);
      if (isNew) await clearTable(attending);
      await (isNew ? attending.join(read) : attending.rename(read));
      close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error);
    }
  };
  const welcome = attending.status.value?.wasRemoved ? say.removed() : say.joinAbout();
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
  attending,
  name,
  rename,
  trouble,
}: { attending: Attending; name: string; rename(): void } & Reach): VNode | null {
  const [link, setLink] = useState<PupilLink | "failed">();
  useLayoutEffect(() => {
    PupilLink.open(attending, name).then(setLink, () => setLink("failed"));
  }, []);
  useLayoutEffect(() => (link instanceof PupilLink ? link.follow() : undefined), [link]);
  if (link === "failed") return <NotLoaded />;
  if (!link) return null;
  link.actions = [
    { label: say.rename(), run: rename },
    { label: say.nextPupil(), run: () => handOver(attending, link) },
  ];
  return (
    <TableScreen
      link={link}
      overlay={(play) => <Placing play={play} attending={attending} isCutOff={trouble !== null} />}
    />
  );
}

async function handOver(attending: Attending, link: PupilLink): Promise<void> {
  try {
    link.checkBetweenGames();
    if (await ask(say.askNextPupil(), say.nextPupilCosts(), say.nextPupil())) await attending.handOver();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    inform(say.nextPupil(), explain(error));
  }
}
