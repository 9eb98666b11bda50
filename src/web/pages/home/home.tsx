import { definitionOf } from "../../../games/index.ts";
import "./home.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FACES, type Face, type Seat } from "../../../core/words.ts";
import { LocalTable } from "../../links/local-table.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { Cube } from "../../pieces/dice/cube.tsx";
import { FlatDie } from "../../pieces/dice/pips.tsx";
import { afterFirstPaint, lazy } from "../../platform/lazy.tsx";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { useIsSlow } from "../../shell/waiting.tsx";
import type { Slot } from "../../storage/database.ts";
import { storageChanged } from "../../storage/tabs.ts";
import { gameToContinue } from "./continue.ts";

const OwnTables = lazy(async () => {
  await afterFirstPaint();
  return (await import("../online/own-tables.tsx")).OwnTables;
}, null);

export function Home(): VNode {
  return (
    <Frame title="Sixfold" isHome>
      <div class="home">
        <hgroup>
          <h1>Sixfold</h1>
          <p>Dice games for friends, side by side or by link.</p>
        </hgroup>
        <nav aria-label="Games">
          <Game
            path="dice-roller"
            name="Dice Roller"
            blurb="Two players, one bet. The higher total takes it."
          >
            <StillDie face={5} seat={0} yaw={-14} />
            <span class="stack">
              <i class="chip" />
              <i class="chip" />
              <i class="chip" />
              <i class="chip" />
            </span>
            <StillDie face={3} seat={1} yaw={12} />
          </Game>
          <Game path="unique-six" name="Unique Six" blurb="Roll until every face has come up. How few rolls?">
            <StillDie face={6} seat={0} yaw={10} />
            <span class="collection">
              {FACES.map((face) =>
                face % 3 ? <FlatDie key={face} face={face} seat={0} /> : <i key={face} />,
              )}
            </span>
          </Game>
          <Game
            path="unique-six/race"
            name="Unique Six race"
            blurb="Take turns. The first with all six faces wins."
          >
            <Portrait character="frog" mood="hopeful" />
            <StillDie face={4} seat={1} yaw={-12} />
            <Portrait character="rabbit" mood="worried" />
          </Game>
        </nav>
        <p class="more">
          <OwnTables />
          <a class="button" href={linkTo("history")}>
            History
          </a>
          <a class="button" href={linkTo("odds")}>
            Explore the odds
          </a>
        </p>
      </div>
    </Frame>
  );
}

function Game(props: { path: Slot; name: string; blurb: string; children: ComponentChildren }): VNode {
  const [table] = useState(
    () => new LocalTable(definitionOf(props.path.split("/")[0] as string), props.path),
  );
  // Undefined until storage has answered.
  const [standing, setStanding] = useState<string | null>();
  const isSlow = useIsSlow(standing === undefined);
  const change = useWatched(storageChanged);
  useLayoutEffect(() => {
    gameToContinue(table).then(setStanding, () => setStanding(null));
  }, [change]);

  // The game's own screen reports a table that does not open.
  const leaveLastGame = (): Promise<void> => table.clearIfOver().catch(() => {});

  return (
    <a class="game" href={linkTo(props.path)} onClick={leaveLastGame}>
      <div class="tray" aria-hidden="true">
        {props.children}
      </div>
      <div class="caption">
        <h2>{props.name}</h2>
        <p>{isSlow ? "Looking for your game…" : (standing ?? props.blurb)}</p>
        <span class="button go" style={{ visibility: standing === undefined ? "hidden" : undefined }}>
          {standing ? "Continue" : "Play"}
        </span>
      </div>
    </a>
  );
}

function StillDie({ face, seat, yaw }: { face: Face; seat: Seat; yaw: number }): VNode {
  return (
    <div class="die" data-seat={seat} style={{ "--turn": `rotateX(24deg) rotateZ(${yaw}deg)` }}>
      <div class="shadow" />
      <div class="body">
        <Cube face={face} />
      </div>
    </div>
  );
}
