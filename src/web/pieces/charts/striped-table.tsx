import "./striped-table.css";
import type { VNode } from "preact";

interface Props {
  label?: string;
  caption?: string;
  headings: readonly string[];
  /** The first cell of a row is its heading. */
  rows: readonly (readonly string[])[];
}

/** A chart's figures. */
export function StripedTable({ label, caption, headings, rows }: Props): VNode {
  return (
    <table class="striped" aria-label={label}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
