import type { Values } from "../../base/fields.ts";
import { groupedBy } from "../../base/groups.ts";
import { capitalized, counted, grouped, listedUpTo, quote } from "../../base/text.ts";
import type { Row } from "../../book/intake/rows.ts";
import { ROW_OUTCOMES, type RowOutcome } from "../../book/intake/verdicts.ts";
import type { Table } from "../../views/table.ts";
import { rowsOn, textOf } from "../grids/grid.ts";
import type { Header } from "../header/header.ts";
import type { DetailedImport } from "../import.ts";
import type { Correction } from "../options.ts";
import { OUTCOMES, whatItAdds } from "../report.ts";
import { correcting } from "../rows/edits.ts";
import { type Decision, REMEMBERED, type ReviewRequest, type RowFilter } from "./request.ts";
import { decision, decisionsFor, reasonOf, textsOf } from "./row-words.ts";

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

/** "type:invoice" is "type invoice". */
function kindInWords(kind: string): string {
  return kind.replace(/[:-]/g, " ");
}

function kindsOf(doubts: readonly Row[], decisions: Values): Matter[] {
  const byKind = groupedBy(doubts, ({ verdict }) => verdict.kind ?? "");
  const open = [...byKind].filter(([, rows]) => rows.length > 1).slice(0, MOST_KINDS);
  const settled = Object.keys(decisions).filter(
    (about) => /^kind /.test(about) && decisions[about],
  );
  return [
    ...open.map(([kind, { length, 0: first }]) => ({
      about: `${grouped(length)} doubts, ${kindInWords(kind)}`,
      text: `${grouped(length)} rows have the same kind of doubt. The first: ${first?.verdict.reason}`,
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

export function shownSheet(
  prepared: DetailedImport,
  header: Header,
  request: ReviewRequest,
  corrections: readonly Correction[] = [],
): ShownSheet {
  const { report, refusal, source } = prepared;
  const { view, decisions = {} } = request;
  const byOutcome = groupedBy(prepared.rows, ({ verdict }): RowFilter => verdict.outcome);
  byOutcome.set("all", [...prepared.rows]);
  const wanted = [view?.filter, "doubt", refusal ? "invalid" : undefined] as const;
  const filter = wanted.find((each) => each && byOutcome.has(each)) ?? "all";
  const rows = byOutcome.get(filter) ?? [];
  const offset = Math.max(0, Math.min(view?.offset ?? 0, rows.length) - ROWS_BEHIND);
  const shown = rows.slice(offset, offset + ROWS_AT_ONCE);
  const [written, correct] = [rowsOn(header.grid, shown), correcting(header.headers, corrections)];
  const filters = ROW_OUTCOMES.filter((each) => byOutcome.has(each)).map((each) => {
    const [[, one, many], count] = [OUTCOMES[each], byOutcome.get(each)?.length ?? 0];
    return { filter: each, label: counted(count, one, many), count };
  });
  const total = prepared.rows.length;
  const unused = listedUpTo(MOST_NAMED, source.unusedColumns, quote);
  return {
    figures: `It adds ${whatItAdds(report)}.`,
    filters: [{ filter: "all", label: `All ${grouped(total)}`, count: total }, ...filters],
    filter,
    count: rows.length,
    offset,
    rows: shown.map((row) => {
      const { line, verdict } = row;
      const cells = correct(written.get(line) ?? { line, cells: [] }).cells.map(textOf);
      return {
        line,
        outcome: verdict.outcome,
        texts: textsOf(row, cells, header, prepared),
        reason: reasonOf(row),
        decisions: decisionsFor(row, decisions),
        cells,
        column: verdict.column,
      };
    }),
    headers: header.headers,
    kinds: kindsOf(byOutcome.get("doubt") ?? [], decisions),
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
