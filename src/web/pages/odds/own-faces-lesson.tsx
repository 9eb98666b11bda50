import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FACES, sum } from "../../../core/words.ts";
import { grouped } from "../../../messages/formats.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { FlatDie } from "../../pieces/dice/pips.tsx";
import { thrownFaces } from "../history/faces.ts";
import { Chart } from "./chart.tsx";
import { fairness } from "./fairness.ts";
import { KeyFigures, Lesson } from "./lesson.tsx";
import type { Picture } from "./picture.ts";
import { TextForm } from "./text-form.tsx";

const WORDS = {
  title: "Your own dice",
  about:
    "Every face that you have really thrown on this device. Seeded, imported and simulated games do not count.",
};

const NOTHING_TO_SHOW = {
  counting: "Counting your throws…",
  failed: "Your games could not be read just now. Reload the page to try again.",
  none: "You have not thrown a die yet. Play a game, and see here how your luck compares.",
};

export function OwnFacesLesson(): VNode {
  const [counts, setCounts] = useState<number[] | keyof typeof NOTHING_TO_SHOW>("counting");
  useEffect(() => {
    thrownFaces().then(
      (faces) => setCounts(sum(faces) > 0 ? faces : "none"),
      () => setCounts("failed"),
    );
  }, []);

  if (typeof counts === "string") {
    return (
      <Lesson {...WORDS}>
        <div class="no-chart">
          <Portrait character="owl" mood={counts === "failed" ? "worried" : "hopeful"} />
          <p>{NOTHING_TO_SHOW[counts]}</p>
          {counts === "none" && (
            <a class="button go" href="#/unique-six">
              Throw some dice
            </a>
          )}
        </div>
      </Lesson>
    );
  }

  const picture: Picture = {
    name: "faces thrown",
    axis: "Face",
    counted: "Thrown",
    bars: FACES.map((face) => ({
      label: String(face),
      count: counts[face - 1] ?? 0,
      exact: 1 / FACES.length,
      seat: 0,
      emblem: <FlatDie face={face} seat={0} />,
    })),
  };
  const thrown = sum(counts);
  const expected = (thrown / FACES.length).toLocaleString("en", { maximumFractionDigits: 1 });
  const figures = { "Dice thrown": grouped(thrown), "Expected of each": expected };
  const { verdict, reason } = fairness(counts);
  return (
    <Lesson {...WORDS} top={<KeyFigures figures={figures} />}>
      <Chart picture={picture} />
      <p class="fairness">
        <strong>{verdict}</strong> {reason}
      </p>
      <TextForm picture={picture} />
    </Lesson>
  );
}
