import type { BookedRow, RowOutcome, RowPage, RowQuery } from "./booked.ts";
import type { RowNote } from "./entries.ts";
import { donorOf, type Plan, sumOf } from "./matching/draft.ts";
import type { Row } from "./matching/verdicts.ts";

export interface Tally {
  readonly gifts: number;
  readonly refunds: number;
  readonly newDonors: number;
  /** The new gifts less the new refunds. */
  readonly netCents: number;
  /** How many rows a remembered answer has settled. */
  readonly recalledRows: number;
}

export interface DoubtKind {
  readonly kind: string;
  readonly count: number;
  /** That of its first row. */
  readonly reason: string;
}

function byLine(first: Row, second: Row): number {
  return first.line - second.line;
}

/** A file as it will be booked. A row is put into words only when it is asked for. */
export class Booking {
  readonly counts: Record<RowOutcome, number> = {
    new: 0,
    already: 0,
    doubt: 0,
    skipped: 0,
    invalid: 0,
  };
  readonly tally: Tally;
  readonly notices: readonly string[];
  readonly #plan: Plan;

  constructor(plan: Plan) {
    const { verdicts, giftRows, otherRows } = plan;
    this.#plan = plan;
    this.notices = plan.notices;
    for (const rows of [giftRows, otherRows]) {
      for (const row of rows) this.counts[verdicts.outcomeOf(row)]++;
    }
    const isNewRefund = (row: Row): boolean =>
      row.kind === "refund" && verdicts.outcomeOf(row) === "new";
    this.tally = {
      gifts: plan.gifts.length,
      refunds: otherRows.filter(isNewRefund).length,
      newDonors: plan.newDonors.length,
      netCents: sumOf(plan.gifts) - sumOf(plan.refunds) + plan.movedCents,
      recalledRows: plan.recalledRows,
    };
  }

  rows({ outcome, offset = 0, limit = Number.POSITIVE_INFINITY }: RowQuery = {}): RowPage {
    const rows = this.#sorted(outcome).slice(offset, offset + limit);
    return { items: rows.map((row) => this.#booked(row)), counts: this.counts };
  }

  notes(outcome: RowOutcome): RowNote[] {
    return this.#sorted(outcome).map((row) => {
      const { reason, column, remedy } = this.#plan.verdicts.of(row);
      return { line: row.line, ...(column && { column }), reason, ...(remedy && { remedy }) };
    });
  }

  doubtKinds(): DoubtKind[] {
    const kinds = new Map<string, DoubtKind>();
    for (const row of this.#sorted("doubt")) {
      const { kind = "", reason } = this.#plan.verdicts.of(row);
      const earlier = kinds.get(kind) ?? { kind, count: 0, reason };
      kinds.set(kind, { ...earlier, count: earlier.count + 1 });
    }
    return [...kinds.values()];
  }

  /** The lines that an answer names, and that hold no row which can be taken or left. */
  unanswerable(lines: readonly number[], answer: "take" | "leave"): number[] {
    const open = new Set(lines);
    if (open.size === 0) return [];
    for (const row of this.#sorted(undefined)) {
      if (answer === "leave" || row.kind !== "unread") open.delete(row.line);
    }
    return [...open];
  }

  #sorted(outcome: RowOutcome | undefined): Row[] {
    if (outcome && this.counts[outcome] === 0) return [];
    const { giftRows, otherRows, verdicts } = this.#plan;
    const having = (rows: readonly Row[]): readonly Row[] =>
      outcome ? rows.filter((row) => verdicts.outcomeOf(row) === outcome) : rows;
    return having(giftRows).concat(having(otherRows)).sort(byLine);
  }

  #booked(row: Row): BookedRow {
    const { outcome, reason, column, kind, answer } = this.#plan.verdicts.of(row);
    const donor = row.kind === "unread" ? null : donorOf(this.#plan, row.payer);
    const money = row.kind === "gift" || row.kind === "refund" ? row : null;
    const gift = row.kind === "gift" ? row : null;
    return {
      line: row.line,
      outcome,
      what: row.kind === "unread" ? null : row.kind,
      donor: donor?.details.name ?? null,
      isNewDonor: donor?.id === null,
      cents: money && (gift ? money.cents : -money.cents),
      date: money?.date ?? null,
      fund: this.#plan.fundOf(gift?.fund ?? null),
      inKind: gift?.inKind ?? null,
      reason,
      column,
      kind,
      answer,
      canAnswer: row.kind !== "unread" || outcome === "invalid" || answer !== undefined,
    };
  }
}
