import { addTo } from "../../base/groups.ts";
import { listDonors } from "../donors/list.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import type { TaxTreatment } from "../fields/treatment.ts";
import { treatmentsIn } from "../funds/find.ts";
import type { StoredDeposit } from "../gifts/deposits.ts";
import { inScope, readScope, type Scope } from "../scope.ts";
import { nameAlias, ownId } from "../storage/keys.ts";
import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { DonorRecord } from "../types.ts";

// The whole book for an export, each row with the `ref` by which any book will know it again.

export interface KnownDonor extends DonorRecord {
  readonly ref: string;
  readonly aliases: readonly string[];
}

export interface KnownMoney {
  readonly ref: string;
  readonly date: string | null;
  readonly cents: number;
}

export interface KnownRefund extends KnownMoney {
  readonly fee: number | null;
  readonly returned: number;
}

export interface KnownGift extends KnownMoney {
  readonly donorId: number | null;
  /** In the order of GIFT_FIELDS. */
  readonly details: readonly SqlValue[];
  readonly fundTreatment: TaxTreatment;
  readonly deposit?: Pick<StoredDeposit, "date" | "expected">;
  readonly refunds: readonly KnownRefund[];
}

type Text = string | null;
type Tuple = [id: number, batch: number, ref: Text, date: Text, cents: number, owner: number];

const GIFTS_AT_ONCE = 1000;

export function everyDonor(sql: Sql, scope: Scope = {}): KnownDonor[] {
  const batches = new Map(sql.tuples<[number, number]>("id, batch", "donors"));
  const aliases = new Map<number, string[]>();
  for (const [id, key] of sql.tuples<[number, string]>("donor_id, key", "aliases")) {
    addTo(aliases, id, key);
  }
  return listDonors(sql, scope)
    .items.toSorted((a, b) => a.id - b.id)
    .map((donor) => ({
      ...donor,
      ref: ownId("d", batches.get(donor.id) ?? 0, donor.id),
      aliases: aliases.get(donor.id)?.filter((key) => key !== nameAlias(donor.name)) ?? [],
    }));
}

export function* everyGift(sql: Sql, scope: Scope): Generator<KnownGift> {
  const where = inScope(readScope(sql, scope));
  const refunds = new Map<number, KnownRefund[]>();
  const stored = sql.tuples<[...Tuple, number | null, number]>(
    "id, batch, ref, date, cents, gift_id, fee, returned",
    "refunds",
  );
  for (const [id, batch, ref, date, cents, giftId, fee, returned] of stored) {
    addTo(refunds, giftId, { ref: ref ?? ownId("r", batch, id), date, cents, fee, returned });
  }
  const treatmentOf = treatmentsIn(sql);
  const deposits = new Map(
    sql.all<StoredDeposit>("SELECT * FROM deposits").map((it) => [it.name.toLowerCase(), it]),
  );
  const [fundAt = 0, depositAt = 0] = ["fund", "deposit"].map((name) =>
    GIFT_FIELDS.columns.indexOf(name),
  );
  const columns = `id, batch, ref, date, cents, donor_id, ${GIFT_FIELDS.columns}`;
  const some = `(SELECT * FROM gifts WHERE ${where} AND id > ? ORDER BY id LIMIT ${GIFTS_AT_ONCE})`;
  for (let after: number | undefined = 0; after !== undefined; ) {
    const gifts: [...Tuple, ...SqlValue[]][] = sql.tuples(columns, some, ...where.values, after);
    for (const [id, batch, known, date, cents, donorId, ...details] of gifts) {
      const ref = known ?? ownId("g", batch, id);
      yield {
        ref,
        date,
        cents,
        donorId,
        details,
        fundTreatment: treatmentOf(details[fundAt] as Text),
        deposit: deposits.get((details[depositAt] as Text)?.toLowerCase() ?? ""),
        refunds: refunds.get(id) ?? [],
      };
    }
    after = gifts.at(-1)?.[0];
  }
}
