import { addTo } from "../../base/groups.ts";
import { selectDonors } from "../donors/find.ts";
import { GIFT_FIELDS } from "../gifts/fields.ts";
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

export interface KnownGift extends KnownMoney {
  readonly donorId: number | null;
  /** In the order of GIFT_FIELDS. */
  readonly details: readonly SqlValue[];
  readonly refunds: readonly KnownMoney[];
}

type Text = string | null;
type Tuple = [id: number, batch: number, ref: Text, date: Text, cents: number, owner: number];

const GIFTS_AT_ONCE = 5000;

export function everyDonor(sql: Sql): KnownDonor[] {
  const batches = new Map(sql.tuples<[number, number]>("id, batch", "donors"));
  const aliases = new Map<number, string[]>();
  for (const [id, key] of sql.tuples<[number, string]>("donor_id, key", "aliases")) {
    addTo(aliases, id, key);
  }
  return selectDonors(sql, "ORDER BY id").map((donor) => ({
    ...donor,
    ref: ownId("d", batches.get(donor.id) ?? 0, donor.id),
    aliases: aliases.get(donor.id)?.filter((key) => key !== nameAlias(donor.name)) ?? [],
  }));
}

export function* everyGift(sql: Sql): Generator<KnownGift> {
  const refunds = new Map<number, KnownMoney[]>();
  const stored = sql.tuples<Tuple>("id, batch, ref, date, cents, gift_id", "refunds");
  for (const [id, batch, ref, date, cents, giftId] of stored) {
    addTo(refunds, giftId, { ref: ref ?? ownId("r", batch, id), date, cents });
  }
  const columns = `id, batch, ref, date, cents, donor_id, ${GIFT_FIELDS.columns}`;
  const some = `(SELECT * FROM gifts WHERE id > ? ORDER BY id LIMIT ${GIFTS_AT_ONCE})`;
  for (let after: number | undefined = 0; after !== undefined; ) {
    const gifts: [...Tuple, ...SqlValue[]][] = sql.tuples(columns, some, after);
    for (const [id, batch, known, date, cents, donorId, ...details] of gifts) {
      const ref = known ?? ownId("g", batch, id);
      yield { ref, date, cents, donorId, details, refunds: refunds.get(id) ?? [] };
    }
    after = gifts.at(-1)?.[0];
  }
}
