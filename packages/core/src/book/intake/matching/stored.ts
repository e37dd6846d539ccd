import type { TaxTreatment } from "../../fields/treatment.ts";
import { readOwnId } from "../../storage/keys.ts";
import type { Sql, SqlValue } from "../../storage/sqlite.ts";
import type { Directory, PlannedDonor } from "../donors/directory.ts";
import type { Span } from "./days.ts";

// What the book already holds, fetched only for the days, donors and ids that a file names.

type Text = string | null;

/** The layout of an import made by release 1.0, which kept none. */
export const UNKNOWN_LAYOUT = "";

export interface StoredMoney {
  readonly id: number;
  /** Equal for all that one import, or one typed change, has added. */
  readonly batch: number;
  /** Of the file that brought it. Null if it was typed. */
  readonly layout: Text;
  readonly date: Text;
  readonly cents: number;
  readonly ref: Text;
}

export interface StoredGift extends StoredMoney {
  readonly donor: PlannedDonor | null;
  /** In cents, as the import will leave it. */
  refunded: number;
  readonly fund: Text;
  readonly method: Text;
  readonly check: Text;
  readonly inKind: Text;
  readonly note: Text;
  readonly deposit: Text;
  readonly benefitCents: number | null;
  readonly ownTaxTreatment: TaxTreatment | null;
  readonly feeCents: number | null;
  /** In a former version of a gift: the alias of its donor's name, if they are removed by now. */
  readonly removedDonor?: Text;
  /** In a former version: whether the sheet has since updated the gift. */
  readonly isOutdated?: boolean;
}

export interface StoredRefund extends StoredMoney {
  readonly gift: StoredGift;
  readonly feeCents: number | null;
  readonly returned: number;
  /** Whether a row has been matched with it. Each stands for one row only. */
  isClaimed?: boolean;
  /** Whether this import has settled which gift it goes on. */
  isPlaced?: boolean;
  /** Whether it is off its gift for now, to make room for refunds whose gifts are known. */
  isUnassigned?: boolean;
}

/** A gift or a refund that the treasurer removed. */
export interface Removed extends StoredMoney {
  readonly kind: "gift" | "refund";
  readonly giftId: number;
  readonly donorId: number | null;
  /** With any other names that a removed donor had, a line each. */
  readonly name: Text;
  readonly email: Text;
  isClaimed?: boolean;
}

export interface WaitingRefund extends Pick<StoredMoney, "id" | "ref" | "date" | "cents"> {
  readonly giftRef: string;
  readonly feeCents: number | null;
}

type Id = number;
type Details = [
  ref: Text,
  fund: Text,
  method: Text,
  check: Text,
  inKind: Text,
  note: Text,
  deposit: Text,
  benefit: number | null,
  treatment: TaxTreatment | null,
  fee: number | null,
];
type GiftTuple = [
  id: Id,
  batch: Id,
  donor: Id | null,
  date: Text,
  cents: number,
  refunded: number,
  ...Details,
  ...extras: Text[],
];

const DETAILS =
  "refunded, ref, fund, method, check_number, in_kind, note, deposit, benefit, tax_treatment, fee";
const GIFT = `gifts.id, batch, donor_id, date, cents, ${DETAILS}`;
const PER_QUERY = 5000;

export class Stored {
  readonly lastGiftId: number;
  readonly #sql: Sql;
  readonly #directory: Directory;
  readonly #layouts: Map<number, string>;
  /** One object for each gift, however often it is asked for, since its refunds are counted on it. */
  readonly #gifts = new Map<number, StoredGift>();
  #removed: Removed[] | undefined;
  #former: StoredGift[] | undefined;

  constructor(sql: Sql, directory: Directory) {
    this.lastGiftId = sql.number("SELECT max(id) FROM gifts");
    this.#sql = sql;
    this.#directory = directory;
    this.#layouts = new Map(
      sql.tuples<[number, string]>("batch, layout", "(SELECT * FROM imports ORDER BY id)"),
    );
  }

  /** With the undated ones. They come a few thousand at a time, and none is kept. */
  *giftsWithin({ first, last }: Span): Generator<StoredGift> {
    const from = `gifts NOT INDEXED
      WHERE id > ? AND id <= ? AND (date IS NULL OR date BETWEEN ? AND ?)`;
    for (let after = 0; after < this.lastGiftId; after += PER_QUERY) {
      const values = [after, after + PER_QUERY, first, last];
      yield* this.#sql.tuples<GiftTuple>(GIFT, from, ...values).map(this.#gift);
    }
  }

  /** The gifts with these ids, whether imported under one or exported under one. */
  giftsByRef(refs: readonly string[]): Map<string, StoredGift> {
    if (this.lastGiftId === 0) return new Map();
    const own = refs.flatMap((ref) => {
      const id = readOwnId("g", ref);
      return id ? [{ ...id, ref }] : [];
    });
    const isOwn = "gifts.id = value ->> 'id' AND batch = value ->> 'batch'";
    const tuples = [
      ...this.#each(refs, "ref = value", `${GIFT}, ref`),
      ...this.#each(own, isOwn, `${GIFT}, value ->> 'ref'`),
    ];
    return new Map(tuples.map((tuple) => [tuple.at(-1) as string, this.#kept(tuple)]));
  }

  giftsById(ids: readonly number[]): Map<number, StoredGift> {
    const tuples = this.#each([...new Set(ids)], "gifts.id = value");
    return new Map(tuples.map((tuple) => [tuple[0], this.#kept(tuple)]));
  }

  /** Null stands for the anonymous. */
  giftsOf(donors: Iterable<PlannedDonor | null>): StoredGift[] {
    const ids = [...donors].filter((donor) => donor?.id !== null).map((donor) => donor?.id ?? null);
    return this.#each([...new Set(ids)], "donor_id IS value").map(this.#kept);
  }

  /** An import's gifts that are dated outside these days. */
  giftsOutside({ first, last }: Span, batch: number): StoredGift[] {
    const from = "gifts WHERE batch = ? AND date NOT BETWEEN ? AND ?";
    return this.#sql.tuples<GiftTuple>(GIFT, from, batch, first, last).map(this.#kept);
  }

  /** How many gifts the book has from each of these imports. */
  batchSizes(batches: readonly number[]): Map<number, number> {
    const from = `(SELECT batch, count(*) AS size FROM gifts
      WHERE batch IN (SELECT value FROM json_each(?)) GROUP BY batch)`;
    return new Map(this.#sql.tuples<[Id, number]>("batch, size", from, JSON.stringify(batches)));
  }

  /** Null for what was typed. */
  layoutOf(batch: number): Text {
    return this.#layouts.get(batch) ?? null;
  }

  /** Of every import by its batch, the earliest first. */
  layouts(): ReadonlyMap<number, string> {
    return this.#layouts;
  }

  /** Each gift as it was before each of its corrections, the earliest first. */
  formerGifts(): readonly StoredGift[] {
    if (this.#former) return this.#former;
    const tuples = this.#sql.tuples<GiftTuple>(
      `gifts.id, batch, former.donor_id, former.date, former.cents, ${DETAILS},
       removed_donor, outdated, details`,
      "(SELECT * FROM former_gifts ORDER BY id) former CROSS JOIN gifts ON gifts.id = gift_id",
    );
    this.#former = tuples.map((tuple) => {
      const [removedDonor, outdated, details] = tuple.slice(-3) as Text[];
      const said = JSON.parse(details ?? "{}");
      return { ...this.#gift(tuple), ...said, removedDonor, isOutdated: Boolean(outdated) };
    });
    return this.#former;
  }

  refunds(): StoredRefund[] {
    const refunds = this.#money<{ giftId: number } & Pick<StoredRefund, "feeCents" | "returned">>(
      "id, gift_id AS giftId, fee AS feeCents, returned",
      "refunds",
    );
    const gifts = this.giftsById(refunds.map(({ giftId }) => giftId));
    return refunds.map((refund) => ({ ...refund, gift: gifts.get(refund.giftId) as StoredGift }));
  }

  waitingRefunds(): WaitingRefund[] {
    return this.#sql.all(
      "SELECT id, ref, gift_ref AS giftRef, date, cents, fee AS feeCents FROM waiting_refunds",
    );
  }

  removed(): Removed[] {
    this.#removed ??= this.#money<Removed>(
      `ifnull(refund_id, gift_id) AS id, iif(refund_id IS NULL, 'gift', 'refund') AS kind,
        gift_id AS giftId, donor_id AS donorId, name, email`,
      "removed WHERE entry IS NULL OR entry IN (SELECT id FROM history WHERE NOT undone)",
    );
    return this.#removed;
  }

  #money<Others>(others: string, from: string): (StoredMoney & Others)[] {
    return this.#sql
      .all<StoredMoney & Others>(`SELECT batch, date, cents, ref, ${others} FROM ${from}`)
      .map((money) => ({ ...money, layout: this.layoutOf(money.batch) }));
  }

  /** The gifts for which the condition holds with one of the values. */
  #each(values: readonly (SqlValue | object)[], condition: string, columns = GIFT): GiftTuple[] {
    const found: GiftTuple[][] = [];
    for (let start = 0; start < values.length; start += PER_QUERY) {
      const some = JSON.stringify(values.slice(start, start + PER_QUERY));
      found.push(this.#sql.tuples(columns, `json_each(?) CROSS JOIN gifts ON ${condition}`, some));
    }
    return found.flat();
  }

  #gift = (tuple: GiftTuple): StoredGift => {
    const [id, batch, donorId, date, cents, refunded, ...details] = tuple;
    const [
      ref,
      fund,
      method,
      check,
      inKind,
      note,
      deposit,
      benefitCents,
      ownTaxTreatment,
      feeCents,
    ] = details;
    const [layout, donor] = [this.layoutOf(batch), this.#directory.byId(donorId)];
    return {
      id,
      batch,
      layout,
      donor,
      date,
      cents,
      refunded,
      ref,
      fund,
      method,
      check,
      inKind,
      note,
      deposit,
      benefitCents,
      ownTaxTreatment,
      feeCents,
    };
  };

  #kept = (tuple: GiftTuple): StoredGift => {
    const gift = this.#gifts.get(tuple[0]) ?? this.#gift(tuple);
    this.#gifts.set(gift.id, gift);
    return gift;
  };
}
