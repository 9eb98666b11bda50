import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { computerAt } from "../../../../core/game.ts";
import { FACES, type Seat, sum } from "../../../../core/types.ts";
import type { UniqueSixView } from "../../../../games/unique-six/types.ts";
import * as say from "../../../../i18n/compiled/crowd.ts";
import * as sayRace from "../../../../i18n/compiled/race.ts";
import { percent } from "../../../../i18n/formats.ts";
import { castOf } from "../../../pieces/characters/cast.ts";
import { Portrait } from "../../../pieces/characters/portrait.tsx";
import { setTempo } from "../../../platform/motion.ts";
import { preferences } from "../../../platform/preferences.ts";
import { useWatched } from "../../../platform/watched.ts";
import { useChances } from "../../../table/odds-bar.tsx";
import { SeatedPlayer } from "../../../table/seated-player.tsx";
import type { Play } from "../../../table/stage.tsx";
import { DieTray } from "../die-tray.tsx";
import { FaceFields } from "../face-fields.tsx";
import { MOODS } from "../moods.ts";
import { Hint, RaceControls } from "./race-controls.tsx";
import { Wins } from "./wins.tsx";

/** A throw's part of its usual time. A round of six would drag at the pace of two. */
const TEMPO = { computer: 0.45, person: 0.7, couldWin: 0.85 };

/** A race for three to six: a row for each, and one tray. */
export function CrowdTable({ play }: { play: Play<UniqueSixView> }): VNode {
  const { view } = play;
  const { odds } = useWatched(preferences);
  const chances = useChances(play);
  const rows = view.players.length;

  const tempo = tempoOf(play);
  useLayoutEffect(() => {
    setTempo(tempo);
    return () => setTempo(1);
  }, [tempo]);

  return (
    <div class="table race crowd" style={{ "--rows": rows, "--share": `${rows}fr` }}>
      <div class="racers">
        {view.players.map(({ rolls }, seat) => (
          <SeatedPlayer key={seat} play={play} moods={MOODS} seat={seat}>
            <Wins play={play} seat={seat} />
            {view.out?.includes(seat) ? (
              <p class="rolls out">{say.droppedOut()}</p>
            ) : (
              <p class="rolls">{sayRace.rolls({ rolls })}</p>
            )}
            <FaceFields scene={play} seat={seat} />
            {odds && <p class="chance">{chances && <Chance chances={chances} seat={seat} />}</p>}
          </SeatedPlayer>
        ))}
      </div>
      <DieTray play={play}>
        <Thrower play={play} />
        <Hint play={play} />
      </DieTray>
      <RaceControls play={play} />
    </div>
  );
}

function tempoOf({ view, header }: Play<UniqueSixView>): number {
  if (view.phase === "over") return 1;
  if (view.players[view.turn]?.faces.length === FACES.length - 1) return TEMPO.couldWin;
  return computerAt(header.setup, view.turn) ? TEMPO.computer : TEMPO.person;
}

function Chance({ chances, seat }: { chances: number[]; seat: Seat }): VNode {
  const chance = percent(chances[seat] ?? 0, sum(chances.toSpliced(seat, 1)));
  const [before, after] = say.toWin({ chance }).split(chance);
  return (
    <>
      {before}
      <strong>{chance}</strong>
      {after}
    </>
  );
}

/** Whose die lies in the tray, for those to whom its colour does not say. */
function Thrower({ play: { view, header, flying } }: { play: Play<UniqueSixView> }): VNode {
  const seat = (flying ?? view.last)?.seat ?? view.turn;
  const cast = castOf(header.setup.players.map(({ character }) => character));
  return (
    <div class="thrower" data-seat={seat}>
      <Portrait character={cast[seat]?.id} mood="hopeful" />
    </div>
  );
}
