/** `#/history/ID`: a stored game on its own table, with controls to step through it. */
import "./replay.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as say from "../../../i18n/compiled/replay.ts";
import { grouped } from "../../../i18n/formats.ts";
import { TableScreen } from "../../games/index.tsx";
import { paced } from "../../platform/motion.ts";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { Message, Waiting } from "../../shell/message.tsx";
import { openGame } from "../../storage/listing.ts";
import { keyAt, movesAt } from "../../storage/replay-paths.ts";
import { currentDetour, ReplayLink } from "../../table/replay-link.ts";
import type { Play } from "../../table/stage.tsx";
import { announcement } from "../../ui/announcer.tsx";
import { BigButton } from "../../ui/big-button.tsx";
import { isDialogOpen } from "../../ui/focus.ts";
import { BackIcon } from "../../ui/icon.tsx";
import { detailsOf } from "./details.ts";
import { IconButton } from "./icon-button.tsx";
import { causeOf } from "./jobs.tsx";

export function ReplayScreen({ id }: { id: string }): VNode {
  const [opened, setOpened] = useState<ReplayLink | { error: unknown }>();
  useLayoutEffect(() => {
    openGame(keyAt(id))
      .then(
        (table) => new ReplayLink(table.save(), movesAt(id)),
        (error) => ({ error }),
      )
      .then(setOpened);
  }, [id]);

  if (opened instanceof ReplayLink)
    return <TableScreen link={opened} controls={(play) => <ReplayControls play={play} link={opened} />} />;
  const back = (
    <a class="button go" href={linkTo("history")}>
      {say.toHistory()}
    </a>
  );
  return (
    <Frame title={say.title()}>
      {opened === undefined ? (
        <Waiting>{say.settingTable()}</Waiting>
      ) : (
        <Message heading={say.nothing()} action={back}>
          {causeOf(opened.error)}
        </Message>
      )}
    </Frame>
  );
}

/** Takes the place of a game's controls. The arrow keys, Home and End do what its buttons do. */
function ReplayControls({ play, link }: { play: Play; link: ReplayLink }): VNode {
  const { n, header } = useWatched(link.latest);
  const { length } = link;
  const { view, busy } = play;
  const [isPlaying, setPlaying] = usePlayback(play, link);
  const isAtEnd = play.n === length && !busy;
  const label = isPlaying ? say.pause() : isAtEnd ? say.again() : say.play();
  const detour = currentDetour();
  const caption = detour && play.n === link.start ? detour.caption() : detailsOf(header).caption?.(view);

  // A step by hand pauses the replay.
  const goTo = (move: number): void => {
    setPlaying(false);
    link.goTo(move);
  };
  const forward = (): void => {
    setPlaying(false);
    link.forward();
  };
  const playOrPause = (): void => {
    setPlaying(!isPlaying);
    if (isAtEnd) link.goTo(0);
    else if (!isPlaying && !busy) link.forward();
  };

  useLayoutEffect(() => {
    if (detour) announcement.set(detour.caption());
  }, []);

  useLayoutEffect(() => {
    const keys: Record<string, () => void> = {
      [document.dir === "rtl" ? "ArrowLeft" : "ArrowRight"]: forward,
      [document.dir === "rtl" ? "ArrowRight" : "ArrowLeft"]: () => goTo(link.latest.value.n - 1),
      Home: () => goTo(0),
      End: () => goTo(link.length),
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
        <p>{caption ?? play.definition.stakes(view)}</p>
      </div>
      <div class="scrubber">
        <a
          class="button"
          href={linkTo(detour?.from ?? "history")}
          aria-label={detour?.name() ?? say.toHistory()}
        >
          <BackIcon />
          {detour?.label() ?? say.history()}
        </a>
        <input
          type="range"
          aria-label={say.move()}
          aria-valuetext={say.place({ n, length })}
          max={length}
          value={n}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        {/* Its width is fixed, or the slider would move under the finger as the number grows. */}
        <span style={{ width: `${4 + 2 * grouped(length).length}ch` }}>
          <strong>{say.title()}</strong> {say.place({ n, length })}
        </span>
      </div>
      <div class="steps">
        <IconButton
          icon="first"
          label={say.toStart()}
          caption={say.start()}
          ready={n > 0}
          onPress={() => goTo(0)}
        />
        <IconButton
          icon="previous"
          label={say.back()}
          caption={say.back()}
          ready={n > 0}
          onPress={() => goTo(n - 1)}
        />
        <BigButton label={length === 0 ? say.noMoves() : label} ready={length > 0} onPress={playOrPause} />
        <IconButton
          icon="next"
          label={say.nextMove()}
          caption={say.next()}
          ready={n < length}
          onPress={forward}
        />
        <IconButton
          icon="last"
          label={say.toEnd()}
          caption={say.end()}
          ready={n < length}
          onPress={() => goTo(length)}
        />
      </div>
    </div>
  );
}

/** Time to read a result before the next move. */
const BEAT_MS = 900;

/** Whether a replay runs by itself, and the way to start or pause it. It pauses at its end. */
function usePlayback({ n, busy }: Play, link: ReplayLink): [boolean, (isPlaying: boolean) => void] {
  const [isPlaying, setPlaying] = useState(false);
  useLayoutEffect(() => {
    if (!isPlaying || busy) return undefined;
    if (n === link.length) {
      setPlaying(false);
      return undefined;
    }
    // Moves that nobody can see would be missed.
    const next = (): void => (document.hidden || isDialogOpen() ? setPlaying(false) : link.forward());
    const timer = setTimeout(next, paced(BEAT_MS));
    return () => clearTimeout(timer);
  }, [isPlaying, busy, n, link]);
  return [isPlaying, setPlaying];
}
