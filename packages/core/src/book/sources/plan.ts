import { groupedBy } from "../../base/groups.ts";
import { formatMoney } from "../../values/money.ts";
import type { DonorDetails } from "../donors/changes.ts";
import type { treatmentsIn } from "../funds/find.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import { Answers, type RowAnswers } from "./answers.ts";
import type { Sheet, SheetKind } from "./identify.ts";
import { isOwnId, lastingId } from "./ids.ts";
import type { Directory, PlannedDonor } from "./payers/directory.ts";
import { type GiftRow, isNewGift, type Payer, type RefundRow, type Row } from "./rows.ts";
import {
  AMONG,
  giftsWhere,
  type Source,
  type StoredGift,
  type StoredRefund,
  type StoredRow,
} from "./stored.ts";
import { UPDATED } from "./verdicts.ts";

/** All that was read from a file. */
export interface FileRows extends Sheet {
  /** The format's name and label, unless it is a plain sheet. */
  readonly platform: { readonly name: string; readonly label: string } | null;
  readonly payers: readonly Payer[];
  /** Whether it lists a bank account's money, in and out. */
  readonly isAccount: boolean;
  readonly notices: readonly string[];
}

export interface Request extends RowAnswers {
  /** What the sheet is, and which source it is of, or the name for a new one. */
  readonly as?: SheetKind;
  readonly source?: string;
  /** For rows that name none. Undefined for the source's own. */
  readonly fund?: string;
  /** Drops that fund, and what is remembered for the header. */
  readonly forget?: boolean;
  readonly currency: string;
  /** Equal for files with the same header, and without a space. */
  readonly layout: string;
  /** To be remembered for the header, and for the source. The book does not look into either. */
  readonly reading: string | null;
  readonly cells: string | null;
}

/** What is the same whatever the sheet turns out to be. */
export interface Basis {
  readonly sql: Sql;
  readonly request: Request;
  readonly directory: Directory;
  readonly remembered: ReadonlyMap<string, string>;
  readonly refunds: readonly StoredRefund[];
  /** Refunds of any source whose gifts have not come. */
  readonly waiting: readonly StoredRow[];
  readonly treatmentOf: ReturnType<typeof treatmentsIn>;
  spellFund(fund?: string | null): string | null;
}

/** A gift in the book, or one that the import is about to add. */
export type Gift = StoredGift | GiftRow;

/** A gift or refund whose row has gone. */
export interface Gone {
  readonly giftId: number;
  readonly what: string;
  /** Why it is not removed unasked, if it is not. */
  readonly why: string | false;
  readonly outcome: "removed" | "kept" | "doubt";
}

interface Movement {
  readonly date: string | null;
  readonly cents: number;
}

/** All that an import will do, as each step fills it in. Making it writes nothing. */
export class Plan {
  readonly basis: Basis;
  readonly file: FileRows;
  readonly kind: SheetKind;
  readonly sources: readonly Source[];
  readonly answers: Answers;
  readonly notices: string[] = [];
  readonly refundsOf: ReadonlyMap<number, StoredRefund[]>;

  /** Those that the source has not had before. */
  invalidRows: readonly Row[] = [];
  /** Rows that have no gift or refund yet. */
  readonly open: Row[] = [];
  /** Rows that show more given back than before, with how much that was. */
  readonly showingRefunds = new Map<GiftRow, number>();
  /** Stored rows that go, or that rows of the file replace. */
  readonly dropped = new Set<StoredRow>();
  readonly gone: Gone[] = [];
  newDonors: PlannedDonor[] = [];
  knownDonors: PlannedDonor[] = [];
  /** Donors who seemed new, and whose rows show them to be these. */
  readonly sameAs = new Map<PlannedDonor | null, PlannedDonor>();
  readonly donorChanges = new Map<PlannedDonor, Partial<DonorDetails>>();
  /** Those who lose a gift, and may be left with nothing. */
  readonly losingDonors = new Set<PlannedDonor | null>();
  readonly updatedGifts = new Set<StoredGift>();
  readonly removedGifts = new Set<StoredGift>();
  readonly removedRefunds = new Set<StoredRefund>();
  /** One row may be spread over several gifts. `owner` is the row that is stored with it. */
  readonly newRefunds: { row: RefundRow; owner: Row; gift: Gift; cents: number }[] = [];
  /** What stored gifts and refunds lacked, and their rows have. */
  readonly filledIn: { table: string; id: number; columns: Record<string, SqlValue> }[] = [];
  /** Refunds that have no line of their own, for the preview to show. */
  readonly shownRefunds: RefundRow[] = [];
  /** What all but new gifts and refunds add to the total, and to the fees. */
  changedCents = 0;
  changedFees = 0;
  /** By refund, the unchanged row below zero that made it. */
  readonly makers = new Map<number, [RefundRow, StoredRow]>();
  /** Of an old source, the imports that are surely of this sheet. */
  readonly oldImports = new Set<number>();
  readonly #refunds: ReadonlyMap<number, StoredRefund>;
  readonly #gifts = new Map<number | null, StoredGift>();
  /** Each of those as the book has it. */
  readonly #before = new Map<StoredGift, Movement>();

  constructor(basis: Basis, file: FileRows, kind: SheetKind, sources: readonly Source[]) {
    const { request, remembered, refunds } = basis;
    this.basis = basis;
    this.file = file;
    this.kind = kind;
    this.sources = sources;
    this.answers = new Answers(request, (it) =>
      request.forget ? undefined : remembered.get(`${request.layout} kind ${it}`),
    );
    this.#refunds = new Map(refunds.map((refund) => [refund.id, refund]));
    this.refundsOf = groupedBy(refunds, ({ giftId }) => giftId);
  }

  money = (cents: number): string => formatMoney(cents, this.basis.request.currency);

  /** Each as the plan has left it so far. */
  giftsWhere(condition: string, ...values: SqlValue[]): StoredGift[] {
    const { sql, directory, spellFund } = this.basis;
    return giftsWhere(sql, directory, condition, ...values).map((gift) => {
      if (!this.#gifts.has(gift.id))
        this.#gifts.set(gift.id, Object.assign(gift, { fund: spellFund(gift.fund) }));
      const known = this.#gifts.get(gift.id) as StoredGift;
      if (known === gift)
        this.#before.set(gift, { date: gift.date, cents: gift.cents - gift.refunded });
      return known;
    });
  }

  /** What it adds to each day, or takes off it, for every gift that it touches. */
  *movements(): Generator<Movement> {
    for (const row of this.open.filter(isNewGift))
      yield { date: row.date, cents: row.cents - (row.refunded ?? 0) };
    for (const [gift, before] of this.#before) {
      const cents = this.removedGifts.has(gift) ? 0 : gift.cents - gift.refunded;
      if (cents === before.cents && !this.updatedGifts.has(gift) && !this.removedGifts.has(gift))
        continue;
      yield { date: before.date, cents: -before.cents };
      yield { date: gift.date, cents };
    }
  }

  giftsById(ids: readonly (number | null)[]): ReadonlyMap<number | null, StoredGift> {
    if (ids.length > 0) this.giftsWhere(`id ${AMONG}`, JSON.stringify(ids));
    return this.#gifts;
  }

  /** As in "gift #4 of $25.00 from Ahmed on 2025-03-14". */
  describe({ id, cents, inKind, donor, date }: StoredGift): string {
    const from = donor?.details.name ?? "an anonymous donor";
    return `gift #${id} of ${inKind ? "goods" : this.money(cents)} from ${from}${date ? ` on ${date}` : ", undated"}`;
  }

  standingRefunds({ id }: StoredGift): StoredRefund[] {
    return this.refundsOf.get(id)?.filter((refund) => !this.removedRefunds.has(refund)) ?? [];
  }

  refundsBy({ refundIds = [] }: StoredRow): StoredRefund[] {
    return refundIds.flatMap((id) => this.#refunds.get(id) ?? []);
  }

  /** The gift's refunds that neither its own row made, nor another of this sheet. */
  othersRefunds(gift: StoredGift, { refundIds }: StoredRow): StoredRefund[] {
    return this.standingRefunds(gift).filter(
      ({ id }) => !this.makers.has(id) && !refundIds?.includes(id),
    );
  }

  /** The row is planned as one that its source has not had. */
  reopen(row: Row, old: StoredRow, verdict = row.verdict): void {
    this.dropped.add(old);
    this.open.push(Object.assign(row, { verdict, giftId: null, refundIds: undefined }));
  }

  /** Before a gift changes or goes: the sheet's rows that refunded it are placed anew. */
  liftRefunds(gift: StoredGift): void {
    for (const { id } of this.standingRefunds(gift)) {
      const [row, old] = this.makers.get(id) ?? [];
      if (!row || !old || this.dropped.has(old)) continue;
      this.removeRefunds(this.refundsBy(old));
      this.reopen(row, old, UPDATED);
    }
  }

  addRefund(refund: Plan["newRefunds"][number]): void {
    if (refund.cents === 0) return;
    refund.gift.refunded = (refund.gift.refunded ?? 0) + refund.cents;
    this.newRefunds.push(refund);
  }

  fillIn(table: string, id: number, columns: Record<string, SqlValue>): void {
    if (Object.keys(columns).length > 0) this.filledIn.push({ table, id, columns });
  }

  /** A platform's id is worth keeping, because its refunds go by it. */
  fillInGift(gift: StoredGift, { ref, sharesId, cents, check, feeCents = 0 }: GiftRow): void {
    const hasId = lastingId(ref) && !isOwnId(ref) && !sharesId && !lastingId(gift.ref);
    const moreFee = cents === gift.cents ? Math.max(0, feeCents - (gift.feeCents ?? 0)) : 0;
    const hasCheck = check && !gift.check && (gift.method ?? "check") === "check";
    this.changedFees += moreFee;
    this.fillIn("gifts", gift.id, {
      ...(hasId && { ref }),
      ...(moreFee > 0 && { fee: feeCents }),
      ...(hasCheck && { check_number: check, method: "check" }),
    });
  }

  removeRefunds(refunds: readonly StoredRefund[]): void {
    for (const refund of refunds.filter((it) => !this.removedRefunds.has(it))) {
      this.removedRefunds.add(refund);
      (this.#gifts.get(refund.giftId) as StoredGift).refunded -= refund.cents;
      this.changedCents += refund.cents;
    }
  }
}
