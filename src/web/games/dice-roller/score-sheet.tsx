import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Face } from "../../../core/types.ts";
import type { DiceRollerView, PairSeat } from "../../../games/dice-roller/types.ts";
import { SEATS, scoreOf } from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/dice-roller-table.ts";
import { grouped, listed } from "../../../i18n/formats.ts";
import { FlatDie } from "../../pieces/dice/cube.tsx";
import { useWatched, Watched } from "../../platform/watched.ts";
import { CloseButton, showDialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Name } from "../../ui/name.tsx";

const ZOOM = "M16 10.5a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0m-1.5 4L20 20";

export function ScoreSheet({ view }: { view: DiceRollerView }): VNode {
  const rolls = rollsOf(view);
  // Play goes on behind the dialog, which follows it.
  const [latest] = useState(() => new Watched(view));
  useLayoutEffect(() => latest.set(view), [view]);

  return (
    <div class="sheet card">
      <table aria-label={say.sheet()}>
        <thead>
          <tr>
            <th scope="col">
              {say.roll()}
              <Icon path={ZOOM} />
            </th>
            {rolls.map((roll) => (
              <th key={roll} scope="col">
                {grouped(roll + 1)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SEATS.map((seat) => (
            <tr key={seat}>
              <th scope="row">
                <Name of={view.players[seat].name} />
              </th>
              {rolls.map((roll) => (
                <Throw key={roll} faces={view.throws[seat][roll]} seat={seat} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <VoidNote view={view} />
      <button
        type="button"
        class="cover"
        aria-label={say.showSheet()}
        aria-haspopup="dialog"
        onClick={() => showDialog(say.everyDie(), <WholeSheet latest={latest} />)}
      />
    </div>
  );
}

/** What a small screen's sheet has no room for. A column for each player leaves room for five dice. */
function WholeSheet({ latest }: { latest: Watched<DiceRollerView> }): VNode {
  const view = useWatched(latest);
  const row = (title: string, cell: (seat: PairSeat) => VNode): VNode => (
    <tr key={title}>
      <th scope="row">{title}</th>
      {SEATS.map(cell)}
    </tr>
  );
  return (
    <>
      <table class="whole-sheet" aria-labelledby="dialog-heading">
        <thead>
          {row(say.roll(), (seat) => (
            <th key={seat} scope="col">
              <Name of={view.players[seat].name} />
            </th>
          ))}
        </thead>
        <tbody>
          {rollsOf(view).map((roll) =>
            row(grouped(roll + 1), (seat) => (
              <Throw key={seat} faces={view.throws[seat][roll]} seat={seat} />
            )),
          )}
        </tbody>
        <tfoot>
          {row(say.total(), (seat) => (
            <td key={seat}>{grouped(view.totals[seat])}</td>
          ))}
          {row(say.gamesWon(), (seat) => (
            <td key={seat}>{grouped(view.players[seat].wins)}</td>
          ))}
        </tfoot>
      </table>
      <VoidNote view={view} />
      <CloseButton />
    </>
  );
}

function rollsOf({ rolls }: DiceRollerView): number[] {
  return Array.from({ length: rolls }, (_, index) => index);
}

function VoidNote({ view: { phase, result, throws } }: { view: DiceRollerView }): VNode | null {
  const isVoid = phase === "over" && result === null && throws.some(({ length }) => length > 0);
  return isVoid ? <p class="void">{say.gameVoid()}</p> : null;
}

function Throw({ faces, seat }: { faces: Face[] | undefined; seat: PairSeat }): VNode {
  if (!faces) return <td class="blank" />;
  return (
    <td>
      <span class="faces" role="img" aria-label={listed(faces, "and")}>
        {faces.map((face, index) => (
          <FlatDie key={index} face={face} seat={seat} />
        ))}
      </span>
      {grouped(scoreOf(faces))}
    </td>
  );
}
