import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "../../../messages/formats.ts";
import { finePercent } from "../../../messages/percent.ts";
import { download } from "../../ui/download.ts";
import { csvOf, type Picture, totalCount } from "./picture.ts";

/** A chart's numbers: as a table, and as a file. */
export function TextForm({ picture }: { picture: Picture }): VNode {
  const [isOpen, setOpen] = useState(false);
  const save = (): void =>
    download(`sixfold-${picture.name.replaceAll(" ", "-")}.csv`, csvOf(picture), "text/csv");
  return (
    <div class="text-form">
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? "Hide the table" : "Show as a table"}
      </button>
      <button type="button" onClick={save}>
        Download CSV
      </button>
      {isOpen && <Numbers picture={picture} />}
    </div>
  );
}

function Numbers({ picture }: { picture: Picture }): VNode {
  const all = totalCount(picture);
  return (
    <table aria-label={`Table of ${picture.name}`}>
      <thead>
        <tr>
          {[picture.axis, "Exact", picture.counted, "Share"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {picture.bars.map(({ label, exact = 0, count }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{finePercent(exact)}</td>
            <td>{grouped(count)}</td>
            <td>{all > 0 ? finePercent(count / all) : "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
