import type { Values } from "@kermis/core";
import {
  type Action,
  type Block,
  type ChartBlock,
  type FactsBlock,
  type TableBlock,
  type Target,
  type TextBlock,
  tableOf,
} from "@kermis/core/book";
import { Fragment, type ReactNode } from "react";
import { withQuery } from "../http.ts";
import { type Link, Links } from "../pages/layout.tsx";
import { ActionButton } from "./frame.tsx";
import { Facts, Pager, pagingOf, Records } from "./parts.tsx";

/** These ask nothing more, so a button does them at once. */
const AT_ONCE = ["undo", "redo", "distinct"];
/** A row that can be opened has the whole of a longer text there. */
const LONGEST_CELL = 100;

export function addressOf({ to, id, otherId, values }: Target, back?: string): string {
  const path = ["/book", to, id].filter(Boolean).join("/");
  return withQuery(path, { ...values, other: otherId, back });
}

export function linksTo(actions: readonly Action[]): Link[] {
  return actions.map((action) => [addressOf(action), action.label]);
}

function control({ label, takesFilters, ...target }: Action, back?: string): ReactNode {
  if (takesFilters) {
    // It sends the filters as they stand, so that what is printed is what they say.
    const [[name, value] = []] = Object.entries(target.values ?? {});
    const button = { form: "filters", formAction: addressOf({ to: target.to }), name, value };
    return (
      <button key={label} type="submit" className="plain" {...button}>
        {label}
      </button>
    );
  }
  const address = addressOf(target, back);
  if (!AT_ONCE.includes(target.to)) return <Links key={label} links={[[address, label]]} />;
  return (
    <ActionButton key={label} action={address}>
      {label}
    </ActionButton>
  );
}

function Text({ text, isTotal, actions = [] }: TextBlock): ReactNode {
  const controls = actions.map((action) => control(action));
  return isTotal ? (
    <p className="in-line">
      <strong className="found">{text}</strong>
      {controls}
    </p>
  ) : (
    <div className="card beside">
      <div>{text}</div>
      {controls}
    </div>
  );
}

function Figures({ title, facts, actions = [] }: FactsBlock): ReactNode {
  if (!title) {
    return (
      <div className="card">
        <Facts facts={facts} />
      </div>
    );
  }
  return (
    <>
      <div className="heading">
        <h2 className="found">{title}</h2>
        {actions[0] && <p className="in-line">{actions.map((action) => control(action))}</p>}
      </div>
      <dl className="tickets">
        {facts.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** A table of figures first, with a drawn bar beside each. */
function Chart({ title, bars }: ChartBlock): ReactNode {
  return (
    <div className="card">
      <table className="chart">
        <caption>{title}</caption>
        <tbody>
          {bars.map(({ label, link, share, figure }, at) => (
            <tr key={at}>
              <th scope="row">{link ? <a href={addressOf(link)}>{label}</a> : label}</th>
              <td>
                <svg aria-hidden="true">
                  <rect width={`${Math.ceil(share * 100)}%`} height="100%" rx="3" />
                </svg>
              </td>
              <td className="figure">{figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_CELL ? `${letters.slice(0, LONGEST_CELL).join("")}…` : text;
}

interface Place {
  /** The page's own address, with its query. */
  readonly path: string;
  readonly asked: Values;
}

interface RowsProps extends Place {
  readonly table: TableBlock;
  readonly size?: number;
  /** Whether a row's forms return to this page, and not to what they change. */
  readonly returns?: boolean;
}

export function Rows({ table, path, asked, size, returns }: RowsProps): ReactNode {
  const { items, count } = table.rows(pagingOf(asked, size));
  const rows = items.map((row) => (row.open ? { ...row, cells: row.cells.map(shortened) } : row));
  const links = rows.map((row) => row.links.map((target) => target && addressOf(target)));
  function controls(row: number): ReactNode {
    const actions = rows[row]?.actions ?? [];
    const all = actions.map((it) => control(it, returns || it.otherId ? path : undefined));
    return all.length > 1 ? <div className="in-line">{all}</div> : all;
  }
  const hasActions = rows.some(({ actions }) => actions.length > 0);
  return (
    <>
      {table.title && <h2>{table.title}</h2>}
      <Records
        table={tableOf(table, rows)}
        links={links}
        action={hasActions ? controls : undefined}
      />
      <Pager path={path} asked={asked} count={count} size={size} />
    </>
  );
}

export function Blocks({ blocks, ...place }: Place & { blocks: readonly Block[] }): ReactNode {
  // Charts stand side by side, where the first of them is.
  const charts = blocks.filter((block) => block.kind === "chart");
  return blocks.map((block, at) => (
    <Fragment key={at}>
      {block.kind === "text" && <Text {...block} />}
      {block.kind === "facts" && <Figures {...block} />}
      {block.kind === "table" && <Rows table={block} {...place} />}
      {block === charts[0] && (
        <div className="charts">
          {charts.map((chart) => (
            <Chart key={chart.title} {...chart} />
          ))}
        </div>
      )}
    </Fragment>
  ));
}
