import { nameAt } from "../../../core/game.ts";
import { FACES } from "../../../core/types.ts";
import type { UniqueSixView } from "../../../games/unique-six/types.ts";
import { raceTitle, title } from "../../../i18n/compiled/unique-six.ts";
import * as say from "../../../i18n/compiled/unique-six-about.ts";
import { listed } from "../../../i18n/formats.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { FlatDie, StillDie } from "../../pieces/dice/cube.tsx";
import type { About } from "../about.ts";
import { RaceScreen, SoloScreen } from "./display-six-numbers-panel.tsx";
import { RaceFirstWindow } from "./race/first-window.tsx";

export const aboutUniqueSix: About<UniqueSixView> = {
  cards: [
    {
      path: "unique-six",
      title,
      Screen: SoloScreen,
      blurb: say.soloBlurb,
      Picture: () => (
        <>
          <StillDie face={6} seat={0} yaw={10} />
          <span class="collection">
            {FACES.map((face) => (face % 3 ? <FlatDie key={face} face={face} seat={0} /> : <i key={face} />))}
          </span>
        </>
      ),
    },
    {
      path: "unique-six/race",
      title: raceTitle,
      Screen: RaceScreen,
      blurb: say.raceBlurb,
      Picture: () => (
        <>
          <Portrait character="frog" mood="hopeful" />
          <StillDie face={4} seat={1} yaw={-12} />
          <Portrait character="rabbit" mood="worried" />
        </>
      ),
    },
  ],
  terms: ({ houseRules }) => [say.oneDie(), say.firstToSix(), ...(houseRules ? [say.pressOn()] : [])],
  FirstWindow: RaceFirstWindow,
  progress(view): string {
    const counts = view.players.map(({ faces }) => faces.length);
    if (counts.length === 1) return say.soloProgress({ faces: counts[0] ?? 0, rolls: view.totalRolls });
    const racers = counts.map((faces, seat) => say.racer({ name: nameAt(view, seat), faces }));
    return say.raceProgress({ racers: listed(racers, "and") });
  },
};
