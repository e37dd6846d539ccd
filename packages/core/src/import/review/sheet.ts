import type { Values } from "../../base/fields.ts";
import { groupedBy } from "../../base/groups.ts";
import { capitalized, counted, grouped, listedUpTo, quote } from "../../base/text.ts";
import type { Row } from "../../book/sources/rows.ts";
import { CHANGED, type RowOutcome } from "../../book/sources/verdicts.ts";
import { rowsOn, textOf } from "../grids/grid.ts";
import type { GuessedFile, PreparedImport } from "../import.ts";
import { OUTCOMES } from "../outcomes.ts";
import type { SourceQuestion } from "../question.ts";
import { correcting } from "../read/edits.ts";
import { canBeTaken } from "../refusals.ts";
import { type GoneNote, whatItAdds } from "../report.ts";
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
  readonly question?: SourceQuestion;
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
  /** The first of what has gone from the file, after what can be decided for all of it. */
  readonly gone: readonly Matter[];
}

/** Each look at the rows reads the file again, so it brings many pages of them. */
const ROWS_AT_ONCE = 1000;
/** Rows before the one asked for, so that turning back needs no new look. */
const ROWS_BEHIND = 200;
const MOST_NAMED = 8;
const MOST_GONE = 200;
const MOST_KINDS = 12;

/** A kind such as "type:invoice" is made of a header and a word. These are the others. */
const KINDS: Readonly<Record<string, string>> = {
  [CHANGED]: "changed both in the file and in the book",
  total: "perhaps totals",
  repeat: "with a repeated id",
  email: "with another donor's email",
  funds: "with parts that do not add up",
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
  const take = first && canBeTaken(first) ? [decision("take", about, "Take all")] : [];
  const others = [...take, decision("leave", about, "Leave all out")];
  if (kind === CHANGED) {
    const these = `${counted(rows.length, "row")} ${kindInWords(kind)}`;
    const text = `${these}. Updating makes the book say what the file now says.`;
    return {
      about: these,
      text,
      decisions: [
        decision("update", about, "Update all"),
        ...take,
        decision("leave", about, "Keep the book's"),
      ],
    };
  }
  const text = `${count} rows have the same kind of doubt. The first: ${first?.verdict.reason}`;
  return { about: `${count} doubts, ${kindInWords(kind)}`, text, decisions: others };
}

function kindsOf(rows: readonly Row[], decisions: Values): Matter[] {
  const open = [...groupedBy(rows, ({ verdict }) => verdict.kind ?? "")].filter(
    ([, alike]) => alike.length > 1,
  );
  const done = { take: "took", leave: "left out", update: "updated" };
  const settled = Object.entries(decisions).flatMap(([about, answer]) => {
    if (!about.startsWith("kind ") || !answer) return [];
    const words = kindInWords(about.slice("kind ".length));
    const text = `You ${done[answer as keyof typeof done]} all the rows of one kind: ${words}.`;
    return [{ about: words, text, decisions: [decision("undo", about)] }];
  });
  return [...open.slice(0, MOST_KINDS).map(([kind, alike]) => matterOf(kind, alike)), ...settled];
}

function goneMatters(gone: readonly GoneNote[], decisions: Values): Matter[] {
  const open = gone.filter(({ outcome }) => outcome === "doubt");
  const ids = open.map(({ giftId }) => giftId).sort((a, b) => a - b);
  const keepAll = decision("keep", `gifts ${ids[0]}-${ids.at(-1)}`, "Keep them all");
  const all = {
    about: counted(ids.length, "gift"),
    text: `${grouped(ids.length)} of these wait for your word.`,
    decisions: [keepAll],
  };
  const others = gone.filter(({ outcome }) => outcome !== "doubt");
  const each = [...open, ...others].slice(0, MOST_GONE).map(({ giftId, reason, outcome }) => {
    const about = `gifts ${giftId}`;
    const answers = { doubt: ["keep", "remove"], removed: ["keep"], kept: ["remove"] } as const;
    const offered = decisions[about] ? (["undo"] as const) : answers[outcome];
    return {
      about: `gift #${giftId}`,
      text: reason,
      decisions: offered.map((it) => decision(it, about)),
    };
  });
  return ids.length > 1 ? [all, ...each] : each;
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
  { header, recipe, cells: corrections }: GuessedFile,
  request: ReviewRequest,
): ShownSheet {
  const { report, refusal, booking } = prepared;
  const { view, decisions = {} } = request;
  const byOutcome = groupedBy(booking.rows, (row): RowFilter => row.verdict.outcome);
  byOutcome.set("all", [...booking.rows]);
  const blocking = ["doubt", !!refusal && "invalid", "updated"] as const;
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
  const filters = (Object.keys(OUTCOMES) as RowOutcome[])
    .filter((each) => byOutcome.has(each))
    .map((each) => {
      const [[, one, many], count] = [OUTCOMES[each], byOutcome.get(each)?.length ?? 0];
      return { filter: each, label: counted(count, one, many), count };
    });
  const correctedLines = new Set(corrections.map(({ line }) => line));
  const total = booking.rows.length;
  const unused = listedUpTo(MOST_NAMED, report.unusedColumns, quote);
  return {
    question: report.question,
    figures: `It adds ${whatItAdds(report)}.`,
    filters: [{ filter: "all", label: `All ${grouped(total)}`, count: total }, ...filters],
    filter,
    count: rows.length,
    offset,
    rows: shown.map((row) => {
      const { line, verdict } = row;
      const cells = correct(written.get(line) ?? { line, cells: [] }).cells.map(textOf);
      const texts = textsOf(row, cells, recipe, prepared);
      const isCorrected = correctedLines.has(line);
      return {
        line,
        outcome: verdict.outcome,
        // Under this filter the outcome goes without saying, and before beside after needs the room.
        texts: filter === "updated" ? texts.with(1, "") : texts,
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
    kinds: kindsOf(byOutcome.get("doubt") ?? [], decisions),
    remembered: rememberedOf(report.remembered, decisions),
    gone: goneMatters(report.gone, decisions),
    notices: [...report.notices, ...(unused === "" ? [] : [`Columns not taken: ${unused}.`])],
  };
}
