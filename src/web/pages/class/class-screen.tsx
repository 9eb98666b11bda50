import "./class.css";
import type { VNode } from "preact";
import { readCode } from "../../../classroom/code.ts";
import * as say from "../../../i18n/compiled/class.ts";
import { Frame } from "../../shell/frame.tsx";
import { Message } from "../../shell/message.tsx";
import { ClassBoard } from "./class-board.tsx";
import { PupilScreen } from "./pupil-screen.tsx";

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
