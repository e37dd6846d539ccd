import type { Values } from "../../base/fields.ts";
import { capitalized, counted, grouped, listed, listedUpTo, quote } from "../../base/text.ts";
import { type BookedRow, ROW_OUTCOMES, type RowOutcome } from "../../book/intake/booked.ts";
import { formatMoney } from "../../donors/money.ts";
import type { Table } from "../../views/table.ts";
import { textOf } from "../grids/grid.ts";
import type { Header } from "../header/header.ts";
import type { DetailedImport } from "../import.ts";
import type { Correction } from "../options.ts";
import type { ImportReport } from "../report.ts";
import { correcting } from "../rows/edits.ts";
import { type Decision, REMEMBERED, type ReviewRequest, type RowFilter } from "./request.ts";
import { decision, decisionsFor, OUTCOMES, reasonOf, textsOf, writtenTexts } from "./row-words.ts";

/** A row as it will be booked, in words. */
export interface ShownRow {
  readonly line: number;
  readonly outcome: RowOutcome;
  /** Under `ROW_COLUMNS`. */
  readonly texts: readonly string[];
  /** Why it has its outcome, and what it may match. */
  readonly reason: string;
  readonly decisions: readonly Decision[];
  /** The file's own cells, with any corrections. */
  readonly cells: readonly string[];
  /** The header of the cell at fault. */
  readonly column?: string;
}

/** Some words, and what can be decided about them. */
export interface Matter {
  /** In a few words. */
  readonly about: string;
  readonly text: string;
  readonly decisions: readonly Decision[];
}

/** The sheet as it will be booked. */
export interface ShownSheet {
  /** What the import adds, in one line. */
  readonly figures: string;
  readonly filters: readonly { filter: RowFilter; label: string; count: number }[];
  readonly filter: RowFilter;
  /** How many rows pass the filter. */
  readonly count: number;
  /** The place of the first of `rows` among them. */
  readonly offset: number;
  readonly rows: readonly ShownRow[];
  readonly headers: readonly string[];
  /** The doubts of each kind that several rows share, and those that were settled so. */
  readonly kinds: readonly Matter[];
  readonly remembered?: Matter;
  readonly notices: readonly string[];
  readonly columns: Table;
}

/** Each look at the rows reads the file again, so it brings many pages of them. */
const ROWS_AT_ONCE = 1000;
/** Rows before the one asked for, so that turning back needs no new look. */
const ROWS_BEHIND = 200;
const MOST_NAMED = 8;
const MOST_KINDS = 12;

function cellsOf(header: Header, rows: readonly BookedRow[], corrections: readonly Correction[]) {
  const cells = new Map<number, string[]>(rows.map(({ line }) => [line, []]));
  const correct = correcting(header.headers, corrections);
  const last = rows.at(-1)?.line ?? 0;
  for (const row of header.grid.rows()) {
    if (row.line > last) break;
    if (cells.has(row.line)) cells.set(row.line, correct(row).cells.map(textOf));
  }
  return cells;
}

/** "type:invoice" is "type invoice". */
function kindInWords(kind: string): string {
  return kind.replace(/[:-]/g, " ");
}

function kindsOf({ doubtKinds }: DetailedImport, decisions: Values): Matter[] {
  const open = doubtKinds.filter(({ count }) => count > 1).slice(0, MOST_KINDS);
  const settled = Object.keys(decisions).filter(
    (about) => /^kind /.test(about) && decisions[about],
  );
  return [
    ...open.map(({ kind, count, reason }) => ({
      about: `${grouped(count)} doubts, ${kindInWords(kind)}`,
      text: `${grouped(count)} rows have the same kind of doubt. The first: ${capitalized(reason)}`,
      decisions: ["Take all", "Leave all"].map((label) => decision(label, `kind ${kind}`)),
    })),
    ...settled.map((about) => ({
      about: kindInWords(about.slice("kind ".length)),
      text: `You ${decisions[about] === "take" ? "took" : "left"} all the doubts of one kind: ${kindInWords(about.slice("kind ".length))}.`,
      decisions: [decision("Undo", about)],
    })),
  ];
}

function rememberedOf(remembered: readonly string[], decisions: Values): Matter | undefined {
  if (decisions[REMEMBERED]) {
    const text = "What the book remembers for this layout is dropped when you import.";
    return { about: REMEMBERED, text, decisions: [decision("Undo", REMEMBERED)] };
  }
  if (remembered.length === 0) return undefined;
  return {
    about: REMEMBERED,
    text: `${capitalized(remembered.join("; "))}.`,
    decisions: [decision("Forget", REMEMBERED)],
  };
}

function figuresOf({ gifts, refunds, newDonors, netCents, currency }: ImportReport): string {
  const added = [
    counted(gifts, "gift"),
    counted(refunds, "refund"),
    counted(newDonors, "new donor"),
  ];
  return `It adds ${listed(added, "and")}, ${formatMoney(netCents, currency)} in all.`;
}

export function shownSheet(
  prepared: DetailedImport,
  header: Header,
  request: ReviewRequest,
  corrections: readonly Correction[] = [],
): ShownSheet {
  const { report, refusal, source } = prepared;
  const { view, decisions = {} } = request;
  const { counts } = prepared.rows({ limit: 0 });
  const blocking = counts.doubt > 0 ? "doubt" : refusal && counts.invalid > 0 && "invalid";
  const isEmpty = view?.filter !== "all" && (!view?.filter || counts[view.filter] === 0);
  const filter = (isEmpty ? blocking : view?.filter) || "all";
  const total = ROW_OUTCOMES.reduce((sum, outcome) => sum + counts[outcome], 0);
  const count = filter === "all" ? total : counts[filter];
  const offset = Math.max(0, Math.min(view?.offset ?? 0, count) - ROWS_BEHIND);
  const outcome = filter === "all" ? undefined : filter;
  const { items } = prepared.rows({ outcome, offset, limit: ROWS_AT_ONCE });
  const cells = cellsOf(header, items, corrections);
  const filters = ROW_OUTCOMES.filter((each) => counts[each] > 0).map((each) => {
    const [, one, many] = OUTCOMES[each];
    return { filter: each, label: counted(counts[each], one, many), count: counts[each] };
  });
  const unused = listedUpTo(MOST_NAMED, source.unusedColumns, quote);
  return {
    figures: figuresOf(report),
    filters: [{ filter: "all", label: `All ${grouped(total)}`, count: total }, ...filters],
    filter,
    count,
    offset,
    rows: items.map((row) => ({
      line: row.line,
      outcome: row.outcome,
      texts: row.what
        ? textsOf(row, report.currency)
        : writtenTexts(row, cells.get(row.line) ?? [], header, source),
      reason: reasonOf(row),
      decisions: decisionsFor(row, decisions),
      cells: cells.get(row.line) ?? [],
      column: row.column,
    })),
    headers: header.headers,
    kinds: kindsOf(prepared, decisions),
    remembered: rememberedOf(report.remembered ?? [], decisions),
    notices: [...report.notices, ...(unused === "" ? [] : [`Columns not taken: ${unused}.`])],
    columns: {
      columns: ["Column", "Taken as", "Holds"].map((label) => ({ label, text: true })),
      rows: source.columnUses.map(({ header, use, samples }) => [
        header,
        use ?? "not taken",
        samples.slice(0, 2).map(quote).join(", "),
      ]),
      whenEmpty: "",
    },
  };
}
