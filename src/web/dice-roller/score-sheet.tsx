import type { VNode } from "preact";
import type { DiceRollerView } from "../../rules/dice-roller.ts";
import { type Face, SEATS, type Seat, sum } from "../../rules/words.ts";
import { FlatDie } from "../dice/pips.tsx";

export function ScoreSheet({ view }: { view: DiceRollerView }): VNode {
  const rolls = Array.from({ length: view.rolls }, (_, index) => index);
  return (
    <div class="sheet card">
      <table aria-label="Score sheet">
        <thead>
          <tr>
            <th scope="col">Roll</th>
            {rolls.map((roll) => (
              <th key={roll} scope="col">
                {roll + 1}
              </th>
            ))}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {SEATS.map((seat) => (
            <tr key={seat}>
              <th scope="row">
                <bdi>{view.players[seat].name}</bdi>
              </th>
              {rolls.map((roll) => (
                <Throw key={roll} faces={view.throws[seat][roll]} seat={seat} />
              ))}
              <td>{view.totals[seat]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Throw({ faces, seat }: { faces: Face[] | undefined; seat: Seat }): VNode {
  if (!faces) return <td class="blank" />;
  return (
    <td>
      <span class="faces">
        {faces.map((face, index) => (
          <FlatDie key={index} face={face} seat={seat} />
        ))}
      </span>
      {sum(faces)}
    </td>
  );
}
