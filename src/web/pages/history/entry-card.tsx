import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { slotOf } from "../../../table/open.ts";
import type { Mood } from "../../pieces/characters/character.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { linkTo } from "../../platform/route.ts";
import { canContinue, continueGame } from "./continuing.ts";
import { deleteAfterAsking } from "./deleting.tsx";
import { type DamagedEntry, type GameEntry, pathOf, startOf } from "./entry.ts";
import { IconButton } from "./icon-button.tsx";
import { showMoney } from "./money-chart.tsx";
import { MoneyLines } from "./money-lines.tsx";
import { downloadRaw, exportGame } from "./transfer.ts";
import type { Run } from "./use-history.ts";
import { dateOf, GAME_NAMES, headlineOf, scoreOf, tagsOf } from "./wording.ts";

export function GameCard({ game, run }: { game: GameEntry; run: Run }): VNode {
  const id = useId();
  const { key, header, summary } = game;
  const mood = (seat: number): Mood => {
    if (summary.winner === null) return summary.over ? "waiting" : "hopeful";
    return summary.winner === seat ? "delighted" : "dismayed";
  };
  const portraits = header.setup.players.map(({ character }, seat) => (
    <Portrait key={seat} character={character} seat={seat} mood={mood(seat)} />
  ));

  return (
    <li class="entry card" aria-labelledby={id}>
      <div class="who">{summary.winner === 1 ? portraits.reverse() : portraits}</div>
      <div class="what">
        <h3 id={id}>{headlineOf(game)}</h3>
        <p>{scoreOf(game)}</p>
        <small>
          <span>
            {GAME_NAMES[slotOf(header)]} · {dateOf(game.playedAt)}
          </span>
          {tagsOf(game).map((tag) => (
            <mark key={tag}>{tag}</mark>
          ))}
        </small>
      </div>
      <div class="doings">
        {summary.games > 0 && (
          <button
            type="button"
            class="button sketch"
            aria-label="Money over the match"
            title="Money over the match"
            onClick={() => run(() => showMoney(game))}
          >
            <MoneyLines start={startOf(game)} gains={summary.gains} />
          </button>
        )}
        {canContinue(game) && (
          <button
            type="button"
            class="button go"
            onClick={() => run(() => continueGame(game), { changes: true })}
          >
            Continue
          </button>
        )}
        <a class="button" href={linkTo(pathOf(key))}>
          Replay
        </a>
        <IconButton icon="download" label="Export" onPress={() => run(() => exportGame(key))} />
        <IconButton
          icon="bin"
          label="Delete"
          onPress={() => run(() => deleteAfterAsking(game), { changes: true })}
        />
      </div>
    </li>
  );
}

export function DamagedCard({ record, run }: { record: DamagedEntry; run: Run }): VNode {
  const id = useId();
  return (
    <li class="entry card" aria-labelledby={id}>
      <div class="who">
        <Portrait character="robot" mood="worried" />
      </div>
      <div class="what">
        <h3 id={id}>{record.isNewer ? "A game from a newer Sixfold" : "A damaged game"}</h3>
        <p>{record.cause}</p>
        <small>{dateOf(record.playedAt)} · kept as it is</small>
      </div>
      <div class="doings">
        <button type="button" class="button" onClick={() => run(() => downloadRaw(record.key))}>
          Download
        </button>
        <IconButton
          icon="bin"
          label="Delete"
          onPress={() => run(() => deleteAfterAsking(record), { changes: true })}
        />
      </div>
    </li>
  );
}
