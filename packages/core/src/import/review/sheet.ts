import type { Values } from "../../base/fields.ts";
import { groupedBy } from "../../base/groups.ts";
import { capitalized, counted, grouped, listedUpTo, quote } from "../../base/text.ts";
import type { Row } from "../../book/intake/rows.ts";
import { CHANGED, DIFFERS, type RowOutcome } from "../../book/intake/verdicts.ts";
import type { Table } from "../../views/table.ts";
import { rowsOn, textOf } from "../grids/grid.ts";
import type { Header } from "../header/header.ts";
import type { PreparedImport } from "../import.ts";
import type { Correction } from "../options.ts";
import { OUTCOMES, type ShownOutcome, shownOutcome } from "../outcomes.ts";
import { canBeTaken } from "../refusals.ts";
import { type GoneNote, otherNotices, whatItAdds } from "../report.ts";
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
  /** The first of them. */
  readonly gone: readonly GoneNote[];
  readonly columns: Table;
}

/** Each look at the rows reads the file again, so it brings many pages of them. */
const ROWS_AT_ONCE = 1000;
/** Rows before the one asked for, so that turning back needs no new look. */
const ROWS_BEHIND = 200;
const MOST_NAMED = 8;
const MOST_KINDS = 12;

/** A kind such as "type:invoice" is made of a header and a word. These are the others. */
const KINDS: Readonly<Record<string, string>> = {
  [CHANGED]: "changed since the last import",
  [DIFFERS]: "with another fund, note or the like",
  total: "perhaps totals",
  repeat: "with a repeated id",
  email: "with another donor's email",
  funds: "with funds that do not add up",
  table: "in another table",
  payment: "perhaps our own payments",
  reversal: "perhaps given back to us",
  "no gift": "with no gift to refund",
  "dropped gift": "perhaps of a gift left out",
};

function kindInWords(kind: string): string {
  if (kind.startsWith("match:")) return "perhaps in the book";
  return Object.hasOwn(KINDS, kind) ? (KINDS[kind] as string) : kind.replace(":", " ");
}

function matterOf(kind: string, rows: readonly Row[]): Matter {
  const [about, count, [first]] = [`kind ${kind}`, grouped(rows.length), rows];
  const update = decision("update", about, kind === DIFFERS ? "Update these" : "Update all");
  const take = first && canBeTaken(first) ? [decision("take", about, "Take all")] : [];
  const others = [...take, decision("leave", about, "Leave all out")];
  if (first?.change) {
    const these = `${counted(rows.length, "row")} ${kindInWords(kind)}`;
    const text = `${these}. Updating makes the book say what the file now says.`;
    return { about: these, text, decisions: kind === CHANGED ? [update, ...others] : [update] };
  }
  const text = `${count} rows have the same kind of doubt. The first: ${first?.verdict.reason}`;
  return { about: `${count} doubts, ${kindInWords(kind)}`, text, decisions: others };
}

function kindsOf(rows: readonly Row[], decisions: Values): Matter[] {
  const byKind = groupedBy(rows, ({ change, verdict }) => change?.kind ?? verdict.kind ?? "");
  const blockingFirst = [...byKind].sort(
    ([a], [b]) => Number(a === DIFFERS) - Number(b === DIFFERS),
  );
  const open = blockingFirst.filter(([, alike]) => alike.length > 1 || alike[0]?.change);
  const done = { take: "took", leave: "left out", update: "updated" };
  const settled = Object.entries(decisions).flatMap(([about, answer]) => {
    if (!about.startsWith("kind ") || !answer) return [];
    const words = kindInWords(about.slice("kind ".length));
    const text = `You ${done[answer as keyof typeof done]} all the rows of one kind: ${words}.`;
    return [{ about: words, text, decisions: [decision("undo", about)] }];
  });
  return [...open.slice(0, MOST_KINDS).map(([kind, alike]) => matterOf(kind, alike)), ...settled];
}

function rememberedOf(remembered: readonly string[], decisions: Values): Matter | undefined {
  if (decisions[REMEMBERED]) {
    const text = "What the book remembers for this layout is dropped when you import.";
    return { about: REMEMBERED, text, decisions: [decision("undo", REMEMBERED)] };
  }
  if (remembered.length === 0) return undefined;
  return {
    about: REMEMBERED,
    text: `${capitalized(remembered.join("; "))}.`,
    decisions: [decision("forget", REMEMBERED)],
  };
}

export function shownSheet(
  prepared: PreparedImport,
  header: Header,
  request: ReviewRequest,
  corrections: readonly Correction[] = [],
): ShownSheet {
  const { report, refusal, source } = prepared;
  const { view, decisions = {} } = request;
  const byOutcome = groupedBy(prepared.rows, (row): RowFilter => shownOutcome(row));
  byOutcome.set("all", [...prepared.rows]);
  const isChanging = byOutcome.get("changed")?.some(({ change }) => change?.kind === CHANGED);
  const blocking = [isChanging && "changed", "doubt", !!refusal && "invalid"] as const;
  const wanted = [view?.filter, ...blocking].map((each) => each || undefined);
  const filter = wanted.find((each) => each && byOutcome.has(each)) ?? "all";
  const rows = byOutcome.get(filter) ?? [];
  const offset = Math.max(0, Math.min(view?.offset ?? 0, rows.length) - ROWS_BEHIND);
  const shown = rows.slice(offset, offset + ROWS_AT_ONCE);
  const [written, correct] = [
    rowsOn(
      header.grid,
      shown.map(({ line }) => line),
    ),
    correcting(header.headers, corrections),
  ];
  const filters = (Object.keys(OUTCOMES) as ShownOutcome[])
    .filter((each) => byOutcome.has(each))
    .map((each) => {
      const [[, one, many], count] = [OUTCOMES[each], byOutcome.get(each)?.length ?? 0];
      return { filter: each, label: counted(count, one, many), count };
    });
  const correctedLines = new Set(corrections.map(({ line }) => line));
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
      const texts = textsOf(row, cells, header, prepared);
      const isCorrected = correctedLines.has(line);
      return {
        line,
        outcome: verdict.outcome,
        // Under this filter the outcome goes without saying, and before beside after needs the room.
        texts: filter === "changed" ? texts.with(1, "") : texts,
        reason: `${isCorrected ? "You corrected this row. " : ""}${reasonOf(row)}`.trim(),
        decisions: [
          ...decisionsFor(row, decisions),
          ...(isCorrected ? [decision("restore", `line ${line}`)] : []),
        ],
        cells,
        column: verdict.column,
      };
    }),
    headers: header.headers,
    kinds: kindsOf(
      [...(byOutcome.get("changed") ?? []), ...(byOutcome.get("doubt") ?? [])],
      decisions,
    ),
    remembered: rememberedOf(report.remembered ?? [], decisions),
    gone: report.gone?.slice(0, ROWS_AT_ONCE) ?? [],
    notices: [...otherNotices(report), ...(unused === "" ? [] : [`Columns not taken: ${unused}.`])],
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
