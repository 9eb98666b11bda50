import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as say from "../../../i18n/compiled/chart.ts";
import { finePercent, grouped } from "../../../i18n/formats.ts";
import { download } from "../../ui/download.ts";
import { csvOf, type Picture, totalCount } from "./picture.ts";
import { StripedTable } from "./striped-table.tsx";

/** A chart's numbers: as a table, and as a file. */
export function TextForm({ picture }: { picture: Picture }): VNode {
  const [isOpen, setOpen] = useState(false);
  const save = (): void => download(`sixfold-${picture.csv.file}.csv`, csvOf(picture), "text/csv");
  return (
    <div class="text-form">
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? say.hideTable() : say.showTable()}
      </button>
      <button type="button" onClick={save}>
        {say.downloadCsv()}
      </button>
      {isOpen && <Numbers picture={picture} />}
    </div>
  );
}

function Numbers({ picture }: { picture: Picture }): VNode {
  const all = totalCount(picture);
  const headings = [picture.axis, say.exact(), say.counts(picture), say.share()];
  const rows = picture.bars.map(({ label, exact = 0, count }) => [
    label,
    finePercent(exact),
    grouped(count),
    all > 0 ? finePercent(count / all) : "–",
  ]);
  return <StripedTable label={picture.tableLabel} headings={headings} rows={rows} />;
}
