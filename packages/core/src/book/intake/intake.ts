import { Refusal } from "../../base/refusal.ts";
import { listedUpTo, quote } from "../../base/text.ts";
import { type Book, storeOf } from "../book.ts";
import { Funds } from "../funds/find.ts";
import { latestEntryId, record } from "../history/history.ts";
import { getSettings } from "../settings.ts";
import { recordedColumns } from "../storage/recorded.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";
import type { Request } from "./answers.ts";
import { applyPlan, type Effect, effectOf } from "./apply.ts";
import { checkUpdates } from "./changes/updates.ts";
import { findDonors, planDonors } from "./donors/plan.ts";
import { planGifts } from "./gifts/plan.ts";
import type { Span } from "./matching/days.ts";
import { UNKNOWN_LAYOUT } from "./matching/stored.ts";
import { memoriesOf, READING } from "./memories.ts";
import { type Gone, Plan } from "./plan.ts";
import { planRefunds } from "./refunds/plan.ts";
import { type FileRows, isNew, type Row, sumOf } from "./rows.ts";

/** A file as it will be booked. */
export interface Booking {
  /** In the order of their lines. */
  readonly rows: readonly Row[];
  readonly notices: readonly string[];
  readonly effect: Effect;
  readonly gifts: number;
  readonly refunds: number;
  readonly newDonors: number;
  readonly gone: readonly Gone[];
  /** What it adds to the book's total. */
  readonly netCents: number;
  /** The fees that it brings, with those that it fills in. */
  readonly feeCents: number;
  /** What was refunded in Kermis of the gifts in the file, and is in none of its rows. */
  readonly typedRefundCents: number;
  /** How many rows a remembered answer has settled. */
  readonly recalledRows: number;
}

const MOST_NAMED = 8;

/** By layout, the `reading` that the latest import of it asked to have remembered. */
export function rememberedReadings(book: Book): Map<string, string> {
  const readings = storeOf(book)
    .read(memoriesOf)
    .filter(({ about }) => about === READING);
  return new Map(readings.map(({ layout, answer }) => [layout, answer]));
}

/** A time zone that the book had before, and the days that it imported then. */
export interface FormerZone extends Span {
  readonly timeZone: string;
}

/** For the files of one layout, the earliest first. */
export function formerZones(book: Book, layout: string): FormerZone[] {
  return storeOf(book).read((sql) => {
    const at = recordedColumns(sql, "settings").findIndex(({ name }) => name === "time_zone");
    return sql.all<FormerZone>(
      `SELECT ifnull(image ->> ${at}, '') AS timeZone, min(date) AS first, max(date) AS last
       FROM history CROSS JOIN history_rows ON (entry, source) = (history.id, 'settings')
       CROSS JOIN (
         SELECT 'gifts' AS kind, id, batch, date FROM gifts
         UNION ALL SELECT 'refunds', id, batch, date FROM refunds
         UNION ALL SELECT 'gifts', gift_id, batch, date FROM removed
       ) AS money ON money.id <= last_ids ->> kind
       WHERE NOT undone AND batch IN (SELECT batch FROM imports WHERE layout IN (?, ?))
       GROUP BY entry ORDER BY entry`,
      layout,
      UNKNOWN_LAYOUT,
    );
  });
}

function tellOfNewFunds(plan: Plan): void {
  const funds = new Funds(plan.sql);
  const used = new Set<string>();
  for (const { fund } of plan.newGifts) if (fund) used.add(fund);
  for (const { after } of plan.updates) if (after.fund) used.add(after.fund);
  const added = [...used].filter((fund) => !funds.named(fund));
  if (added.length > 0) plan.tell(`New funds: ${listedUpTo(MOST_NAMED, added, quote)}.`);
}

/** Within a step the treasurer's answers come last, so answering one row never changes another. */
function planOf(sql: Sql, file: FileRows, request: Request, refundLines = new Set<number>()): Plan {
  const plan = new Plan(sql, file, request);
  // A gift is known by whose it is, and a refund needs to know which gifts there will be.
  const strangers = findDonors(plan);
  planGifts(plan, refundLines);
  planRefunds(plan);
  checkUpdates(plan);
  // Donors are made only for the rows that count in the end.
  planDonors(plan, strangers);
  plan.answers.finish(file.rows);
  tellOfNewFunds(plan);
  return plan;
}

function planImport(sql: Sql, file: FileRows, read: () => FileRows, request: Request): Plan {
  const answered = new Set([...(request.take ?? []), ...(request.leave ?? [])]);
  const mayHaveRefund = (row: Row): boolean =>
    answered.has(row.line) && row.kind === "gift" && !!(row.givenBack ?? row.ref);
  if (!file.rows.some(mayHaveRefund)) return planOf(sql, file, request);
  // A gift's line can hold a refund too. Only a plan without the answers shows which they are for.
  planOf(sql, file, { ...request, take: [], leave: [] });
  const doubted = file.rows.filter(({ kind, verdict }) => kind === "refund" && verdict.kind);
  return planOf(sql, read(), request, new Set(doubted.map(({ line }) => line)));
}

function feesOf(items: readonly { feeCents?: number | null }[]): number {
  return items.reduce((sum, { feeCents }) => sum + (feeCents ?? 0), 0);
}

function bookingOf(plan: Plan): Booking {
  const { file, newGifts, newRefunds, newDonors, changedCents, answers } = plan;
  const filledFees = plan.filledIn.map(({ columns }) => ({ feeCents: Number(columns.fee ?? 0) }));
  return {
    rows: file.rows.sort((a, b) => a.line - b.line),
    notices: file.notices,
    effect: effectOf(plan),
    gifts: newGifts.length,
    refunds: file.rows.filter((row) => row.kind === "refund" && isNew(row)).length,
    newDonors: newDonors.length,
    gone: plan.gone.sort((a, b) => a.giftId - b.giftId),
    netCents: sumOf(newGifts) - sumOf(newRefunds) + changedCents,
    feeCents: feesOf(newGifts) + feesOf(newRefunds) + feesOf(filledFees),
    typedRefundCents: plan.typedRefundCents,
    recalledRows: answers.recalled,
  };
}

/** The one way in for an import: a file's rows, matched with the book and ready to apply. */
export interface Intake {
  readonly booking: Booking;
  /**
   * One transaction, and one entry in the history. If the book has changed meanwhile, the rows are
   * matched again. `describe` words what holds in the end, or throws to refuse it.
   */
  apply(describe: (booking: Booking) => Outcome): Outcome;
}

/** Writes nothing. Matching fills in the rows that it is given, so `read` gives fresh ones. */
export function prepareIntake(
  book: Book,
  file: FileRows,
  read: () => FileRows,
  request: Request,
): Intake {
  const store = storeOf(book);
  const currencies = [book.settings().currency, request.currency];
  const first = store.read((sql) => planImport(sql, file, read, request));
  const booking = bookingOf(first);

  function planAgain(sql: Sql): Plan {
    if (currencies.includes(getSettings(sql).currency))
      return planImport(sql, read(), read, request);
    throw new Refusal("The book's currency has just been changed. Import the file again.");
  }

  function apply(describe: (booking: Booking) => Outcome): Outcome {
    const expected = describe(booking);
    if (booking.effect === "nothing" && store.read(latestEntryId) === first.basis) return expected;
    const write = (sql: Sql): Outcome => {
      const plan = latestEntryId(sql) === first.basis ? first : planAgain(sql);
      const outcome = plan === first ? expected : describe(bookingOf(plan));
      return record(sql, (_sql, batch) => {
        applyPlan(sql, batch, plan);
        return outcome;
      });
    };
    return store.write(write, { checkIds: false });
  }

  return { booking, apply };
}
