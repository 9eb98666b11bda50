import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { computerAt } from "../../../core/game.ts";
import { explain } from "../../../core/refusal.ts";
import * as say from "../../../i18n/compiled/history.ts";
import { dateAndTime } from "../../../i18n/formats.ts";
import type { Chart } from "../../games/chronicle.ts";
import type { Mood } from "../../pieces/characters/character.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { linkTo } from "../../platform/route.ts";
import type { DamagedEntry, GameEntry } from "../../storage/archive/entry.ts";
import { openGame } from "../../storage/archive/list.ts";
import { pathOf } from "../../storage/archive/paths.ts";
import { CloseButton, showDialog } from "../../ui/dialog.tsx";
import { chronicleOf } from "./chronicles.tsx";
import { canContinue, continueGame } from "./continuing.ts";
import { deleteAfterAsking } from "./deleting.tsx";
import { IconButton } from "./icon-button.tsx";
import { downloadRaw, exportGame } from "./transfer.ts";
import type { Run } from "./use-history.ts";

export function GameCard({ game, run }: { game: GameEntry; run: Run }): VNode {
  const id = useId();
  const { key, header, summary } = game;
  const { headline, score, name, chart, review } = chronicleOf(header);
  const mood = (seat: number): Mood => {
    if (summary.winner === null) return summary.over ? "waiting" : "hopeful";
    return summary.winner === seat ? "delighted" : "dismayed";
  };
  const portraits = header.setup.players.map(({ character }, seat) => (
    <Portrait key={seat} character={character} seat={seat} mood={mood(seat)} />
  ));
  if (summary.winner) portraits.unshift(...portraits.splice(summary.winner, 1));

  return (
    <li class="entry card" aria-labelledby={id}>
      <div class="who">{portraits}</div>
      <div class="what">
        <h3 id={id}>{headline(game)}</h3>
        <p>{score(game)}</p>
        <small>
          <span>{say.kindAndDate({ kind: name(), date: dateOf(game.playedAt) })}</span>
          {tagsOf(game).map((tag, index) => (
            <mark key={index}>{tag}</mark>
          ))}
        </small>
      </div>
      <div class="doings">
        {chart && summary.games > 0 && (
          <button
            type="button"
            class="button sketch"
            aria-label={chart.title()}
            title={chart.title()}
            onClick={() => run(() => showChart(chart, game))}
          >
            <chart.Sketch game={game} />
          </button>
        )}
        {canContinue(game) && (
          <button
            type="button"
            class="button go"
            onClick={() => run(() => continueGame(game), { changes: true })}
          >
            {say.goOn()}
          </button>
        )}
        {review?.isFor(game) && (
          <button type="button" class="button" onClick={() => review.show(game)}>
            {review.label()}
          </button>
        )}
        <a class="button" href={linkTo(pathOf(key))}>
          {say.replay()}
        </a>
        <IconButton icon="download" label={say.exportOne()} onPress={() => run(() => exportGame(key))} />
        <IconButton
          icon="bin"
          label={say.deleteOne()}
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
        <h3 id={id}>{record.refusal.code === "newer-save" ? say.newerGame() : say.damagedGame()}</h3>
        <p>{explain(record.refusal)}</p>
        <small>{say.keptAsItIs({ date: dateOf(record.playedAt) })}</small>
      </div>
      <div class="doings">
        <button type="button" class="button" onClick={() => run(() => downloadRaw(record.key))}>
          {say.download()}
        </button>
        <IconButton
          icon="bin"
          label={say.deleteOne()}
          onPress={() => run(() => deleteAfterAsking(record), { changes: true })}
        />
      </div>
    </li>
  );
}

async function showChart({ title, Whole }: Chart, game: GameEntry): Promise<undefined> {
  const report = (await openGame(game.key)).report();
  showDialog(
    title(),
    <>
      <Whole game={game} report={report} />
      <CloseButton />
    </>,
  );
}

function dateOf(playedAt: number): string {
  return playedAt === 0 ? say.dateUnknown() : dateAndTime(playedAt);
}

function tagsOf(game: GameEntry): string[] {
  const { header, summary, imported, isOnTable, isUnsaved } = game;
  const { setup } = header;
  return [
    !summary.over && (isOnTable ? say.underWay() : say.unfinished()),
    isUnsaved && say.notSaved(),
    setup.houseRules !== undefined && say.houseRules(),
    setup.players.some((_, seat) => computerAt(setup, seat)) && say.computer(),
    setup.mode === "online" && say.online(),
    setup.seed !== undefined && (chronicleOf(header).occasion?.(game) ?? say.seeded()),
    setup.hinted && say.hinted(),
    imported && say.imported(),
  ].filter((tag) => typeof tag === "string");
}
