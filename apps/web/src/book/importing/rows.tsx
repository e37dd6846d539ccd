import type { Values } from "@kermis/core";
import {
  type Decision,
  isRowFilter,
  type Matter,
  REVIEW,
  type RowView,
  rowTable,
  type ShownRow,
  type ShownSheet,
} from "@kermis/core/exchange";
import type { ReactNode } from "react";
import { withQuery } from "../../http.ts";
import { Pager, pagingOf, Records } from "../parts.tsx";

export const ROWS_ON_A_PAGE = 25;

export function viewOf(asked: Values): RowView {
  const filter = isRowFilter(asked.show) ? asked.show : undefined;
  return { filter, offset: pagingOf(asked, ROWS_ON_A_PAGE).offset };
}

function Buttons({ decisions }: { decisions: readonly Decision[] }): ReactNode {
  return decisions.map(({ label, value }) => (
    <button key={value} type="submit" className="plain" name="decide" value={value}>
      {label}
    </button>
  ));
}

export function Matters({
  title,
  matters,
}: {
  title: string;
  matters: readonly Matter[];
}): ReactNode {
  if (matters.length === 0) return null;
  return (
    <div className="card">
      <strong>{title}</strong>
      {matters.map(({ text, decisions }) => (
        <div key={decisions[0]?.value} className="matter">
          <p>{text}</p>
          <Buttons decisions={decisions} />
        </div>
      ))}
    </div>
  );
}

interface SheetProps {
  readonly sheet: ShownSheet;
  readonly rows: readonly ShownRow[];
  readonly path: string;
  readonly asked: Values;
}

export function SheetRows({ sheet, rows, path, asked }: SheetProps): ReactNode {
  const place = { show: sheet.filter, page: asked.page };
  const actions = (at: number): ReactNode => {
    const { line, decisions } = rows[at] as ShownRow;
    return (
      <>
        <Buttons decisions={decisions} />
        <a href={withQuery(path, { ...place, line: `${line}` })}>Correct</a>
      </>
    );
  };
  return (
    <section id="rows" className="booked">
      <h2>{REVIEW.rows}</h2>
      <Matters title={REVIEW.remembered} matters={sheet.remembered ? [sheet.remembered] : []} />
      <Matters title={REVIEW.kinds} matters={sheet.kinds} />
      <nav className="tabs" aria-label="Rows to show">
        {sheet.filters.map(({ filter, label }) => (
          <a
            key={filter}
            href={`?show=${filter}#rows`}
            aria-current={filter === sheet.filter || undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <Records table={rowTable(rows, true)} action={actions} />
      <Pager path={path} asked={place} count={sheet.count} size={ROWS_ON_A_PAGE} />
    </section>
  );
}
