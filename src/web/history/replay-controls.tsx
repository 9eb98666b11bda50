import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { grouped } from "../../rules/text.ts";
import { stakes } from "../../table/commentary.ts";
import type { Play } from "../play/stage.tsx";
import { linkTo } from "../route.ts";
import { BigButton } from "../ui/big-button.tsx";
import { useWatched } from "../watched.ts";
import { IconButton } from "./icon-button.tsx";
import type { ReplayLink } from "./replay-link.tsx";

/** Takes the place of a game's controls. The arrow keys, Home and End do what its buttons do. */
export function ReplayControls({ play, link }: { play: Play; link: ReplayLink }): VNode {
  const { n } = useWatched(link.latest);
  const { length } = link;
  const { view, busy } = play;
  // The solo panel has its own place for the congratulations.
  const isSoloWon = view.players.length === 1 && "winner" in view && view.winner !== null;

  useLayoutEffect(() => {
    const keys: Record<string, () => void> = {
      ArrowRight: () => link.forward(),
      ArrowLeft: () => link.goTo(link.latest.value.n - 1),
      Home: () => link.goTo(0),
      End: () => link.goTo(link.length),
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const act = keys[event.key];
      const isTaken = (event.target as Element).closest('dialog, [type="range"]');
      if (!act || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [link]);

  return (
    <div class="controls replay">
      <div class="stakes">
        <p>{isSoloWon ? "All six faces!" : stakes(view)}</p>
      </div>
      <div class="scrubber">
        {/* Its width is fixed, or the slider would move under the finger as the number grows. */}
        <span style={{ width: `${4 + 2 * grouped(length).length}ch` }}>
          <strong>Replay</strong> {grouped(n)} of {grouped(length)}
        </span>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${grouped(n)} of ${grouped(length)}`}
          max={length}
          value={n}
          onInput={(event) => link.goTo(event.currentTarget.valueAsNumber)}
        />
        <a class="tool" href={linkTo("history")} aria-label="Back to History" title="Back to History">
          ✕
        </a>
      </div>
      <div class="steps">
        <IconButton icon="first" label="To the start" ready={n > 0} onPress={() => link.goTo(0)} />
        <IconButton icon="previous" label="Back" ready={n > 0} onPress={() => link.goTo(n - 1)} />
        <BigButton
          label={play.n < length ? "Next move" : "The end"}
          ready={!busy && n < length}
          onPress={() => link.forward()}
        />
        <IconButton icon="last" label="To the end" ready={n < length} onPress={() => link.goTo(length)} />
      </div>
    </div>
  );
}
