import { readOwnId } from "../../storage/keys.ts";
import type { Sql, SqlValue } from "../../storage/sqlite.ts";
import type { Span } from "./days.ts";

// What the book already holds, fetched only for the days, donors and ids that a file names.

type Text = string | null;

/** The layout of an import made by release 1.0, which kept none. */
export const UNKNOWN_LAYOUT = "";

interface StoredMoney {
  readonly id: number;
  readonly batch: number;
  /** Of the file that brought it. Null if it was typed. */
  readonly layout: Text;
  readonly date: Text;
  readonly cents: number;
  readonly ref: Text;
}

export interface StoredGift extends StoredMoney {
  readonly donorId: number | null;
  readonly refunded: number;
  readonly fund: Text;
  readonly method: Text;
  readonly check: Text;
  readonly inKind: Text;
}

export interface StoredRefund extends StoredMoney {
  readonly giftId: number;
}

/** A gift with the donor, date and amount that it had before a correction. */
export interface FormerGift extends StoredGift {
  /** The alias of its donor's name, if they have been removed since. */
  readonly removedDonor: Text;
}

/** A gift or a refund that the treasurer removed. */
export interface Removed extends StoredRefund {
  readonly isRefund: boolean;
  readonly donorId: number | null;
  readonly name: Text;
  readonly email: Text;
}

export interface WaitingRefund extends Pick<StoredMoney, "id" | "ref" | "date" | "cents"> {
  readonly giftRef: string;
}

type Id = number;
type GiftTuple = [Id, Id, Id | null, Text, number, number, Text, Text, Text, Text, Text];
type RefundTuple = [id: Id, batch: Id, giftId: Id, date: Text, cents: number, ref: Text];

const DETAILS = "refunded, ref, fund, method, check_number, in_kind";
const GIFT = `gifts.id, batch, donor_id, date, cents, ${DETAILS}`;
const REFUND = "refunds.id, batch, gift_id, date, cents, ref";
const PER_QUERY = 5000;

export class Stored {
  readonly #sql: Sql;
  readonly #layouts: Map<number, string>;
  readonly lastGiftId: number;

  constructor(sql: Sql) {
    this.#sql = sql;
    this.#layouts = new Map(sql.tuples<[number, string]>("batch, layout", "imports"));
    this.lastGiftId = sql.number("SELECT max(id) FROM gifts");
  }

  /** With the undated ones. They come a few thousand at a time, so that none need be kept. */
  *giftsWithin({ first, last }: Span): Generator<StoredGift> {
    const from = `gifts NOT INDEXED
      WHERE id > ? AND id <= ? AND (date IS NULL OR date BETWEEN ? AND ?)`;
    for (let after = 0; after < this.lastGiftId; after += PER_QUERY) {
      const values = [after, after + PER_QUERY, first, last];
      for (const tuple of this.#sql.tuples<GiftTuple>(GIFT, from, ...values)) {
        yield this.#gift(tuple);
      }
    }
  }

  /** The gifts with these ids, whether imported under one or exported under one. */
  giftsByRef(refs: readonly string[]): Map<string, StoredGift> {
    const found = new Map<string, StoredGift>();
    if (this.lastGiftId === 0) return found;
    const own = refs.flatMap((ref) => {
      const id = readOwnId("g", ref);
      return id ? [{ ...id, ref }] : [];
    });
    const isOwn = "gifts.id = value ->> 'id' AND batch = value ->> 'batch'";
    for (const tuple of [
      ...this.#each<[...GiftTuple, string]>(refs, `${GIFT}, ref`, "gifts ON ref = value"),
      ...this.#each<[...GiftTuple, string]>(own, `${GIFT}, value ->> 'ref'`, `gifts ON ${isOwn}`),
    ]) {
      found.set(tuple[11], this.#gift(tuple));
    }
    return found;
  }

  giftsById(ids: readonly number[]): StoredGift[] {
    return this.#each<GiftTuple>(ids, GIFT, "gifts ON gifts.id = value").map(this.#gift, this);
  }

  /** Null stands for the anonymous. */
  giftsOf(donorIds: readonly (number | null)[]): StoredGift[] {
    return this.#each<GiftTuple>(donorIds, GIFT, "gifts ON donor_id IS value").map(
      this.#gift,
      this,
    );
  }

  formerGifts(): FormerGift[] {
    const tuples = this.#sql.tuples<[...GiftTuple, Text]>(
      `gifts.id, batch, former.donor_id, former.date, former.cents, ${DETAILS}, removed_donor`,
      "former_gifts former JOIN gifts ON gifts.id = gift_id",
    );
    return tuples.map((tuple) => ({ ...this.#gift(tuple), removedDonor: tuple[11] }));
  }

  refunds(): StoredRefund[] {
    return this.#sql.tuples<RefundTuple>(REFUND, "refunds").map(this.#refund, this);
  }

  waitingRefunds(): WaitingRefund[] {
    return this.#sql.all("SELECT id, ref, gift_ref AS giftRef, date, cents FROM waiting_refunds");
  }

  removed(): Removed[] {
    const tuples = this.#sql.tuples<[...RefundTuple, Id | null, Id | null, Text, Text]>(
      "ifnull(refund_id, gift_id), batch, gift_id, date, cents, ref, refund_id, donor_id, name, email",
      "removed WHERE entry IS NULL OR entry IN (SELECT id FROM history WHERE NOT undone)",
    );
    return tuples.map((tuple) => {
      const [, , , , , , refundId, donorId, name, email] = tuple;
      return { ...this.#refund(tuple), isRefund: refundId !== null, donorId, name, email };
    });
  }

  /** The rows that `join` finds for each of the values. */
  #each<Tuple>(values: readonly (SqlValue | object)[], columns: string, join: string): Tuple[] {
    const found: Tuple[][] = [];
    for (let start = 0; start < values.length; start += PER_QUERY) {
      const some = JSON.stringify(values.slice(start, start + PER_QUERY));
      found.push(this.#sql.tuples(columns, `json_each(?) CROSS JOIN ${join}`, some));
    }
    return found.flat() as Tuple[];
  }

  #gift(tuple: readonly [...GiftTuple, ...unknown[]]): StoredGift {
    const [id, batch, donorId, date, cents, refunded, ref, fund, method, check, inKind] = tuple;
    const layout = this.#layouts.get(batch) ?? null;
    return { id, batch, layout, donorId, date, cents, refunded, ref, fund, method, check, inKind };
  }

  #refund(tuple: readonly [...RefundTuple, ...unknown[]]): StoredRefund {
    const [id, batch, giftId, date, cents, ref] = tuple;
    return { id, batch, layout: this.#layouts.get(batch) ?? null, giftId, date, cents, ref };
  }
}
