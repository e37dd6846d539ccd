import type { Values } from "@kermis/core";
import type { Fact, Table } from "@kermis/core/book";
import { grouped } from "@kermis/core/words";
import { Fragment, type ReactNode } from "react";
import { withQuery } from "../http.ts";

const PAGE_SIZE = 40;
/** Only a cell with a word this long may break in mid-word. */
const LONG_WORD = /\S{22}/;

export function Facts({ facts }: { facts: readonly Fact[] }): ReactNode {
  return (
    <dl className="facts">
      {facts.map(({ label, value }, at) => (
        <Fragment key={at}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

interface RecordsProps {
  readonly table: Table;
  /** Where each cell leads, if anywhere. */
  readonly links?: readonly (readonly (string | undefined)[])[];
  /** A last cell for each row. */
  action?(row: number): ReactNode;
}

function lookOf({ figures, text }: Table["columns"][number], cell = ""): string | undefined {
  if (figures) return "figure";
  if (LONG_WORD.test(cell)) return "text long";
  return text ? "text" : undefined;
}

/** A column with nothing in it is left out. */
export function Records({ table, links, action }: RecordsProps): ReactNode {
  const { rows, whenEmpty } = table;
  if (rows.length === 0) return <p className="card">{whenEmpty}</p>;
  const columns = [...table.columns.entries()].filter(([at]) => rows.some((cells) => cells[at]));
  return (
    <div className="scrolls">
      <table className="records">
        <thead>
          <tr>
            {columns.map(([at, column]) => (
              <th key={at} scope="col" className={lookOf(column, column.label)}>
                {column.label}
              </th>
            ))}
            {action && <th scope="col">Action</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {columns.map(([at, column]) => {
                const href = links?.[row]?.[at];
                return (
                  <td key={at} className={lookOf(column, cells[at])} data-label={column.label}>
                    {href ? <a href={href}>{cells[at]}</a> : cells[at]}
                  </td>
                );
              })}
              {action && <td>{action(row)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function pageOf({ page = "" }: Values): number {
  return /^[1-9]\d{0,8}$/.test(page) ? Number(page) : 1;
}

export function pagingOf(asked: Values, size = PAGE_SIZE): { limit: number; offset: number } {
  return { limit: size, offset: (pageOf(asked) - 1) * size };
}

interface PagerProps {
  readonly path: string;
  readonly asked: Values;
  readonly count: number;
  readonly size?: number;
}

export function Pager({ path, asked, count, size = PAGE_SIZE }: PagerProps): ReactNode {
  const page = pageOf(asked);
  const pages = Math.max(1, Math.ceil(count / size));
  if (page === 1 && pages === 1) return null;
  const at = (to: number): string => withQuery(path, { ...asked, id: "", done: "", page: `${to}` });
  return (
    <nav className="pager" aria-label="Pages">
      {page > 1 && <a href={at(Math.min(page - 1, pages))}>Previous</a>}
      <span>{`Page ${grouped(page)} of ${grouped(pages)}`}</span>
      {page < pages && <a href={at(page + 1)}>Next</a>}
    </nav>
  );
}
