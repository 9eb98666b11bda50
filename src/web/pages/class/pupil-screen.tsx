import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { readName } from "../../../core/names.ts";
import { explain, Refusal } from "../../../core/refusal.ts";
import * as say from "../../../messages/compiled/class.ts";
import { TableScreen } from "../../games/table-screen.tsx";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { NotLoaded } from "../../shell/message.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Problem } from "../../ui/problem.tsx";
import { Attending } from "./attending.ts";
import { classes } from "./kept.ts";
import { Placing } from "./placing.tsx";
import { PupilLink } from "./pupil-link.ts";
import { type Reach, Unreached, useReach } from "./reaching.tsx";

/** A pupil gives a name, and then plays. Once they have joined, the table opens with no network too. */
export function PupilScreen({ code }: { code: string }): VNode {
  const [attending] = useState(() => new Attending(code));
  useWatched(classes);
  const status = useWatched(attending.status);
  const { name } = attending;
  const reach = useReach(attending.line, status !== null);
  useLayoutEffect(() => attending.follow(), []);

  if (reach.refusal || (name === undefined && !status)) return <Unreached {...reach} />;
  if (name === undefined) return <Joining attending={attending} {...reach} />;
  return <PupilTable key={name} attending={attending} name={name} {...reach} />;
}

function Joining({ attending, trouble }: { attending: Attending } & Reach): VNode {
  const [name, setName] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const join = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      await attending.join(readName(name));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error);
    }
  };
  return (
    <Frame title={say.title()}>
      <form class="class-join card" onSubmit={join}>
        <Portrait character="owl" mood="hopeful" />
        <h2>{say.joinHeading()}</h2>
        <p>{attending.wasRemoved ? say.removed() : say.joinAbout()}</p>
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
          {say.join()}
        </button>
        <small>{say.whoSeesName()}</small>
      </form>
    </Frame>
  );
}

function PupilTable({
  attending,
  name,
  trouble,
}: { attending: Attending; name: string } & Reach): VNode | null {
  const [link, setLink] = useState<PupilLink | "failed">();
  useLayoutEffect(() => {
    PupilLink.open(attending, name).then(setLink, () => setLink("failed"));
  }, []);
  useLayoutEffect(() => (link instanceof PupilLink ? link.follow() : undefined), [link]);
  if (link === "failed") return <NotLoaded />;
  if (!link) return null;
  return (
    <TableScreen
      link={link}
      overlay={(play) => <Placing play={play} attending={attending} isCutOff={trouble !== null} />}
    />
  );
}
