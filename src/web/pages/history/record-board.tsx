import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { grouped } from "../../../messages/formats.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { linkTo } from "../../platform/route.ts";
import { type Entry, isGame, pathOf } from "./entry.ts";
import { CONTESTS, recordOf } from "./records.ts";
import { GAME_NAMES, nameIn, soloNameIn } from "./wording.ts";

/** Each record leads to its replay, or while nobody holds it, to its game. */
export function RecordBoard({ entries }: { entries: readonly Entry[] }): VNode {
  const feats = useMemo(() => {
    const games = entries.filter(isGame);
    return CONTESTS.map((contest) => recordOf(contest, games));
  }, [entries]);

  return (
    <section class="records" aria-labelledby="records">
      <h2 id="records">Records</h2>
      <div>
        {CONTESTS.map(({ name, task, slot, unit }, index) => {
          const feat = feats[index];
          const holder =
            feat && (slot === "unique-six" ? soloNameIn(feat.game) : nameIn(feat.game, feat.seat));
          return (
            <a
              key={name}
              class={feat ? "card" : "unclaimed"}
              href={linkTo(feat ? pathOf(feat.game.key) : slot)}
            >
              <span>{name}</span>
              {feat ? (
                <p>
                  <strong>{grouped(feat.score)}</strong> {unit[feat.score === 1 ? 0 : 1]}
                </p>
              ) : (
                <p>{task}</p>
              )}
              <small>{feat ? holder || GAME_NAMES[slot] : "Not set yet"}</small>
              {feat && (
                <Portrait
                  character={feat.game.header.setup.players[feat.seat]?.character}
                  seat={feat.seat}
                  mood="delighted"
                />
              )}
            </a>
          );
        })}
      </div>
      <small>Seeded games, the computer and games imported one by one set no records.</small>
    </section>
  );
}
